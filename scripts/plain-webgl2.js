/**
 * Runs in a page. Draws a one-pass Shadertoy shader as Shadertoy does, with none of Funhouse, and gives a PNG's URL.
 * `samplers` has the `filter`, `wrap` and `vflip` of each channel. Every channel shows the picture at `url`.
 */
export async function drawOnPlainWebGl2({ code, url, time, date = [2000, 0, 1, 0], frame = 0, samplers = [] }) {
  const picture = Object.assign(new Image(), { src: url });
  await picture.decode();
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const gl = canvas.getContext('webgl2', { antialias: false, alpha: false });
  const header = `#version 300 es
    precision highp float; precision highp int;
    #define HW_PERFORMANCE 1
    uniform vec3 iResolution, iChannelResolution[4];
    uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
    uniform vec4 iMouse, iDate; uniform int iFrame;
    uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
    out vec4 plain_colour;
    void mainImage(out vec4 colour, in vec2 at);
    void main() { vec4 colour = vec4(0); mainImage(colour, gl_FragCoord.xy); plain_colour = vec4(colour.rgb, 1); }\n`;
  const corners =
    '#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }';
  const program = gl.createProgram();
  try {
    for (const [type, source] of [
      [gl.VERTEX_SHADER, corners],
      [gl.FRAGMENT_SHADER, `${header}${code}\n`],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
    gl.useProgram(program);
    const at = (name) => gl.getUniformLocation(program, name);
    for (let channel = 0; channel < 4; channel++) {
      const { filter, wrap, vflip } = samplers[channel] ?? {};
      const near = filter === 'nearest' ? gl.NEAREST : gl.LINEAR;
      const edges = wrap === 'repeat' ? gl.REPEAT : gl.CLAMP_TO_EDGE;
      gl.activeTexture(gl.TEXTURE0 + channel);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, `${vflip}` !== 'false');
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
      gl.generateMipmap(gl.TEXTURE_2D);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter === 'mipmap' ? gl.LINEAR_MIPMAP_LINEAR : near);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, near);
      for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, edges);
      gl.uniform1i(at(`iChannel${channel}`), channel);
      gl.uniform3f(at(`iChannelResolution[${channel}]`), width, height, 1);
      gl.uniform1f(at(`iChannelTime[${channel}]`), time);
    }
    gl.uniform3f(at('iResolution'), width, height, 1);
    gl.uniform1f(at('iTime'), time);
    gl.uniform1f(at('iFrameRate'), 60);
    gl.uniform1f(at('iSampleRate'), 44100);
    gl.uniform1i(at('iFrame'), frame);
    gl.uniform4fv(at('iDate'), date);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return canvas.toDataURL();
  } finally {
    gl.getExtension('WEBGL_lose_context').loseContext();
  }
}
