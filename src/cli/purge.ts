// `shunt purge`: removes the cache, run logs, and what was kept for conversations that have been deleted.
import { parseArgs } from 'node:util';
import { sum } from '../base/sums.ts';
import { counted } from '../base/text.ts';
import { loadSettings } from '../config/settings.ts';
import { inheritForIdleForks } from '../conversation/inherit.ts';
import { cacheDir, runsDir } from '../conversation/originals.ts';
import { filesUnder, remove, storedSessions } from '../conversation/upkeep.ts';

export async function run(args: string[]): Promise<number> {
  const { force } = parseArgs({ args, options: { force: { type: 'boolean' } } }).values;
  const stateDir = loadSettings().settings.state_dir;
  if (!force) inheritForIdleForks(stateDir);
  const sessions = storedSessions(stateDir);
  const spared = force ? [] : sessions.filter(({ isResumable }) => isResumable !== false);
  const ended = sessions.filter((session) => !spared.includes(session));
  const folders = [cacheDir(stateDir), runsDir(stateDir), ...ended.flatMap((session) => session.folders)];
  const files = folders.flatMap(filesUnder);
  folders.forEach(remove);
  const bytes = sum(files, (file) => file.bytes);
  console.log(`Removed ${counted(files.length, 'file')}, ${counted(bytes, 'byte')}. The ledger and settings stay.`);
  if (spared.length > 0) {
    console.log(
      `Kept the files of ${counted(spared.length, 'conversation')} that can still be resumed, whose views point at them. --force removes those too.`,
    );
  }
  return 0;
}
