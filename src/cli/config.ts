// `shunt config`, `on` and `off`: show and change the settings.
import { parseArgs } from 'node:util';
import { saveSetting } from '../config/config-file.ts';
import { rules } from '../config/setting-rules.ts';
import { configPath, type LoadedSettings, loadSettings, type SettingKey, settingKeys } from '../config/settings.ts';
import { UsageError } from './invocation.ts';

/** A setting's name, its value and where that came from. */
const describeSetting = (key: SettingKey, { settings, sources }: LoadedSettings): string =>
  `${key.padEnd(24)} ${JSON.stringify(settings[key]).padEnd(12)} ${sources[key] ? `from ${sources[key]}` : 'default'}`;

function change(key: SettingKey, raw: string | undefined): void {
  const value = raw === undefined ? undefined : rules[key].parse(raw);
  if (raw !== undefined && value === undefined)
    throw new Error(`${key} cannot be "${raw}". Set it to ${rules[key].expects}.`);
  const path = saveSetting(key, value);
  const source = loadSettings().sources[key];
  if (source && source !== path) console.log(`Saved, but ${source} is set and wins over the file.`);
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { unset: { type: 'boolean' } } });
  const [name, raw, ...extra] = positionals;
  const key = settingKeys.find((each) => each === name?.toLowerCase());
  if (name && !key) throw new Error(`There is no setting "${name}". \`shunt config\` lists them.`);
  if (extra.length > 0) throw new UsageError('Give one value, in quotes if it has spaces.');
  if (values.unset && (!key || raw !== undefined)) throw new UsageError('--unset takes a key and no value.');
  if (key && (raw !== undefined || values.unset)) change(key, raw);

  const loaded = loadSettings();
  if (!key) console.log(`Settings file: ${configPath()}\n`);
  for (const each of key ? [key] : settingKeys) console.log(describeSetting(each, loaded));
  for (const { message } of loaded.problems) console.error(`shunt: ${message}`);
  return 0;
}

async function setDisabled(isDisabled: boolean, args: string[]): Promise<number> {
  parseArgs({ args });
  saveSetting('disabled', isDisabled);
  const { settings, sources } = loadSettings();
  if (settings.disabled !== isDisabled)
    throw new Error(`shunt is still off, because ${sources.disabled} is set. Unset it.`);
  console.log(
    isDisabled ? 'shunt is off from the next call, in every session. `on` turns it back on.' : 'shunt is on.',
  );
  return 0;
}

export const off = { run: (args: string[]): Promise<number> => setDisabled(true, args) };
export const on = { run: (args: string[]): Promise<number> => setDisabled(false, args) };
