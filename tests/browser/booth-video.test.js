import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import {
  AXE,
  boothTest,
  button,
  checkView,
  chooseMode,
  clip,
  closeTray,
  downloadShown,
  framesOf,
  probe,
  soundOnset,
  trayOf,
} from './support/booth.js';
import { BACKENDS, server } from './support/harness.js';
import { difference, pixel, quarters } from './support/pictures.js';

const SELFIE = ['green', 'red', 'yellow', 'blue'];

/** Collects `microphones`, and how long each recorder ran. */
function watchRecording() {
  window.microphones = [];
  const open = navigator.mediaDevices.getUserMedia;
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    if (constraints.audio) await window.prompted?.();
    const stream = await open(constraints);
    microphones.push(...stream.getAudioTracks());
    return stream;
  };
  const { start, stop } = MediaRecorder.prototype;
  MediaRecorder.prototype.start = function (slice) {
    window.startedAt = performance.now();
    start.call(this, slice);
  };
  MediaRecorder.prototype.stop = function () {
    window.ranFor = (performance.now() - startedAt) / 1000;
    stop.call(this);
  };
}

const microphoneStates = (page) => page.evaluate(() => microphones.map(({ readyState }) => readyState));

/** Starts a video, and returns once it has a second and a half, and some frames. */
async function record(page) {
  await button(page, 'Record a video').click();
  await button(page, 'Stop recording').waitFor();
  await page.evaluate(async () => {
    const { frames } = stage.stats;
    await sleep(1500);
    await until(() => stage.stats.frames > frames + 10);
  });
}

/** Checks the video in the tray with ffprobe, and that a player can skip in it. */
async function checkVideo(page) {
  const path = await downloadShown(page);
  const info = probe(path);
  const ranFor = await page.evaluate(() => window.ranFor);
  assert.ok(info.seconds > ranFor / 2 && info.seconds < ranFor + 0.5, `${info.seconds} s of ${ranFor}`);
  const [duration, position] = await trayOf(page)
    .locator('video')
    .evaluate(async (video) => {
      await until(() => video.readyState);
      const { duration } = video;
      video.currentTime = duration / 2;
      await new Promise((resolve) => (video.onseeked = resolve));
      return [duration, video.currentTime];
    });
  assert.ok(Math.abs(duration - info.seconds) < 0.3 && Math.abs(position - duration / 2) < 0.01);
  const frames = framesOf(path);
  assert.ok(
    frames.some((frame) => difference(frame, frames[0]) > 0.5),
    'the picture moves',
  );
  assert.deepEqual(quarters(frames.at(-1)), SELFIE);
  return { path, ...info };
}

const init = watchRecording;

boothTest('a video is an MP4, and opens the microphone only for sound', { init }, async (page) => {
  assert.deepEqual(
    server.requests.filter((path) => /parts\/(mux|gif|export|recorder)-/.test(path)),
    [],
  );
  await chooseMode(page, 'Video');
  await record(page);
  await button(page, 'Stop recording').click();
  const silent = await checkVideo(page);
  assert.deepEqual([silent.video.codec_name, silent.size, silent.audio], ['h264', [160, 90], undefined]);
  assert.match(silent.path, /\.mp4$/);
  await closeTray(page);

  await button(page, 'Sound').click();
  await button(page, /^Crop/).click();
  assert.deepEqual(await microphoneStates(page), []);
  await record(page);
  assert.deepEqual(await microphoneStates(page), ['live']);
  await button(page, 'Stop recording').click();
  const loud = await checkVideo(page);
  assert.deepEqual(loud.size, [90, 90]);
  assert.ok(soundOnset(loud.path) >= 0);
  assert.deepEqual(await microphoneStates(page), ['ended']);
});

