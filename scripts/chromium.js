// Chromium with a software GPU and a fake camera, for the tests and the benchmark.

import { chromium } from 'playwright-core';
import { findProgram } from './programs.js';

/** The flags for each situation that visitors bring. */
const SITUATIONS = {
  webgpu: [
    '--enable-unsafe-webgpu',
    '--enable-features=Vulkan',
    '--use-vulkan=swiftshader',
    '--use-webgpu-adapter=swiftshader',
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
  ],
  'no adapter': [],
  'no video import': ['--enable-unsafe-webgpu'],
};

/** The browser's own interface costs a second for each window. This replaces Playwright's list, so it repeats some of it. */
const DISABLED_FEATURES =
  `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI PreloadTopChromeWebUI
  WebUIReloadButton AimEnabled HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
  OptimizationHints NetworkTimeServiceQuerying PreconnectToSearch DestroyProfileOnBrowserClose`.split(/\s+/);

/** `clip` is a .y4m file for the camera to play. With `allowCamera` off, the permission is denied. */
export function launchChromium({ situation = 'webgpu', clip, allowCamera = true, args = [] } = {}) {
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: [
      ...SITUATIONS[situation],
      `--disable-features=${DISABLED_FEATURES}`,
      '--use-fake-device-for-media-stream',
      allowCamera ? '--use-fake-ui-for-media-stream' : '--deny-permission-prompts',
      ...(clip ? [`--use-file-for-fake-video-capture=${clip}`] : []),
      ...args,
    ],
  });
}
