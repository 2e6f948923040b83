// `shunt explain`: the latest decisions with their reasons, and the largest results that passed.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { counted, grouped } from '../base/text.ts';
import { loadSettings } from '../config/settings.ts';
import { cliOrigin } from '../conversation/cli-access.ts';
import { latestRecords } from '../ledger/ledger.ts';
import type { LedgerRecord } from '../ledger/records.ts';
import { type Explanation, explanationOf } from '../report/explanation.ts';
import { asJson, bold, dim, fact, label, WIDTH, wrapped } from './figures/style.ts';
import { slashFront, UsageError } from './invocation.ts';

const DEFAULT_COUNT = 10;
/** Ends the search for a conversation that has few decisions, in a ledger that has many. */
const MAX_RECORDS = 200_000;
/** How many of the largest results are shown, and among how many decisions they are looked for. */
const LARGEST = { shown: 5, among: 1_000 };
const INDENT = '    ';

type Explained = LedgerRecord & Explanation;

/** The latest decisions, newest first. */
function latestDecisions(stateDir: string, count: number, session: string | undefined): Explained[] {
  const ignored = new Set<string>();
  const decisions: Explained[] = [];
  let others = 0;
  for (const record of latestRecords(stateDir)) {
    if (record.type === 'ignored') ignored.add(record.call);
    const explanation = (!session || record.session === session) && explanationOf(record, ignored);
    if (explanation ? decisions.push({ ...record, ...explanation }) >= count : ++others > MAX_RECORDS) break;
  }
  return decisions;
}

function largestRows(decisions: readonly Explained[]): string[] {
  const largest = decisions
    .flatMap((each) => (each.type === 'result' && each.verdict === 'passed' ? each : []))
    .sort((first, second) => second.deliveredBytes - first.deliveredBytes)
    .slice(0, LARGEST.shown);
  if (largest.length < 2) return [];
  return [
    '',
    bold(`Largest results that passed, of the last ${counted(decisions.length, 'decision')}`),
    ...largest.flatMap(({ deliveredBytes, subject, path = '', reason }) => {
      const name = label(`${subject} ${basename(path)}`.trim(), 60);
      return fact(`${grouped(deliveredBytes / 1000)} KB`, `${name}: ${label(reason, 200)}`);
    }),
  ];
}

function rowsOf({ atMs, subject, path, verdict, reason, figures }: Explained): string[] {
  // Swedish dates are in ISO order, and this one is in local time.
  const time = new Date(atMs).toLocaleString('sv');
  const name = label(String(subject), 40);
  const room = WIDTH - time.length - name.length - 3;
  return [
    `${dim(time)}  ${bold(name)} ${label(path ?? '', room)}`.trimEnd(),
    ...[`${verdict}: ${reason}.`, figures.join(' ')]
      .filter(Boolean)
      .flatMap((text) => wrapped(label(text, 500), INDENT)),
  ];
}

export async function run(args: string[]): Promise<number> {
  const options = { last: { type: 'string' }, json: { type: 'boolean' } } as const;
  const { last = String(DEFAULT_COUNT), json } = parseArgs({ args, options }).values;
  if (!/^[1-9]\d{0,4}$/.test(last)) throw new UsageError(`--last takes a whole number from 1 to 99999, not "${last}".`);
  const { state_dir, min_lines, min_bytes, output_min_bytes } = loadSettings().settings;
  // As `/shunt explain`, it is asked about the conversation at hand.
  const session = slashFront() && cliOrigin().session;
  const latest = latestDecisions(state_dir, Math.max(Number(last), LARGEST.among), session);
  const decisions = latest.slice(0, Number(last)).reverse();
  const none = `No decision is recorded${session ? ' for this conversation' : ''} yet. Files of up to ${min_lines} lines and ${min_bytes} bytes, and other output of up to ${output_min_bytes} bytes, pass without a record.`;
  if (json) console.log(asJson(decisions));
  else
    console.log(
      (decisions.length > 0 ? [...decisions.flatMap(rowsOf), ...largestRows(latest)] : wrapped(none)).join('\n'),
    );
  return 0;
}
