import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Rule, rules } from '../config/setting-rules.ts';
import { claudeDir, loadSettings } from '../config/settings.ts';
import { replay } from '../report/replay/replay.ts';
import { reportOf } from '../report/replay/report.ts';
import { findTranscripts } from '../report/replay/transcripts.ts';
import { progress } from './figures/progress.ts';
import { replayPage } from './figures/replay-page.ts';
import { asJson } from './figures/style.ts';
import { UsageError } from './invocation.ts';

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

  const paths = positionals.length > 0 ? positionals : [join(claudeDir(process.env), 'projects')];
  const fix = "Name Claude Code's .jsonl transcripts, or folders that hold them.";
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new Error(`${missing} does not exist. ${fix}`);
  const files = findTranscripts(paths);
  const bar = progress(
    'Replaying',
    files.reduce((sum, { bytes }) => sum + bytes, 0),
  );
  const report = reportOf(await replay(files, settings, bar.advance).finally(bar.end), settings);
  if (report.transcripts === 0) {
    const cause = report.unreadable[0] ?? `No model request is recorded in ${paths.join(', ')}`;
    throw new Error(`${cause}. ${fix}`);
  }
  console.log(values.json ? asJson(report) : replayPage(report));
  return 0;
}
