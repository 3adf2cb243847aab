// It has WebGL 1 only, and neither a mosaic nor an aberration.

import fx from 'glfx';
import { drawEachFrame, HEIGHT, openCamera, WIDTH } from './camera.js';

const bulge = (canvas) => canvas.bulgePinch(WIDTH / 2, HEIGHT / 2, 740, 1);

const STEPS = {
  fisheye: bulge,
  colour: (canvas) => bulge(canvas).hueSaturation(0.1, 0.23).brightnessContrast(0.05, 0.17).vignette(0.4, 0.7),
  // A triangle of radius √6 σ has the Gaussian's variance.
  blur: (canvas) => canvas.triangleBlur(39),
};

export async function start(_, job) {
  const video = await openCamera();
  const canvas = fx.canvas();
  const texture = canvas.texture(video);
  return drawEachFrame(video, canvas, () => {
    texture.loadContentsOf(video);
    STEPS[job](canvas.draw(texture)).update();
  });
}