boothTest('with no MP4 encoder it is a WebM, which is kept when the camera dies', { init }, async (page) => {
  await page.evaluate(() => {
    const supports = MediaRecorder.isTypeSupported;
    MediaRecorder.isTypeSupported = (type) => !type.includes('mp4') && supports(type);
  });
  await chooseMode(page, 'Video');
  await button(page, 'Sound').click();
  await record(page);
  await page.evaluate(() => stage.track.dispatchEvent(new Event('ended')));
  await trayOf(page).getByText('The camera stopped. Everything until then is kept.').waitFor();
  const { path, format, audio } = await checkVideo(page);
  assert.deepEqual([format, audio.codec_name, path.slice(-5)], ['matroska,webm', 'opus', '.webm']);
  assert.deepEqual(await microphoneStates(page), ['ended']);
});

boothTest('a recording goes on in a hidden tab', { init }, async (page) => {
  await chooseMode(page, 'Video');
  await page.evaluate(async () => {
    const silence = () => 0;
    const real = requestAnimationFrame;
    window.requestAnimationFrame = HTMLVideoElement.prototype.requestVideoFrameCallback = silence;
    await sleep(200);
    const shutter = document.querySelector('.booth-shutter');
    shutter.click();
    await until(() => shutter.ariaLabel === 'Stop recording');
    const { frames } = stage.stats;
    await sleep(1500);
    await until(() => stage.stats.frames > frames + 10);
    shutter.click();
    window.requestAnimationFrame = real;
  });
  assert.ok((await checkVideo(page)).frames > 3);
});

