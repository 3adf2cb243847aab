import assert from 'node:assert/strict';
import { BLANK_PAGE, backendTest, pageTest, server, snapshot } from './support/harness.js';
import { quarters } from './support/pictures.js';

const still = { reducedMotion: 'reduce' };

/** Starts the camera, expects a refusal, and checks that the sample still works. */
async function refusal(page) {
  const [code, kind] = await page.evaluate(async () => {
    const code = await make({ style: 'width: 400px' })
      .start()
      .catch((error) => error.code);
    await cam.rendered();
    return [code, cam.picture.kind];
  });
  assert.equal(kind, 'sample');
  assert.equal(await page.evaluate(() => errors.at(-1).code), code);
  return [code, await page.getByRole('alert').last().textContent()].join(': ');
}

pageTest('a denied permission', { ...still, launch: { allowCamera: false } }, async (page) => {
  assert.match(await refusal(page), /^camera-denied: .*Allow it/);
});

pageTest('no camera, and a busy one', still, async (page) => {
  for (const [name, expected] of [
    ['NotFoundError', /^camera-missing: .*Connect one/],
    ['NotReadableError', /^camera-busy: .*Close the other apps/],
  ]) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, name);
    assert.match(await refusal(page), expected);
  }
});

pageTest('plain http', { ...still, url: null }, async (page) => {
  // Answered from the test's own server: nothing is looked up or sent.
  await page.route('http://insecure.test/**', async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: server.origin + new URL(route.request().url()).pathname }),
    });
  });
  await page.goto(BLANK_PAGE.replace(server.origin, 'http://insecure.test'));
  assert.match(await refusal(page), /^camera-insecure: .*https/);
});

for (const leave of ['remove', 'stop']) {
  pageTest(`${leave}() while the prompt is open stops the stream when it comes`, still, async (page) => {
    const states = await page.evaluate(async (leave) => {
      const { getUserMedia } = navigator.mediaDevices;
      let allow;
      navigator.mediaDevices.getUserMedia = (constraints) =>
        new Promise((resolve) => {
          allow = () => resolve(getUserMedia(constraints));
        });
      const starting = make().start();
      await until(() => allow);
      cam[leave]();
      allow();
      await starting;
      return cameraTracks.map((track) => track.readyState);
    }, leave);
    assert.deepEqual(states, ['ended']);
  });
}

pageTest('another source releases the camera', still, async (page) => {
  const live = await page.evaluate(async () => {
    const seen = [];
    for (const change of [{ src: 'sample' }, { srcObject: await (await fetch('/photos/brick.png')).blob() }]) {
      await make().start();
      await Object.assign(cam, change).rendered();
      seen.push(liveCameras());
    }
    return seen;
  });
  assert.deepEqual(live, [0, 0]);
});

pageTest('autostart asks at once, for 720p', still, async (page) => {
  const constraints = await page.evaluate(async () => {
    await make().rendered();
    await make({ src: 'camera', autostart: '' }).rendered();
    return cameraTracks.map((track) => track.getConstraints());
  });
  assert.deepEqual(constraints, [{ width: 1280, height: 720 }]);
});

pageTest('other elements show an open camera without keeping it on', still, async (page) => {
  const kinds = await page.evaluate(async () => {
    const watcher = make({ src: 'camera' });
    const kind = () => watcher.rendered().then(() => watcher.picture.kind);
    await make().start();
    return [await kind(), cam.stop() ?? liveCameras(), await kind()];
  });
  assert.deepEqual(kinds, ['camera', 0, 'sample']);
});

/** A phone: one camera at a time, of which `back` faces away and `broken` fails. */
function imitatePhone() {
  const { getUserMedia } = navigator.mediaDevices;
  window.asked = [];
  navigator.mediaDevices.getUserMedia = async ({ video }) => {
    const id = video.deviceId?.exact ?? 'default';
    asked.push(id);
    if (liveCameras() || id === 'broken') throw new DOMException('', 'NotReadableError');
    if (id === 'gone') throw new DOMException('', 'OverconstrainedError');
    const stream = await getUserMedia({ video: true });
    if (id === 'back') stream.getTracks()[0].getSettings = () => ({ facingMode: 'environment' });
    return stream;
  };
}

pageTest('a switch stops the old camera first, and reopens it if the new one fails', still, async (page) => {
  await page.evaluate(imitatePhone);
  const code = await page.evaluate(async () => {
    await make().start();
    await cam.start({ deviceId: 'back' });
    return cam.start({ deviceId: 'broken' }).catch((error) => error.code);
  });
  assert.equal(code, 'camera-busy');
  assert.deepEqual(await page.evaluate(() => [liveCameras(), ...asked]), [1, 'default', 'back', 'broken', 'back']);
  assert.deepEqual(quarters(await snapshot(page)), ['red', 'green', 'blue', 'yellow']);
  await page.reload();
  await page.evaluate(imitatePhone);
  assert.deepEqual(await page.evaluate(async () => (await make().start()) ?? asked), ['back']);
});

pageTest('a remembered camera that is gone is forgotten', still, async (page) => {
  await page.evaluate(imitatePhone);
  const seen = await page.evaluate(async () => {
    localStorage.setItem('funhouse.camera.v1', 'gone');
    await make().start();
    return [asked, errors, localStorage.length];
  });
  assert.deepEqual(seen, [['gone', 'default'], [], 0]);
});

backendTest('an unplugged or muted camera says so and offers a restart', still, async (page) => {
  await page.evaluate(() => make({ style: 'width: 400px' }).start());
  for (const [event, code, button] of [
    ['ended', 'source-ended', 'Use my camera'],
    ['mute', 'camera-muted', 'Start'],
  ]) {
    await page.evaluate((event) => cameraTracks.at(-1).dispatchEvent(new Event(event)), event);
    await page.waitForFunction((code) => errors.at(-1)?.code === code, code);
    const opened = await page.evaluate(() => cameraTracks.length);
    await page.getByRole('button', { name: button, exact: true }).click();
    await page.getByRole('alert').waitFor({ state: 'hidden' });
    await page.waitForFunction((opened) => cameraTracks.length > opened && cam.picture.kind === 'camera', opened);
    assert.equal(await page.evaluate(() => cam.rendered().then(liveCameras)), 1);
  }
});

pageTest('the screen is shared on a click, unflipped, and released', still, async (page) => {
  await page.evaluate(() => {
    navigator.mediaDevices.getDisplayMedia = () => navigator.mediaDevices.getUserMedia({ video: true });
    make({ src: 'screen' });
  });
  await page.getByRole('button', { name: 'Share my screen' }).click();
  await page.waitForFunction(() => cam.picture?.kind === 'screen');
  assert.deepEqual(quarters(await snapshot(page)), ['red', 'green', 'blue', 'yellow']);
  assert.equal(await page.evaluate(() => cam.stop() ?? liveCameras()), 0);
});
