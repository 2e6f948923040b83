import { counted, grouped, usd } from '../../base/text.ts';
import type { Row, Stats } from '../../report/stats/stats.ts';
import { priceNotes } from './notes.ts';
import { bar, bold, columns, dim, label, signed, wrapped } from './style.ts';

const NAME_WIDTH = 30;
const BAR_WIDTH = 20;
const WIDTHS = [-NAME_WIDTH, 15, 11, -BAR_WIDTH];
const MAX_DAYS = 14;
const MAX_ROWS = 10;

function summaryRows(stats: Stats): string[] {
  const { views, sheds, followUps, workerCalls, refusals, netUsd } = stats;
  const costs = [
    [counted(followUps, 'follow-up read'), stats.followUpUsd],
    [counted(workerCalls, 'worker call'), stats.workerUsd],
    [counted(refusals, 'refused call'), stats.refusalUsd],
    ['Cache rewrites', stats.rewriteUsd],
    ["shunt's own prompt text", stats.standingUsd],
  ] as const;
  const row = (name: string, amount: string): string => columns([-NAME_WIDTH - 16, 11], [name, amount]);
  return [
    row(`  Text kept out: ${counted(views, 'view')}, ${counted(sheds, 'shed')}`, usd(stats.savedUsd)),
    ...costs.flatMap(([name, cost]) => (cost > 0 ? row(`  ${name}`, usd(-cost)) : [])),
    dim(`  ${'─'.repeat(NAME_WIDTH + 26)}`),
    columns(
      [-NAME_WIDTH + 6, 21, 11],
      [
        bold(netUsd < 0 ? '  Net loss, estimated' : '  Net saving, estimated'),
        `${grouped(stats.keptOutTokens)} tokens`,
        signed(netUsd, usd(netUsd)),
      ],
    ),
  ];
}

type Shown = Pick<Row, 'name' | 'keptOutTokens' | 'netUsd'>;

/** One row that stands for those left out, so that the column still adds up. */
function merged(rows: readonly Row[], name: string): Shown[] {
  const sum = (key: 'keptOutTokens' | 'netUsd'): number => rows.reduce((total, row) => total + row[key], 0);
  return rows.length > 0 ? [{ name, keptOutTokens: sum('keptOutTokens'), netUsd: sum('netUsd') }] : [];
}

function tableRows(title: string, rows: readonly Shown[]): string[] {
  const most = Math.max(...rows.map(({ netUsd }) => Math.abs(netUsd)));
  return [
    bold(columns(WIDTHS, [title, 'tokens kept out', 'net'])),
    ...rows.map(({ name, keptOutTokens, netUsd }) =>
      columns(WIDTHS, [
        `  ${label(name, NAME_WIDTH - 2)}`,
        grouped(keptOutTokens),
        usd(netUsd),
        ` ${bar(netUsd, most, BAR_WIDTH - 1)}`,
      ]),
    ),
  ];
}

/** The rows with the greatest saving or loss. */
function largest(rows: readonly Row[]): Shown[] {
  const rest = rows.toSorted((first, second) => Math.abs(second.netUsd) - Math.abs(first.netUsd)).slice(MAX_ROWS);
  const left = new Set(rest);
  return [...rows.filter((row) => !left.has(row)), ...merged(rest, `${grouped(rest.length)} more`)];
}

function notesOf(stats: Stats): string[] {
  const { ignoredViews, dryRunViews, conversationsWithoutTranscript: blind, tornRecords, offeredUsd } = stats;
  return [
    'Tokens are estimated from bytes, and dollars are at list prices.',
    offeredUsd > 0 && `Offers to shed would have saved ${usd(offeredUsd)}, which is not counted above.`,
    ignoredViews > 0 && `${counted(ignoredViews, 'view')} did not reach the model and saved nothing.`,
    dryRunViews > 0 && `Under dry_run, ${counted(dryRunViews, 'result')} would have been replaced; none was.`,
    blind > 0 && `No transcript for ${counted(blind, 'conversation')}: only the requests that the ledger shows count.`,
    tornRecords > 0 && `${counted(tornRecords, 'torn record')} skipped.`,
    ...stats.troubles.slice(0, 3).map((trouble) => label(trouble, 300)),
    ...priceNotes(stats.unknownModels),
  ].filter((note) => typeof note === 'string');
}

/** The ledger's sums for the terminal. */
export function statsPage(stats: Stats, since: string | undefined): string {
  const { byDay, byProject, byTool, conversations } = stats;
  const span = since ? ` since ${since}` : '';
  const notes = notesOf(stats).flatMap((note) => wrapped(note).map(dim));
  if (byTool.length === 0) {
    const nothing = `shunt has saved and cost nothing${span || ' yet'}. \`shunt replay\` prices your past conversations.`;
    return [...wrapped(nothing), ...(notesOf(stats).length > 1 ? notes : [])].join('\n');
  }
  const earlier = byDay.slice(0, -MAX_DAYS);
  return [
    [`${bold('shunt stats')}  ${counted(conversations, 'conversation')}${span}`],
    summaryRows(stats),
    tableRows('By day', [...merged(earlier, counted(earlier.length, 'earlier day')), ...byDay.slice(-MAX_DAYS)]),
    tableRows('By project', largest(byProject)),
    tableRows('By tool', largest(byTool)),
    notes,
  ]
    .map((rows) => rows.join('\n'))
    .join('\n\n');
}
