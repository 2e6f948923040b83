// `/shunt undo` on hosts without modules, which cannot swap the conversation themselves.
import { parseArgs } from 'node:util';
import { loadSettings } from '../config/settings.ts';
import { cliOrigin } from '../conversation/cli-access.ts';
import { loadTranscriptPath } from '../conversation/state.ts';
import { reopenBeforeShed } from '../levers/shed/undo.ts';

export async function run(args: string[]): Promise<number> {
  parseArgs({ args });
  const { settings } = loadSettings();
  const { session, ...origin } = cliOrigin();
  if (!session) throw new Error("This needs a conversation. Type `/shunt undo` at Claude Code's prompt.");
  const reopened = reopenBeforeShed({
    ...origin,
    cwd: process.cwd(),
    settings,
    session,
    transcriptPath: loadTranscriptPath(settings.state_dir, session),
  });
  if (!reopened.session) throw new Error(reopened.text);
  console.log(reopened.text);
  return 0;
}
