// The cache of the worker's answers.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as v from 'valibot';
import { readJson, writePrivate } from '../base/files.ts';
import { cacheDir } from '../conversation/originals.ts';

const answerSchema = v.object({ text: v.string(), model: v.optional(v.string()) });
export type CachedAnswer = v.InferOutput<typeof answerSchema>;

/** A hash of all that an answer depends on. */
export const answerKey = (...inputs: string[]): string =>
  createHash('sha256').update(JSON.stringify(inputs)).digest('hex');

const pathOf = (stateDir: string, key: string): string => join(cacheDir(stateDir), `${key}.json`);

/** A file that a kill or a full disk tore counts as missing. */
export function loadAnswer(stateDir: string, key: string): CachedAnswer | undefined {
  const parsed = v.safeParse(answerSchema, readJson(pathOf(stateDir, key)));
  return parsed.success ? parsed.output : undefined;
}

export async function saveAnswer(stateDir: string, key: string, { text, model }: CachedAnswer): Promise<void> {
  writePrivate(pathOf(stateDir, key), JSON.stringify({ text, model }));
  // Trimming lists the whole folder, so it follows only one save in sixteen.
  if (key.startsWith('0')) (await import('../conversation/upkeep.ts')).trimCache(stateDir);
}
