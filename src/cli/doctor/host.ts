// The doctor's checks of Node and Claude Code: versions, the front, shedding and other hooks.
import { spawnSync } from 'node:child_process';
import { clip, isAtLeast } from '../../base/text.ts';
import { loadOtherHooks, MAX_HOOK_NAME_LENGTH, matchesCall } from '../../config/other-hooks.ts';
import type { Settings } from '../../config/settings.ts';
import { cliOrigin, enclosingSession } from '../../conversation/cli-access.ts';
import type { LedgerRecord } from '../../ledger/records.ts';
import { whyHostCannotShed } from '../../levers/shed/floors.ts';
import { DEMO_SAMPLE } from '../demo-sample.ts';
import { slashFront } from '../invocation.ts';
import { preview } from '../preview.ts';
import type { Check, DoctorContext, Finding } from './finding.ts';

const OLDEST_TESTED_HOST = '2.1.240';
const CONDENSED_TOOLS = ['Read', 'Bash', 'Grep', 'Glob'];

/** The host of this session, else of the latest one; the version of the installed one if none has started. */
export function findHost(records: readonly LedgerRecord[]): DoctorContext['host'] {
  const starts = records.flatMap((record) => (record.type === 'start' && record.front !== 'codex' ? record : []));
  const session = starts.find((start) => start.session === cliOrigin().session)?.session ?? starts[0]?.session;
  const own = starts.filter((start) => start.session === session);
  // A command hook may also see the start, just before the module tells it to stand down.
  const start = own.find(({ front }) => front === 'module') ?? own[0];
  const ask = (): string | undefined =>
    spawnSync(process.env.CLAUDE_CODE_EXECPATH || 'claude', ['--version'], {
      encoding: 'utf8',
      timeout: 10_000,
    }).stdout?.match(/\d+\.\d+\.\d+/)?.[0];
  return { version: start?.hostVersion ?? ask(), front: slashFront() ?? start?.front, startedAtMs: start?.atMs };
}

export const checkNode: Check = async () => {
  const found = { topic: 'Node', text: process.version };
  if (!isAtLeast(process.versions.node, '20'))
    return [{ ...found, status: 'problem', fix: 'Install Node 20 or later.' }];
  try {
    await preview('sample.ts', DEMO_SAMPLE);
    return [{ ...found, status: 'ok', text: `${process.version}, and the parsers load` }];
  } catch (error) {
    const text = `${process.version}, but a sample could not be mapped: ${(error as Error).message}`;
    return [{ ...found, status: 'problem', text, fix: 'Install the plugin again.' }];
  }
};

function versionFinding(version: string | undefined): Finding {
  const topic = 'Claude Code';
  if (!version)
    return {
      status: 'note',
      topic,
      text: 'not found on PATH',
      fix: 'Install it to use the hooks. The CLI works without it.',
    };
  if (isAtLeast(version, OLDEST_TESTED_HOST)) return { status: 'ok', topic, text: version };
  return {
    status: 'problem',
    topic,
    text: `${version} is older than ${OLDEST_TESTED_HOST}`,
    fix: 'Run `claude update`.',
  };
}

function frontFinding({ front, startedAtMs }: DoctorContext['host']): Finding {
  const topic = 'Front';
  const when =
    slashFront() || !startedAtMs ? '' : `, when a session last started (${new Date(startedAtMs).toLocaleString()})`;
  if (front === 'module') return { status: 'ok', topic, text: `the in-process module${when}` };
  if (front) {
    const fix = 'Claude Code 2.1.290 and later load the module, which is quicker and also condenses failed commands.';
    return { status: 'note', topic, text: `command hooks${when}`, fix };
  }
  const fix = 'Install the plugin (`claude plugin install shunt@shunt`, or `shunt install`) and start a new session.';
  return { status: 'note', topic, text: 'no session has started with shunt in the last week', fix };
}

export const checkHost: Check = ({ host }) => [versionFinding(host.version), frontFinding(host)];

const NEAREST_SETTING =
  'Run `claude update`, then start a new session. Until then `/autocompact 200k` (the autoCompactWindow setting) comes nearest.';

const MEANINGS: Record<Settings['shed'], string> = {
  auto: 'prunes or summarises when that pays',
  ask: 'offered once the cache has expired (shed=ask)',
  cold: 'unasked once the cache has expired (shed=cold)',
  pays: 'unasked once the cache has expired, or sooner if it clearly pays (shed=pays)',
  off: 'off (shed=off)',
};

export const checkShed: Check = ({ settings, host }) => {
  const topic = 'Shedding';
  if (settings.disabled) return [{ status: 'note', topic, text: 'off, as all of shunt is' }];
  const obstacle = settings.shed === 'off' ? undefined : whyHostCannotShed(host.version, host.front);
  return obstacle
    ? [{ status: 'note', topic, text: `off: ${obstacle}`, fix: NEAREST_SETTING }]
    : [{ status: 'ok', topic, text: MEANINGS[settings.shed] }];
};

/** Names the hooks for whose sake shunt holds back. */
export const checkOtherHooks: Check = ({ settings }) => {
  const session = enclosingSession() ?? { cwd: process.cwd(), project: process.cwd(), settings };
  const hooks = (['claude', 'codex'] as const).flatMap((host) =>
    loadOtherHooks(host, session).filter((hook) =>
      hook.event === 'PreToolUse'
        ? host === 'claude' && matchesCall(hook, 'Read')
        : CONDENSED_TOOLS.some((tool) => matchesCall(hook, tool)) || hook.matcher.includes('mcp__'),
    ),
  );
  const names = [...new Set(hooks.map(({ name }) => clip(name, MAX_HOOK_NAME_LENGTH)))];
  if (names.length === 0) return [];
  const text = `shunt leaves alone what these may block or change: ${names.join('; ')}`;
  const fix = 'If one only logs or notifies, add a word of it to `harmless_hooks`.';
  return [{ status: 'note', topic: 'Other hooks', text, fix }];
};
