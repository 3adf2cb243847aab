export const [WIDTH, HEIGHT] = [1280, 720];

export async function openCamera() {
  const srcObject = await navigator.mediaDevices.getUserMedia({ video: { width: WIDTH, height: HEIGHT } });
  const video = Object.assign(document.createElement('video'), {
    srcObject,
    muted: true,
    width: WIDTH,
    height: HEIGHT,
  });
  await video.play();
  return video;
}

/** Shows the canvas and draws once for each camera frame. Returns what tells the number of frames drawn. */
export function drawEachFrame(video, canvas, draw) {
  let frames = 0;
  const step = () => {
    draw();
    frames++;
    video.requestVideoFrameCallback(step);
  };
  canvas.style.cssText = 'width: 320px; height: 180px';
  document.body.append(canvas);
  video.requestVideoFrameCallback(step);
  return () => frames;
}
