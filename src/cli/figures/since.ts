import { UsageError } from '../invocation.ts';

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
