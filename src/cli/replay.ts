// `shunt replay`: what shunt would have saved on recorded transcripts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { sum } from '../base/sums.ts';
import { type Rule, rules } from '../config/setting-rules.ts';
import { claudeDir, loadSettings } from '../config/settings.ts';
import { replay } from '../report/replay/replay.ts';
import { findTranscripts } from '../report/replay/transcripts.ts';
import { replayPage } from './figures/replay-page.ts';
import { asJson, bar, columns, shareOf } from './figures/style.ts';
import { slashFront, UsageError } from './invocation.ts';

/** The host ends `/shunt` after a minute. This leaves time to finish the transcript at hand. */
const SLASH_BUDGET_MS = 40_000;
/** A short run shows no bar. */
const QUIET_MS = 700;
const REDRAW_MS = 100;
const BAR_WIDTH = 30;

/** A bar on standard error, if that is a terminal. `end` wipes it. */
function progress(title: string, total: number): { advance(by: number): void; end(): void } {
  let done = 0;
  let dueAtMs = performance.now() + QUIET_MS;
  const draw = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\u001b[K${text}`);
  return {
    advance(by) {
      done = Math.min(total, done + by);
      if (performance.now() < dueAtMs) return;
      dueAtMs = performance.now() + REDRAW_MS;
      draw(columns([0, -BAR_WIDTH, 4], [title, bar(done, total, BAR_WIDTH, false), shareOf(done, total)]));
    },
    end: () => void draw(''),
  };
}

function chosen<Value>(name: string, given: string | undefined, rule: Rule<Value>): Value | undefined {
  const value = given === undefined ? undefined : rule.parse(given);
  if (given !== undefined && value === undefined) throw new UsageError(`--${name} must be ${rule.expects}.`);
  return value;
}

export async function run(args: string[]): Promise<number> {
  const options = { mode: { type: 'string' }, shed: { type: 'string' }, json: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { settings: own, problems } = loadSettings();
  const mode = chosen('mode', values.mode, rules.mode) ?? own.mode;
  const settings = { ...own, mode, shed: chosen('shed', values.shed, rules.shed) ?? own.shed };
  for (const { message } of problems) console.error(`shunt: ${message}`);

  const paths = positionals.length > 0 ? positionals : [join(claudeDir(), 'projects')];
  const fix = "Name Claude Code's .jsonl transcripts, or folders that hold them.";
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new Error(`${missing} does not exist. ${fix}`);
  const files = findTranscripts(paths);
  if (slashFront()) files.sort((first, second) => second.changedAtMs - first.changedAtMs);
  const { advance, end } = progress(
    'Replaying',
    sum(files, ({ bytes }) => bytes),
  );
  const endAtMs = slashFront() ? SLASH_BUDGET_MS : Infinity;
  const report = await replay(files, settings, { onRead: advance, endAtMs }).finally(end);
  if (report.transcripts === 0) {
    const cause = report.unreadable[0] ?? `No model request is recorded in ${paths.join(', ')}`;
    throw new Error(`${cause}. ${fix}`);
  }
  console.log(values.json ? asJson(report) : replayPage(report));
  return 0;
}
