import type { FilterSource } from '../types';

/** What a new filter starts as. */
export const TEMPLATES: Record<FilterSource['language'], string> = {
  wgsl: `//! title: My filter
//! number amount = 0.02 in 0..0.1 : How far the picture sways

fn shade(uv: vec2f) -> vec4f {
    let sway = amount * sin(uv.y * 20.0 + time * 2.0);
    return source(uv + vec2f(sway, 0.0));
}
`,
  shadertoy: `void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    uv.x += 0.02 * sin(uv.y * 20.0 + iTime * 2.0);
    fragColor = texture(iChannel0, uv);
}
`,
  isf: `/*{
    "INPUTS": [
        { "NAME": "inputImage", "TYPE": "image" },
        { "NAME": "amount", "TYPE": "float", "DEFAULT": 0.02, "MIN": 0, "MAX": 0.1 }
    ]
}*/

void main() {
    vec2 uv = isf_FragNormCoord;
    uv.x += amount * sin(uv.y * 20.0 + TIME * 2.0);
    gl_FragColor = IMG_NORM_PIXEL(inputImage, uv);
}
`,
};

/** Shows the picture as it is: what an exercise starts from, unless its author writes more. */
export const PLAIN = `fn shade(uv: vec2f) -> vec4f {
    return source(uv);
}
`;
