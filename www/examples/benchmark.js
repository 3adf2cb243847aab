const CHAINS = [
  'fisheye',
  'fisheye hue(18) adjust(1.1, 1.2, 1.3) vignette',
  'fisheye aberration mosaic',
  'blur(sigma=16)',
];
const LEAST_MS = 300;

const { listFilters } = await import('../funhouse.js');
const [form, status, rows] = ['form', '[role=status]', 'tbody'].map((selector) => document.querySelector(selector));
const cam = Object.assign(document.createElement('funhouse-cam'), { backend: location.hash.slice(1), time: 1 });

/** Reading a pixel back waits for the GPU to finish all the frames before it. */
async function millisecondsEach(frames) {
  const started = performance.now();
  let canvas;
  for (let frame = 0; frame < frames; frame++) canvas = await cam.snapshotCanvas();
  canvas.getContext('2d').getImageData(0, 0, 1, 1);
  return (performance.now() - started) / frames;
}

async function measure(chains, [resizeWidth, resizeHeight]) {
  Object.assign(cam, { filters: '', srcObject: null });
  cam.srcObject = await createImageBitmap(await cam.snapshotCanvas(), { resizeWidth, resizeHeight });
  let plain;
  for (const filters of ['', ...chains]) {
    cam.filters = filters;
    // The first frame compiles.
    await millisecondsEach(1);
    const each = await millisecondsEach(Math.min(Math.ceil(LEAST_MS / (await millisecondsEach(1))), 30));
    plain ??= each;
    const row = rows.insertRow();
    for (const text of [filters || 'no filter', cam.stats.passes, each.toFixed(1), (each / plain).toFixed(1)]) {
      row.insertCell().textContent = text;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const { size, all } = form.elements;
  form.inert = true;
  status.textContent = 'Measuring…';
  rows.replaceChildren();
  // In the page, it keeps its picture and shaders between frames.
  document.body.append(Object.assign(cam, { hidden: true }));
  try {
    await measure(
      all.checked ? (await listFilters()).map(({ name }) => name) : CHAINS,
      size.value.split(' ').map(Number),
    );
    status.textContent = `Measured on ${cam.stats.backend}.`;
  } catch (error) {
    status.textContent = error.message;
  }
  form.inert = false;
};
