// The record of what an install added, by which it is undone.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { decodeText, isThere } from '../../base/files.ts';
import type { Target } from './target.ts';

/** A receipt is committed with a project, so it may name nothing outside the folders that an install fills. */
const ownPath = v.pipe(v.string(), v.regex(/^(skills|agents|commands)(\/\w[\w.-]*)*$/));
const space = v.pipe(v.string(), v.regex(/^[ \t\r\n]*$/));

const schema = v.object({
  /** The fingerprint of each file as it was copied. */
  files: v.record(ownPath, v.string()),
  /** The folders that were made, outermost first. */
  folders: v.array(v.union([v.literal('.'), ownPath])),
  madeSettings: v.boolean(),
  undo: v.object({
    seed: v.optional(v.pipe(v.string(), v.regex(/^(\r?\n)?\{\}\r?\n$/))),
    wasEmpty: v.record(v.string(), v.nullable(space)),
  }),
});

/** What an install added. It holds no path of this machine. */
export type Receipt = v.InferOutput<typeof schema>;

const pathOf = ({ folder }: Target): string => join(folder, 'shunt-install.json');

/** The receipt of an earlier install, or an empty one. */
export function loadReceipt(target: Target): Receipt {
  const path = pathOf(target);
  if (!existsSync(path)) return { files: {}, folders: [], madeSettings: false, undo: { wasEmpty: {} } };
  try {
    return v.parse(schema, JSON.parse(decodeText(readFileSync(path))));
  } catch (error) {
    throw new Error(`${path} is damaged, so nothing was changed. Restore or delete it.`, { cause: error });
  }
}

export function saveReceipt(target: Target, receipt: Receipt): void {
  const json = (value: Receipt): string => `${JSON.stringify(v.parse(schema, value), null, 2)}\n`;
  const isSame = existsSync(pathOf(target)) && json(loadReceipt(target)) === json(receipt);
  if (!isSame) writeFileSync(pathOf(target), json(receipt));
}

/** Makes a folder of the install, and notes each level that was missing. */
export function makeFolder(target: Target, receipt: Receipt, name: string): void {
  if (isThere(join(target.folder, name))) return;
  if (name !== '.') makeFolder(target, receipt, dirname(name));
  mkdirSync(join(target.folder, name), { recursive: true });
  if (!receipt.folders.includes(name)) receipt.folders.push(name);
}

/** Removes the receipt, and the folders that it names where they are now empty. */
export function discardReceipt(target: Target, { folders }: Receipt): void {
  rmSync(pathOf(target), { force: true });
  for (const path of folders.map((name) => join(target.folder, name)).reverse()) {
    if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
  }
}
