// The carry on hosts without modules. `PreCompact` makes it, and the `SessionStart` after the summary hands it over.
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readFolder, writePrivate } from '../../base/files.ts';
import type { HookContext } from '../../conversation/context.ts';
import { originalsDir } from '../../conversation/originals.ts';
import { activeRows } from '../../transcript/active-rows.ts';
import { recentRequests, transcriptOf } from '../../transcript/claude.ts';
import { historyOf } from '../../transcript/history.ts';
import { SUMMARISER_NOTE } from './carry.ts';
import { carryRegardless, isCarrying, WRITE_DELAY_MS } from './run-summary.ts';

/** The host saves a hook's longer text to a file, and shows only its start. */
const MAX_CONTEXT_LENGTH = 10_000;
/** A loop that is about to be summarised has just had a row written. */
const ACTIVE_MS = 30_000;

const waitingPath = ({ transcriptPath = '' }: HookContext): string => join(originalsDir(transcriptPath), 'carry.txt');

/** These hosts do not say that it is a subagent which they summarise. It is the largest loop that awaits an answer. */
function summarisedAgent({ transcriptPath = '' }: HookContext): string | undefined {
  const names = readFolder(dirname(transcriptOf(transcriptPath, 'any')));
  const sizeOf = (agent: string | undefined): number => {
    const path = transcriptOf(transcriptPath, agent);
    if (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > ACTIVE_MS) return 0;
    const isAwaiting = activeRows(path).findLast(({ message }) => message)?.type === 'user';
    return (isAwaiting && recentRequests(path).at(-1)?.contextTokens) || 0;
  };
  const agents = [undefined, ...names.flatMap((name) => name.match(/^agent-(.+)\.jsonl$/)?.[1] ?? [])];
  const sizes = agents.map(sizeOf);
  return agents[sizes.indexOf(Math.max(...sizes))];
}

/** Archives the conversation and leaves its carry waiting. Gives the note for the summariser. */
export async function beforeHookSummary(given: HookContext, isManual: boolean): Promise<string | undefined> {
  if (!isCarrying(given)) return undefined;
  await sleep(WRITE_DELAY_MS);
  const context = { ...given, agent: given.agent ?? (isManual ? undefined : summarisedAgent(given)) };
  const history = historyOf(activeRows(transcriptOf(context.transcriptPath ?? '', context.agent)));
  if (history.items.length === 0) return undefined;
  writePrivate(waitingPath(context), carryRegardless(context, history, MAX_CONTEXT_LENGTH).text);
  return SUMMARISER_NOTE;
}

/** The carry that is waiting, once. */
export function takeCarry(context: HookContext): string | undefined {
  if (context.front !== 'command-hook' || !isCarrying(context) || !existsSync(waitingPath(context))) return undefined;
  const carry = readFileSync(waitingPath(context), 'utf8');
  rmSync(waitingPath(context));
  return carry;
}
