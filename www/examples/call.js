await customElements.whenDefined('funhouse-cam');
const cam = document.querySelector('funhouse-cam');

document.querySelector('select').onchange = ({ target }) => {
  cam.filters = target.value;
};

// In a real call the two ends are on different devices, and a server carries these messages between them.
const [caller, callee] = [new RTCPeerConnection(), new RTCPeerConnection()];
caller.onicecandidate = ({ candidate }) => callee.addIceCandidate(candidate);
callee.onicecandidate = ({ candidate }) => caller.addIceCandidate(candidate);
callee.ontrack = ({ streams }) => {
  document.querySelector('video').srcObject = streams[0];
};

const stream = cam.captureStream();
for (const track of stream.getTracks()) caller.addTrack(track, stream);

await caller.setLocalDescription();
await callee.setRemoteDescription(caller.localDescription);
await callee.setLocalDescription();
await caller.setRemoteDescription(callee.localDescription);
