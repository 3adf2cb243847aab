// Globals for the tests' code in the page.

window.errors = [];
window.cameraTracks = [];

/** Adds an element of 160×90, and collects its errors in `errors`. The latest is `cam`. */
window.make = (attributes = {}, parent = document.body) => {
  const element = document.createElement('funhouse-cam');
  element.style.width = '160px';
  for (const [name, value] of Object.entries({ backend: window.backend, ...attributes }))
    element.setAttribute(name, value);
  element.addEventListener('error', ({ detail }) => window.errors.push(detail));
  parent?.append(element);
  window.cam = element;
  return element;
};

window.toDataUrl = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });

window.sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

window.until = async (condition) => {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 3000) throw new Error(`Never true: ${condition}`);
    await sleep(20);
  }
};

window.liveCameras = () => window.cameraTracks.filter((track) => track.readyState === 'live').length;

if (navigator.mediaDevices) {
  const real = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    const stream = await real(constraints);
    window.cameraTracks.push(...stream.getVideoTracks());
    return stream;
  };
}

/** Takes a class and a method's name, any number of times over. The result tells how often they have been called. */
window.count = (...pairs) => {
  let calls = 0;
  for (let index = 0; index < pairs.length; index += 2) {
    const [{ prototype }, name] = pairs.slice(index);
    const real = prototype[name];
    prototype[name] = function (...args) {
      calls++;
      return real.apply(this, args);
    };
  }
  return () => calls;
};
