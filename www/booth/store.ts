// Keeps captures in IndexedDB. Those that it will not take last as long as the page.

import { type IDBPDatabase, openDB } from 'idb';
import type { Capture } from './capture';

const DATABASE = 'funhouse.captures';
const TABLE = 'captures';

export type Refusal = 'full' | 'unavailable';

const refused = new Map<string, { capture: Capture; refusal: Refusal }>();

/** Opens whatever version is there, and closes it again, so that no tab ever blocks another's upgrade. */
async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB(DATABASE, undefined, {
    upgrade: (fresh) => fresh.createObjectStore(TABLE, { keyPath: 'id' }),
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

export async function saveCapture(capture: Capture): Promise<void> {
  try {
    await withDatabase((database) => database.put(TABLE, capture));
    refused.delete(capture.id);
  } catch (error) {
    const refusal = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'unavailable';
    refused.set(capture.id, { capture, refusal });
  }
}

/** Why a capture will be gone after a reload, if it will. */
export function refusalOf({ id }: Capture): Refusal | undefined {
  return refused.get(id)?.refusal;
}

export async function deleteCapture({ id }: Capture): Promise<void> {
  if (!refused.delete(id)) await withDatabase((database) => database.delete(TABLE, id));
  // There may be room for the others now.
  for (const { capture } of [...refused.values()]) await saveCapture(capture);
}

/** The newest first. */
export async function listCaptures(): Promise<Capture[]> {
  const stored: Capture[] = await withDatabase((database) => database.getAll(TABLE)).catch(() => []);
  const unsaved = [...refused.values()].map(({ capture }) => capture);
  return [...stored, ...unsaved].filter(({ file }) => file instanceof Blob).sort((a, b) => b.taken - a.taken);
}
