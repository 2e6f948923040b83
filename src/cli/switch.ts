import { parseArgs } from 'node:util';
import { saveSetting } from '../config/config-file.ts';
import { loadSettings } from '../config/settings.ts';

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
