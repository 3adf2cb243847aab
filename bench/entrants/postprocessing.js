// As its manual sets it up: a render pass, then effects merged into as few passes as it allows, with no depth buffer.

import * as post from 'postprocessing';
import * as three from 'three';
import { drawEachFrame, HEIGHT, openCamera, WIDTH } from './camera.js';

const fisheye = () =>
  new post.Effect('Fisheye', 'void mainUv(inout vec2 uv) { uv = 0.5 + (uv - 0.5) * length(uv - 0.5) * 1.41421356; }');

const PASSES = {
  fisheye: (merge) => [merge(fisheye())],
  colour: (merge) => [
    merge(
      fisheye(),
      new post.HueSaturationEffect({ hue: 0.314, saturation: 0.23 }),
      new post.BrightnessContrastEffect({ brightness: 0.05, contrast: 0.17 }),
      new post.VignetteEffect({ offset: 0.3, darkness: 0.8 }),
    ),
  ],
  // It refuses to merge a warp with an effect that reads several times.
  mosaic: (merge) => [
    merge(fisheye()),
    merge(new post.ChromaticAberrationEffect({ offset: new three.Vector2(0.01, 0.01) })),
    merge(new post.PixelationEffect(32)),
  ],
  blur: () => [new post.KawaseBlurPass({ resolutionScale: 0.25, kernelSize: post.KernelSize.VERY_LARGE })],
};

export async function start(_, job) {
  const video = await openCamera();
  const renderer = new three.WebGLRenderer({ antialias: false, depth: false, stencil: false });
  renderer.outputColorSpace = three.LinearSRGBColorSpace;
  renderer.setSize(WIDTH, HEIGHT);
  const [scene, camera] = [new three.Scene(), new three.OrthographicCamera()];
  scene.background = new three.VideoTexture(video);
  const composer = new post.EffectComposer(renderer, { depthBuffer: false });
  const merge = (...effects) => new post.EffectPass(camera, ...effects);
  for (const pass of [new post.RenderPass(scene, camera), ...PASSES[job](merge)]) composer.addPass(pass);
  return drawEachFrame(video, renderer.domElement, () => composer.render());
}
