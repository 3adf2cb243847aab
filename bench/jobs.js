export const JOBS = {
  fisheye: 'fisheye',
  colour: 'fisheye hue(18) adjust(saturation=1.3, brightness=1.1, contrast=1.2) vignette',
  mosaic: 'fisheye aberration mosaic',
  blur: 'blur(sigma=16)',
};

/** The files in entrants/, with the APIs and jobs that each can do. */
export const ENTRANTS = {
  funhouse: { apis: ['webgl2', 'webgpu'], jobs: Object.keys(JOBS) },
  'by-hand': { apis: ['webgl2', 'webgpu'], jobs: ['fisheye', 'colour', 'mosaic'] },
  pixi: { apis: ['webgl2', 'webgpu'], jobs: Object.keys(JOBS), peer: true },
  glfx: { apis: ['webgl2'], jobs: ['fisheye', 'colour', 'blur'], peer: true },
  postprocessing: { apis: ['webgl2'], jobs: Object.keys(JOBS), peer: true },
};
