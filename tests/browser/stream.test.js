import assert from 'node:assert/strict';
import { ffmpeg } from './support/ffmpeg.js';
import { backendTest, pageTest, server } from './support/harness.js';
import { pngUrl, QUARTER_CARD } from './support/pictures.js';

/** In the page: notes the size and the top left colour of every frame of a track, in `received`. */
async function receive() {
  window.received = [];
  window.stream = cam.captureStream();
  const context = new OffscreenCanvas(4, 4).getContext('2d', { willReadFrequently: true });
  const write = (frame) => {
    context.clearRect(0, 0, 4, 4);
    context.drawImage(frame, 0, 0, 4, 4);
    const [red, green, blue] = context.getImageData(0, 1, 1, 1).data;
    const colour = red + green + blue < 60 ? 'black' : red > green ? 'red' : 'green';
    received.push(`${frame.displayWidth}x${frame.displayHeight} ${colour}`);
    frame.close();
  };
  new MediaStreamTrackProcessor({ track: stream.getVideoTracks()[0] }).readable.pipeTo(new WritableStream({ write }));
  await until(() => received.length > 2);
}

backendTest('one track outlives changes of filter and source, with no black frame', {}, async (page) => {
  await page.evaluate((src) => void make({ src, style: 'width: 40px' }), pngUrl(QUARTER_CARD));
  await page.evaluate(receive);
  const seen = await page.evaluate(async () => {
    await Object.assign(cam, { filters: 'mosaic(4) mirror(0)' }).rendered();
    await until(() => received.at(-1).endsWith('green'));
    await cam.start();
    await until(() => received.at(-1).endsWith('red'));
    return [[...new Set(received)], stream.getTracks().map((track) => track.readyState)];
  });
  assert.deepEqual(seen, [['160x90 red', '160x90 green'], ['live']]);
});

backendTest('frames keep coming in a hidden tab, and through a change of filter there', {}, async (page) => {
  await page.evaluate(() => make({ selfie: 'off' }).start());
  await page.evaluate(receive);
  const uploads = await page.evaluate(async () => {
    // As a hidden tab does. Its timers are slowed too.
    window.requestAnimationFrame = HTMLVideoElement.prototype.requestVideoFrameCallback = window.setInterval = () => 0;
    await sleep(300);
    const uploads = count(GPUDevice, 'importExternalTexture', WebGL2RenderingContext, 'texImage2D');
    const before = received.length;
    cam.filters = 'mirror(0)';
    await until(() => received.length > before + 15 && received.at(-1).endsWith('green'));
    return uploads();
  });
  assert.ok(uploads >= 12, `${uploads} new camera frames`);
});

pageTest(
  'an element that is not in the page streams, and releases the camera when its track stops',
  {},
  async (page) => {
    await page.evaluate(() => make({}, null).start());
    await page.evaluate(receive);
    await page.evaluate(async () => {
      stream.getTracks()[0].stop();
      await until(() => liveCameras() === 0);
    });
    assert.equal(await page.evaluate(() => cameraTracks.length), 1);
  },
);

pageTest('a chain with an error never streams the plain picture', {}, async (page) => {
  const frames = await page.evaluate(async () => {
    await make({ filters: 'mosiac' }).start();
    cam.captureStream();
    await sleep(100);
    const { frames } = cam.stats;
    await sleep(400);
    return cam.stats.frames - frames;
  });
  assert.equal(frames, 0);
});

server.files.set(
  '/tone.webm',
  ffmpeg('a.webm', '-f lavfi -i color=s=32x32:d=2 -f lavfi -i sine=d=2 -deadline realtime'),
);

pageTest("the source's sound passes through, and stopping ours leaves the caller's", {}, async (page) => {
  const seen = await page.evaluate(async () => {
    const theirs = await navigator.mediaDevices.getUserMedia({ video: true, audio: true });
    const ours = Object.assign(make(), { srcObject: theirs }).captureStream();
    const sounds = [ours.getAudioTracks().length];
    for (const change of [{ srcObject: null, src: '/photos/brick.png' }, { src: '/tone.webm' }]) {
      await Object.assign(cam, change).rendered();
      sounds.push(ours.getAudioTracks().length);
    }
    for (const track of ours.getTracks()) track.stop();
    return [sounds, theirs.getTracks().map((track) => track.readyState)];
  });
  assert.deepEqual(seen.flat(), [1, 0, 1, 'live', 'live']);
});
