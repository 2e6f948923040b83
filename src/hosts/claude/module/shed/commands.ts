// `/shunt shed` and `/shunt undo`, which only the module can carry out.
import type { CommandRunResult, EngineInterface, On } from 'claude-code';
import { loopOf } from '../loops.ts';
import { ask } from '../script.ts';
import { FAILED, startPrune } from './compaction.ts';
import { readMessages, viewOf } from './view.ts';

const FOLLOWS = 'The shed follows as a compaction, unless the session ends first, as a one-shot `claude -p` does.';

const show = (text: string): CommandRunResult => ({ text, isTextDisplayOnly: true });

async function shed($: EngineInterface, isDryRun: boolean, isTyped: boolean): Promise<CommandRunResult> {
  // Even a skipped compaction leaves rows in the conversation, so none starts unless there is something to shed.
  const view = await viewOf($, loopOf(), await readMessages($));
  const answer = await ask($, loopOf(), { type: 'prune', step: isDryRun ? 'preview' : 'check', cause: 'asked', view });
  if (!answer?.isWanted) return show(answer?.text ?? FAILED);
  startPrune($, 'asked');
  return isTyped ? {} : show(FOLLOWS);
}

async function undo($: EngineInterface, isTyped: boolean): Promise<CommandRunResult> {
  const { session, text = 'Nothing was undone, because of a fault that `/shunt doctor` shows.' } =
    (await ask($, loopOf(), { type: 'undo' })) ?? {};
  if (!session || !isTyped) return show(text);
  // The host swaps conversations only once this command has ended.
  $.clock.after(0, async () => {
    const { id } = await $.session.load({ id: session }).catch(() => ({ id: undefined }));
    $.ui.log(
      id
        ? 'This is the conversation as it stood before the shed. /rewind restores code here, and /resume lists the one that you left.'
        : text,
    );
  });
  return {};
}

export function registerShedCommands(on: On): void {
  on('command.run', { command: 'shunt:shunt' }, async ($, e, next) => {
    const [, isShed, isDryRun, isUndo] = e.args.trim().match(/^(?:(shed)(\s+--dry-run)?|(undo))$/) ?? [];
    const isTyped = e.origin.kind === 'composer';
    if (isUndo) return undo($, isTyped);
    return isShed ? shed($, Boolean(isDryRun), isTyped) : next(e);
  });
}
