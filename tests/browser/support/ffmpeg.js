import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The file called `name` that ffmpeg makes with these arguments, from `input` on its standard input. */
export function ffmpeg(name, args, input) {
  const folder = mkdtempSync(join(tmpdir(), 'funhouse-'));
  try {
    execFileSync('ffmpeg', ['-v', 'error', ...args.split(' '), join(folder, name)], { input });
    return readFileSync(join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
