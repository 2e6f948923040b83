// `shunt stats`: what shunt saved, starting with the conversation that it is run from.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { claudeDir, loadSettings, readConfig } from '../config/settings.ts';
import { cliOrigin } from '../conversation/cli-access.ts';
import { loadTranscriptPath } from '../conversation/state.ts';
import { currentContext } from '../report/stats/current.ts';
import { statsOf } from '../report/stats/stats.ts';
import { statsPage } from './figures/stats-page.ts';
import { asJson } from './figures/style.ts';
import { UsageError } from './invocation.ts';

const HOUR_MS = 3_600_000;
const UNIT_MS: Record<string, number> = { m: HOUR_MS / 60, h: HOUR_MS, d: 24 * HOUR_MS, w: 7 * 24 * HOUR_MS };

/** The time that `--since` names. A day starts at local midnight. */
export function sinceMsOf(given: string, now = new Date()): number {
  const when = given.trim().toLowerCase();
  const daysAgo = ['today', 'yesterday'].indexOf(when);
  if (daysAgo >= 0) return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo).getTime();
  const [, count, unit = ''] = when.match(/^(\d{1,6}) ?(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)$/) ?? [];
  if (count) return now.getTime() - Number(count) * (UNIT_MS[unit.charAt(0)] ?? 0);
  const [, day = '', time = 'T00:00'] = when.toUpperCase().match(/^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d\S*)?$/) ?? [];
  const atMs = Date.parse(day + time.replace(' ', 'T'));
  // The parser takes February 30 for a day in March.
  if (day && atMs >= 0 && new Date(day).toISOString().startsWith(day)) return atMs;
  throw new UsageError(
    `--since takes today, yesterday, a span such as 12h, 7d or 2w, or a date as YYYY-MM-DD, not "${given}".`,
  );
}

/** The window that the user has set in Claude Code. A settings file that the host cannot read sets none. */
function ownWindowTokens(): number | undefined {
  try {
    const { autoCompactWindow } = readConfig(join(claudeDir(), 'settings.json'));
    return Number(process.env.CLAUDE_CODE_AUTO_COMPACT_WINDOW) || Number(autoCompactWindow) || undefined;
  } catch {
    return undefined;
  }
}

export async function run(args: string[]): Promise<number> {
  const { since, json } = parseArgs({ args, options: { since: { type: 'string' }, json: { type: 'boolean' } } }).values;
  const { settings } = loadSettings();
  const stats = statsOf(settings.state_dir, since === undefined ? 0 : sinceMsOf(since), ownWindowTokens());
  const { session } = cliOrigin();
  const row = stats.byConversation.find(({ name }) => name === session);
  const transcriptPath = row && loadTranscriptPath(settings.state_dir, row.name);
  const current = row && { ...row, ...(transcriptPath && currentContext(transcriptPath, settings)) };
  console.log(json ? asJson({ current, ...stats }) : statsPage(stats, current, settings, since));
  return 0;
}
