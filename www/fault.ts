import type { FunhouseError } from './types';

export function fault(code: string, message: string): FunhouseError {
  return Object.assign(new Error(message), { code });
}
