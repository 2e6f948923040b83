// Writes to shunt's settings file.
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync } from 'atomically';
import { applyEdits, modify } from 'jsonc-parser/lib/esm/main.js';
import { decodeText, makePrivateFolder, PRIVATE_FILE } from '../base/files.ts';
import { configPath, readConfig, type SettingKey } from './settings.ts';

/** Sets one key in the settings file, or removes it given no value. The rest of the file stays as it is. */
export function saveSetting(key: SettingKey, value: unknown): string {
  const path = configPath();
  let keys: string[];
  try {
    keys = Object.keys(readConfig(path));
  } catch (error) {
    throw new Error(
      `${path} was left alone: ${(error as Error).message}. Mend or delete it, or set SHUNT_${key.toUpperCase()}.`,
    );
  }
  const text = (existsSync(path) && decodeText(readFileSync(path))) || '{}\n';
  const spelling = keys.findLast((each) => each.toLowerCase() === key) ?? key;
  const edits = modify(text, [spelling], value, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
  makePrivateFolder(dirname(path));
  writeFileSync(path, applyEdits(text, edits), { mode: PRIVATE_FILE });
  return path;
}
