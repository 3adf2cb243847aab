/**
 * Runs in a page. Draws a Shadertoy shader as Shadertoy does, with none of Funhouse, and gives the last frame as a URL.
 * `tabs` are in the order that they run, each `{ code, channels }`. A channel has Shadertoy's `filter`, `wrap` and
 * `vflip`, and shows the tab whose index is `buffer` (nothing, for -1), or else the picture at `url`.
 */
export async function drawOnPlainWebGl2({ tabs, url, time, frames = 1 }) {
  const picture = Object.assign(new Image(), { src: url });
  await picture.decode();
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const gl = canvas.getContext('webgl2', { antialias: false, alpha: false });
  for (const name of ['EXT_color_buffer_float', 'OES_texture_float_linear']) gl.getExtension(name);
  const header = `#version 300 es
    precision highp float; precision highp int;
    #define HW_PERFORMANCE 1
    uniform vec3 iResolution, iChannelResolution[4];
    uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
    uniform vec4 iMouse, iDate; uniform int iFrame;
    uniform highp sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
    out vec4 plain_colour;
    void mainImage(out vec4 colour, in vec2 at);
    void main() { vec4 colour = vec4(0); mainImage(colour, gl_FragCoord.xy); plain_colour = colour; }\n`;
  const corners = `#version 300 es
    void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }`;

  function link(code) {
    const program = gl.createProgram();
    for (const [type, source] of Object.entries({ VERTEX_SHADER: corners, FRAGMENT_SHADER: `${header}${code}\n` })) {
      const shader = gl.createShader(gl[type]);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
    return program;
  }

  function texture(pixels, flip = false) {
    const made = gl.createTexture();
    const [format, type] = pixels ? [gl.RGBA, gl.UNSIGNED_BYTE] : [gl.RGBA32F, gl.FLOAT];
    gl.bindTexture(gl.TEXTURE_2D, made);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, flip);
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, type, pixels);
    return made;
  }

  const [buffers, spares] = [0, 1].map(() => tabs.slice(0, -1).map(() => texture(null)));

  function bind(channel, { buffer, filter, wrap, vflip } = {}) {
    gl.activeTexture(gl.TEXTURE0 + channel);
    const shown = buffer === undefined ? texture(picture, `${vflip}` !== 'false') : (buffers[buffer] ?? texture(null));
    gl.bindTexture(gl.TEXTURE_2D, shown);
    if (filter === 'mipmap') gl.generateMipmap(gl.TEXTURE_2D);
    const near = filter === 'nearest' ? gl.NEAREST : gl.LINEAR;
    const edges = wrap === 'repeat' ? gl.REPEAT : gl.CLAMP_TO_EDGE;
    const sampler = gl.createSampler();
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter === 'mipmap' ? gl.LINEAR_MIPMAP_LINEAR : near);
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, near);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.samplerParameteri(sampler, axis, edges);
    gl.bindSampler(channel, sampler);
  }

  function draw(program, index, frame) {
    const target = spares[index];
    gl.bindFramebuffer(gl.FRAMEBUFFER, target ? gl.createFramebuffer() : null);
    if (target) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
    gl.useProgram(program);
    const at = (name) => gl.getUniformLocation(program, name);
    for (let channel = 0; channel < 4; channel++) {
      bind(channel, tabs[index].channels?.[channel] ?? {});
      gl.uniform1i(at(`iChannel${channel}`), channel);
      gl.uniform3f(at(`iChannelResolution[${channel}]`), width, height, 1);
      gl.uniform1f(at(`iChannelTime[${channel}]`), time);
    }
    gl.uniform3f(at('iResolution'), width, height, 1);
    gl.uniform1f(at('iTime'), time);
    gl.uniform1f(at('iFrameRate'), 60);
    gl.uniform1f(at('iSampleRate'), 44100);
    gl.uniform1i(at('iFrame'), frame);
    gl.uniform4f(at('iDate'), 2000, 0, 1, time);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    if (target) [buffers[index], spares[index]] = [target, buffers[index]];
  }

  try {
    const programs = tabs.map(({ code }) => link(code));
    for (let frame = 0; frame < frames; frame++) {
      for (const [index, program] of programs.entries()) draw(program, index, frame);
    }
    return canvas.toDataURL();
  } finally {
    gl.getExtension('WEBGL_lose_context').loseContext();
  }
}