boothTest('a microphone that is refused says so, and one that comes too late is closed', { init }, async (page) => {
  await chooseMode(page, 'Video');
  await button(page, 'Sound').click();
  await page.evaluate(() => {
    window.prompted = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await button(page, 'Record a video').click();
  await page.getByRole('alert').getByText('Permission for the microphone was denied').waitFor();

  await page.evaluate(() => {
    window.prompted = () => new Promise((resolve) => (window.grant = resolve));
  });
  await button(page, 'Record a video').click();
  await page.waitForFunction(() => window.grant);
  await button(page, 'Cancel').click();
  await button(page, 'Record a video').waitFor();
  await page.evaluate(() => grant());
  await page.waitForFunction(() => microphones[0]?.readyState === 'ended');
  assert.equal(await button(page, 'Tray: no captures').count(), 1);
});

boothTest('a GIF stops by itself, loops for ever, and bounces', {}, async (page) => {
  await chooseMode(page, 'GIF');
  await button(page, 'Bounce').click();
  await button(page, 'Record a GIF').click();
  const path = await downloadShown(page);
  const { format, size, seconds } = probe(path);
  assert.deepEqual([format, size], ['gif', [160, 90]]);
  assert.ok(seconds >= 3);
  assert.ok(readFileSync(path).includes('NETSCAPE2.0\x03\x01\x00\x00'));
  const frames = framesOf(path);
  assert.deepEqual(quarters(frames[0]), SELFIE);
  assert.ok(frames.some((frame) => difference(frame, frames[0]) > 0.5));
  for (let at = 1; at < frames.length; at++) assert.equal(difference(frames[at], frames.at(-at)), 0);
});

/** Frame n is a grey of 8n, on the left only, and a tone starts at frame 15. */
const COUNTER = [
  '-f lavfi -i color=s=64x48:r=25:d=1.2,format=gbrp,geq=r=8*N*lt(X\\,32):g=8*N*lt(X\\,32):b=8*N*lt(X\\,32)',
  '-f lavfi -i sine=d=0.6,adelay=600',
].join(' ');
const mp4 = clip(`${COUNTER} -pix_fmt yuv420p -crf 10 -movflags faststart`, 'counter.mp4');

async function openVideo(page, path) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').click()]);
  await chooser.setFiles(path);
  await button(page, 'Filter the whole video').waitFor();
}

async function filterWhole(page, path) {
  await openVideo(page, path);
  await button(page, 'Filter the whole video').click();
  return downloadShown(page);
}

function checkCounter(path, [x, y]) {
  const { times, seconds } = probe(path);
  const greys = framesOf(path).map((frame) => Math.round((255 - pixel(frame, x, y)[1]) / 8));
  assert.deepEqual(greys, [...Array(30).keys()]);
  for (const [at, time] of times.entries()) assert.ok(Math.abs(time - at / 25) < 0.01);
  assert.ok(Math.abs(seconds - 1.2) < 0.05, `${seconds} s`);
  assert.ok(Math.abs(soundOnset(path) - 0.6) < 0.02, `the tone starts at ${soundOnset(path)} s`);
}

for (const backend of BACKENDS) {
  const options = { backend, camera: false, filters: 'invert' };
  boothTest(`a file comes out whole, in step with its sound (${backend})`, options, async (page) => {
    const path = await filterWhole(page, mp4);
    const { size, video, audio } = probe(path);
    assert.deepEqual([size, video.codec_name, audio.codec_name], [[64, 48], 'h264', 'aac']);
    checkCounter(path, [16, 24]);
    assert.equal(await page.evaluate(() => stage.stats.backend), backend);
  });
}

boothTest(
  'a turned file comes out upright, as WebM where there is no H.264',
  { camera: false, filters: 'invert' },
  async (page) => {
    await page.evaluate(() => {
      const supports = VideoEncoder.isConfigSupported;
      VideoEncoder.isConfigSupported = async (config) =>
        /^avc/.test(config.codec) ? { supported: false } : supports(config);
    });
    // A quarter turn clockwise, in the track header's matrix, which takes the left half to the top.
    const bytes = readFileSync(mp4);
    for (const [at, value] of [0, 1, 0, -1, 0].entries())
      bytes.writeInt32BE(value << 16, bytes.indexOf('tkhd') + 44 + 4 * at);
    writeFileSync(`${mp4}.turned.mp4`, bytes);
    const path = await filterWhole(page, `${mp4}.turned.mp4`);
    assert.deepEqual([probe(path).size, probe(path).format], [[48, 64], 'matroska,webm']);
    checkCounter(path, [24, 16]);
  },
);

boothTest('filters remember earlier frames of a file', { camera: false, filters: 'trails' }, async (page) => {
  const flash = '-f lavfi -i color=s=65x49:r=25:d=0.4,format=gbrp,geq=r=255*lt(N\\,5):g=255*lt(N\\,5):b=255*lt(N\\,5)';
  const path = await filterWhole(page, clip(`${flash} -c:v libvpx -pix_fmt yuv420p`, 'flash.webm'));
  const greys = framesOf(path).map((frame) => pixel(frame, 20, 20)[1]);
  assert.equal(greys.length, 10);
  for (let at = 5; at < 10; at++) assert.ok(greys[at] > 10 && greys[at] < greys[at - 1], `${greys}`);
});

boothTest('an export shows progress and can be cancelled', { camera: false, init: AXE }, async (page) => {
  await openVideo(page, clip('-f lavfi -i testsrc=s=32x32:r=60:d=600 -preset ultrafast -pix_fmt yuv420p', 'long.mp4'));
  const elements = await page.locator('funhouse-cam[style*=none]').count();
  await button(page, 'Filter the whole video').click();
  await page.waitForFunction(() => document.querySelector('dialog progress')?.value > 0);
  await checkView(page);
  await button(page, 'Cancel').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  assert.equal(await page.locator('funhouse-cam[style*=none]').count(), elements);
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.equal(await button(page, 'Tray: no captures').count(), 1);
  assert.equal(await page.evaluate(() => stage.paused), false);
});

boothTest('a file that is cut off comes out as far as it goes, and says so', { camera: false }, async (page) => {
  const whole = clip('-f lavfi -i testsrc2=s=128x96:r=5:d=6 -g 1 -pix_fmt yuv420p -movflags faststart', 'cut.mp4');
  const bytes = readFileSync(whole);
  writeFileSync(whole, bytes.subarray(0, bytes.length * 0.7));
  const { frames } = probe(await filterWhole(page, whole));
  assert.ok(frames > 15 && frames < 30);
  await trayOf(page).getByText('The file is cut off').waitFor();
});
