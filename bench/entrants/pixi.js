// Stock filters on one sprite, with no ticker, no antialiasing and no clear, and the colour steps in one matrix.

import { autoDetectRenderer, ColorMatrixFilter, Container, Sprite, Texture, VideoSource } from 'pixi.js';
import { BulgePinchFilter, KawaseBlurFilter, OldFilmFilter, PixelateFilter, RGBSplitFilter } from 'pixi-filters';
import { drawEachFrame, HEIGHT, openCamera, WIDTH } from './camera.js';

const bulge = () => new BulgePinchFilter({ radius: 740, strength: 1 });

function colours() {
  const matrix = new ColorMatrixFilter();
  matrix.hue(18, false);
  matrix.brightness(1.1, true);
  matrix.contrast(0.2, true);
  matrix.saturate(0.3, true);
  return matrix;
}

const FILTERS = {
  fisheye: () => [bulge()],
  colour: () => [
    bulge(),
    colours(),
    new OldFilmFilter({ sepia: 0, noise: 0, scratch: 0, scratchDensity: 0, vignetting: 0.35, vignettingAlpha: 0.8 }),
  ],
  mosaic: () => [bulge(), new RGBSplitFilter(), new PixelateFilter(32)],
  blur: () => [Object.assign(new KawaseBlurFilter({ strength: 14, quality: 3, clamp: true }), { resolution: 0.25 })],
};

export async function start(api, job) {
  const video = await openCamera();
  const preference = api === 'webgpu' ? api : 'webgl';
  const renderer = await autoDetectRenderer({
    preference,
    width: WIDTH,
    height: HEIGHT,
    antialias: false,
    clearBeforeRender: false,
  });
  if (renderer.name !== preference) throw new Error(`Ran on ${renderer.name}`);
  const source = new VideoSource({ resource: video, autoPlay: false });
  await source.load();
  source.autoUpdate = false;
  const stage = new Container();
  stage.addChild(Object.assign(new Sprite(new Texture({ source })), { filters: FILTERS[job]() }));
  return drawEachFrame(video, renderer.canvas, () => {
    source.update();
    renderer.render(stage);
  });
}
