import { JOBS } from '../jobs.js';

export async function start(backend, job) {
  await import('/dist/funhouse.js');
  const settings = { backend, filters: JOBS[job], resolution: 'source', selfie: 'off', style: 'width: 320px' };
  const cam = document.body.appendChild(Object.assign(document.createElement('funhouse-cam'), settings));
  Object.assign(cam, { srcObject: await navigator.mediaDevices.getUserMedia({ video: { width: 1280, height: 720 } }) });
  await cam.rendered();
  if (cam.stats.backend !== backend) throw new Error(`Ran on ${cam.stats.backend}`);
  return () => cam.stats.frames;
}
