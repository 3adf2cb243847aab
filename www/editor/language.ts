// Highlighting and completion for shaders.

import helpers from 'funhouse:helpers';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { StreamLanguage } from '@codemirror/language';

const KEYWORDS = `alias break case const const_assert continue continuing default discard do else fn for if in inout let
  loop out override precision return struct switch uniform var varying while`.split(/\s+/);
const TYPE = /^([biu]?vec[234][fiuh]?|mat[234](x[234])?[fh]?|[fiu]32|bool|array|ptr|void|float|u?int|sampler2D)$/;
const FUNCTIONS =
  `abs acos all any asin atan atan2 ceil clamp cos cross degrees distance dot exp exp2 floor fract length
  log log2 max min mix normalize pow radians reflect refract round saturate select sign sin smoothstep sqrt step tan
  trunc vec2f vec3f vec4f vec2i`.split(/\s+/);
const VALUES = {
  resolution: ['vec2f', "The source's size in pixels."],
  drawn_size: ['vec2f', 'The size being drawn, which may be smaller.'],
  time: ['f32', 'Seconds on the clock.'],
  delta: ['f32', 'Seconds since the last frame.'],
  frame: ['i32', 'Frames drawn since the source or the list of filters changed.'],
  age: ['i32', 'Frames drawn since a setting last changed.'],
  pointer: ['vec3f', 'Where the pointer last was, in uv units. z is 1 while it is over the picture.'],
  drag: ['vec4f', 'Where the last drag got to (xy) and began (zw), in uv units.'],
  pressed: ['i32', '0 while the pointer is up, 2 as it goes down, then 1.'],
  date: ['vec4f', 'Year, month from 0, day, and seconds since midnight.'],
  iteration: ['i32', 'Which run of a repeated pass this is.'],
  PI: ['f32', 'Half a turn, in radians.'],
  TAU: ['f32', 'A whole turn, in radians.'],
};
const DECLARATIONS = [
  'number amount = 0.5 in 0..1',
  'integer count = 8 in 1..32',
  'point centre = 0.5 0.5',
  'colour ink = #f80',
  'choice side = left in left right',
  'title: My filter',
];

/** WGSL and GLSL are alike enough, word by word, to share one. The state is the depth of block comments. */
export const shaderLanguage = StreamLanguage.define<{ depth: number }>({
  startState: () => ({ depth: 0 }),
  token(stream, state) {
    if (stream.match('/*')) state.depth++;
    else if (state.depth && stream.match('*/')) state.depth--;
    else if (state.depth) stream.next();
    else if (stream.match(/^(\/\/!|#).*/)) return 'meta';
    else if (!stream.match(/^\/\/.*/)) {
      if (stream.match(/^(0x[\da-f]+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)[fhiu]?|^(true|false)\b/i)) return 'number';
      stream.match(/^([\p{L}_][\p{L}\d_]*|.)/su);
      if (KEYWORDS.includes(stream.current())) return 'keyword';
      if (TYPE.test(stream.current())) return 'typeName';
      return stream.peek() === '(' ? 'labelName' : null;
    }
    return 'comment';
  },
  languageData: { commentTokens: { line: '//' } },
});

const OURS: Completion[] = [
  { label: 'source', detail: '(uv: vec2f) -> vec4f', info: 'The picture so far, clamped at its edges.' },
  ...Array.from(
    helpers.matchAll(/((?:^\/\/.*\n)+)fn (?!fh_)(\w+)(.*) \{/gm),
    ([, comment = '', label = '', detail]) => ({
      label,
      detail,
      info: comment.replaceAll('//', '').trim(),
    }),
  ),
  ...Object.entries(VALUES).map(([label, [detail, info]]) => ({ label, detail, info })),
].map((completion) => ({ ...completion, boost: 1 }));

export function completeWgsl(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[A-Za-z_]\w*/);
  const from = word?.from ?? context.pos;
  const before = context.state.sliceDoc(context.state.doc.lineAt(from).from, from);
  if (/^\s*\/\/!\s+$/.test(before)) return { from, options: DECLARATIONS.map((label) => ({ label })) };
  if ((!word && !context.explicit) || /\/\/|[.\d]$|\b(let|var|fn|const)\s+$/.test(before)) return null;
  const declared = context.state.doc
    .toString()
    .matchAll(/(?:\b(?:let|var|fn|const)|^\/\/! +\w+) +(\w+)|(\w+) *: *\w/gm);
  const words = new Set([...Array.from(declared, (found) => found[1] ?? found[2] ?? ''), ...FUNCTIONS, ...KEYWORDS]);
  for (const { label } of OURS) words.delete(label);
  return { from, options: [...OURS, ...Array.from(words, (label) => ({ label }))], validFor: /^\w*$/ };
}
