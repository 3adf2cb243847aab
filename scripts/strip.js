// Removes from a release build's wasm file what can never be seen. It must run while functions still have their names.

import binaryen from 'binaryen';

/** A release build has no panic hook, so these format a message for nobody, and then trap. */
const PANICS =
  /^core::(panicking::|option::(unwrap|expect)_failed|result::unwrap_failed|slice::index::slice_index_fail|str::slice_error_fail|cell::panic_)/;
/** Kept because `dyn Error` asks for it. Without it, wgpu's console messages lose only some details. */
const WGPU_DEBUG = /^<wgpu_(core|hal)::.* as core::fmt::Debug>::fmt/;
/** wgpu's names of optional features, of which we ask for none, and of formats, which the glue has for itself. */
const UNREAD_NAMES = new RegExp(
  [
    '(CORE_FEATURES_AND_LIMITS|SHADER_FLOAT32_ATOMIC)[A-Z\\d_]{500,}BYTES_PER_ROW',
    'wgpu-shader-float32-atomic[a-z\\d-]{500,}component-swizzle',
    'r8unormr8snorm[a-z\\d-]{500,}12x12-unorm-srgb',
  ].join('|'),
  'g',
);

function plainName(name) {
  return name.replace(/\\([\da-f]{2})/g, (_, hex) => String.fromCharCode(`0x${hex}`)).replace(/\[[\da-f]+\]/g, '');
}

/** Zeros cost nothing once compressed. `data` lies at `address` in memory. */
function blankDeadData(data, address) {
  const text = data.toString('latin1');
  const unread = [...text.matchAll(UNREAD_NAMES)].map(({ 0: names, index }) => [index, index + names.length]);
  for (const [start, end] of unread) data.fill(0, start, end);
  for (let at = -address & 3; at + 16 <= data.length; at += 4) {
    const [pointer, length, line, column] = [0, 4, 8, 12].map((field) => data.readUInt32LE(at + field));
    const [start, end] = [pointer - address, pointer - address + length];
    if (start < 0 || length < 4 || length > 400) continue;
    // A panic's location is a file's name, which ends in a NUL, then a line and a column.
    const isLocation = text.startsWith('.rs\0', end - 3) && line && line < 1e5 && column && column < 1e3;
    if (isLocation) data.fill(0, start, end).fill(0, at, at + 16);
  }
}

export function strip(wasm) {
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const name = plainName(binaryen.Function.getName(func));
    if (PANICS.test(name)) binaryen.Function.setBody(func, module.unreachable());
    else if (WGPU_DEBUG.test(name)) binaryen.Function.setBody(func, module.i32.const(0));
  }
  binaryen.setDebugInfo(true);
  const stripped = Buffer.from(module.emitBinary());
  for (let index = 0; index < module.getNumDataSegments(); index++) {
    const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(index));
    const start = stripped.indexOf(Buffer.from(data));
    blankDeadData(stripped.subarray(start, start + data.byteLength), offset);
  }
  module.dispose();
  return stripped;
}
