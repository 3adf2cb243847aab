// Each job as one pass with its constants folded in, on the bare API.

import { drawEachFrame, HEIGHT, openCamera, WIDTH } from './camera.js';

/** In what GLSL and WGSL share. `F2 x = …` declares a vector of two. */
const BODIES = {
  fisheye: 'F3 c = read(lens(uv));',
  colour: `F3 a = read(lens(uv));
    F3 b = clamp(mat3x3(0.896, 0.055, -0.233, -0.186, 1.029, 0.256, 0.290, -0.084, 0.977) * a, vec3(0.0), vec3(1.0));
    F3 d = clamp(b * 1.32 - 0.1, vec3(0.0), vec3(1.0));
    F3 e = clamp(mix(vec3(dot(d, vec3(0.213, 0.715, 0.072))), d, 1.3), vec3(0.0), vec3(1.0));
    F3 c = e * (1.0 - 0.8 * smoothstep(0.283, 0.742, length(uv - 0.5)));`,
  mosaic: `F2 p = (floor(uv * vec2(40.0, 22.5)) * 32.0 + 0.5) / vec2(1280.0, 720.0) - 0.5;
    F3 c = vec3(read(lens(0.5 + p)).r, read(lens(0.5 + p * 0.9725)).g, read(lens(0.5 + p * 0.945)).b);`,
};
const LENS = 'return 0.5 + (uv - 0.5) * length(uv - 0.5) * 1.41421356;';

function webgl2(canvas, video, job) {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  const vertex = `out vec2 uv; void main() {
    uv = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0; gl_Position = vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0, 1); }`;
  const fragment = `precision highp float; in vec2 uv; out vec4 colour; uniform sampler2D picture;
    vec3 read(vec2 uv) { return texture(picture, uv).rgb; }
    vec2 lens(vec2 uv) { ${LENS} }
    void main() { ${BODIES[job].replace(/F(\d)/g, 'vec$1')} colour = vec4(c, 1); }`;
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  return () => {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, video);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}

async function webgpu(canvas, video, job) {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const [context, format] = [canvas.getContext('webgpu'), navigator.gpu.getPreferredCanvasFormat()];
  context.configure({ device, format, alphaMode: 'premultiplied' });
  const code = `@group(0) @binding(0) var linear: sampler; @group(0) @binding(1) var picture: texture_external;
    struct Corner { @builtin(position) at: vec4f, @location(0) uv: vec2f }
    @vertex fn corner(@builtin(vertex_index) i: u32) -> Corner {
      let uv = vec2f(vec2(i % 2, i / 2)) * 2; return Corner(vec4(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv); }
    fn read(uv: vec2f) -> vec3f { return textureSampleBaseClampToEdge(picture, linear, uv).rgb; }
    fn lens(uv: vec2f) -> vec2f { ${LENS} }
    @fragment fn shade(@location(0) uv: vec2f) -> @location(0) vec4f {
      ${BODIES[job].replace(/F\d/g, 'let')} return vec4(c, 1); }`;
  const module = device.createShaderModule({ code });
  const stages = { vertex: { module }, fragment: { module, targets: [{ format }] } };
  const pipeline = device.createRenderPipeline({ layout: 'auto', ...stages });
  const [layout, sampler] = [
    pipeline.getBindGroupLayout(0),
    device.createSampler({ minFilter: 'linear', magFilter: 'linear' }),
  ];
  return () => {
    const resources = [sampler, device.importExternalTexture({ source: video })];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    const encoder = device.createCommandEncoder();
    const view = context.getCurrentTexture().createView();
    const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
    pass.draw(3);
    pass.end();
    device.queue.submit([encoder.finish()]);
  };
}

export async function start(api, job) {
  const video = await openCamera();
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  return drawEachFrame(video, canvas, await { webgl2, webgpu }[api](canvas, video, job));
}
