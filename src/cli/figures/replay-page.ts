// The page of `shunt replay`.
import { cliPath } from '../../base/plugin.ts';
import { largestFirst, sum } from '../../base/sums.ts';
import { counted, grouped, quote, usd } from '../../base/text.ts';
import type { Lever } from '../../cost/meter.ts';
import type { Advice } from '../../report/replay/advice.ts';
import type { ReplayReport } from '../../report/replay/replay.ts';
import type { Figures, Saving } from '../../report/replay/totals.ts';
import {
  bar,
  bold,
  columns,
  dim,
  fact,
  label,
  PART_NAMES,
  page,
  percent,
  priceNotes,
  shareOf,
  signed,
} from './style.ts';

const BAR_WIDTH = 16;
const WIDTHS = [-36, 10, 6, 12];
const MAX_ADVICE = 3;
/** A change that saves a smaller share of the bill is not worth the user's time. */
const MIN_ADVICE_SHARE = 0.001;

function billRows({ carried, baselineUsd }: Figures): string[] {
  const parts = largestFirst(Object.entries<number>({ ...carried }));
  const widths = [...WIDTHS.slice(0, 3), -BAR_WIDTH];
  return [
    bold(columns(widths, ['What the bill paid for', usd(baselineUsd)])),
    ...parts
      .filter(([, value]) => value > 0)
      .map(([part, value]) =>
        columns(widths, [
          `  ${PART_NAMES[part]}`,
          usd(value),
          shareOf(value, baselineUsd),
          ` ${bar(value, parts[0]?.[1] ?? 0, BAR_WIDTH - 1, false)}`,
        ]),
      ),
  ];
}

const summariesOf = (count: number): string => counted(count, 'summary', 'summaries');

function leverName({ lever, tools }: Figures['levers'][number], { sheds, summaries, shed }: ReplayReport): string {
  const count = sum(tools, (tool) => tool.count);
  const names: Partial<Record<Lever, string>> = {
    shed: shed === 'ask' ? 'The carry' : `${counted(sheds - summaries, 'prune')}, ${summariesOf(summaries)}`,
    lean: 'Deferred tools',
    condense: counted(count, 'condensed result'),
    redirect: counted(count, 'delegated read'),
  };
  return names[lever] ?? "shunt's own prompt text";
}

function savingRows(report: ReplayReport): string[] {
  const { levers, offers, recentModels, transcripts, todaysHost, freeReads, window } = report;
  const row = (name: string, { netUsd, netSavingPercent, pessimisticSavingPercent }: Partial<Saving>): string =>
    columns(WIDTHS, [
      name,
      usd(netUsd ?? 0),
      signed(netUsd ?? 0, percent(netSavingPercent ?? 0)),
      pessimisticSavingPercent === undefined ? '' : dim(percent(pessimisticSavingPercent)),
    ]);
  const isMixed = recentModels.transcripts > 0 && recentModels.transcripts < transcripts;
  return [
    bold(columns(WIDTHS, ['What shunt saves of it', '', '', 'pessimistic'])),
    ...levers.map((lever) => row(`  ${leverName(lever, report)}`, lever)),
    row(bold(report.netUsd < 0 ? '  Net loss' : '  Net saving'), report),
    ...(isMixed ? [row('    on recent models', recentModels)] : []),
    row("    against today's Claude Code", todaysHost),
    row('    if cache reads were free', freeReads),
    ...(offers && report.sheds > 0 ? [row(`  ${counted(report.sheds, 'offer')} to shed would add`, offers)] : []),
    '',
    row(`  /autocompact 200k: ${summariesOf(window.summaries)}`, window),
    `  Cheaper with shunt: ${grouped(report.cheaperTranscripts)} of ${counted(transcripts, 'conversation')}. Dearer by over 5%: ${grouped(report.muchDearerTranscripts)}.`,
  ];
}

function adviceText({ change, names = [], count = 0 }: Advice): string {
  const shown = names.slice(0, 3).map((name) => label(name, 30));
  return {
    'hour-cache': 'Set "promptCacheTtl": "1h" in settings.json, so that the cache outlasts your pauses',
    'five-minute-cache': 'Set "promptCacheTtl": "5m" in settings.json: the one-hour cache cost more than it saved',
    'model-switches': `Choose the model at the start: ${counted(count, 'switch', 'switches')} broke the cache`,
    'unused-skills': `Turn off ${counted(names.length, 'skill')} that you never used (/skills): ${shown.join(', ')}${names.length > shown.length ? ' and others' : ''}`,
    'unused-server': `Turn off the MCP server ${shown[0]}, which you never used (/mcp)`,
  }[change];
}

function adviceRows({ advice, baselineUsd }: ReplayReport): string[] {
  const shown = advice.filter(({ savingUsd }) => savingUsd >= MIN_ADVICE_SHARE * baselineUsd).slice(0, MAX_ADVICE);
  if (shown.length === 0) return [];
  return [
    bold('What changes of your own would have saved, each by itself'),
    ...shown.flatMap((each) => fact(usd(each.savingUsd), adviceText(each))),
  ];
}

function notesOf(report: ReplayReport): string[] {
  const { tornRows, shuntedResults, faults, filesLeft } = report;
  return [
    'List prices. The recorded turns are held fixed, so the quality of the work is not measured.',
    filesLeft > 0 &&
      `There was no time here for the oldest ${counted(filesLeft, 'transcript')}. For all of them, run this in a terminal: node ${quote(cliPath)} replay`,
    shuntedResults > 0 && 'shunt already ran in some of these. Its stats count what it saved there.',
    tornRows > 0 && `${counted(tornRows, 'torn row')} skipped.`,
    faults > 0 && `${counted(faults, 'result')} passed after a fault.`,
    ...report.unreadable.map((cause) => `Not read: ${label(cause, 300)}`),
    ...priceNotes(Object.keys(report.unknownModels)),
  ].filter((note) => typeof note === 'string');
}

export function replayPage(report: ReplayReport): string {
  const { transcripts, requests, mode, shed } = report;
  const subject = `${counted(transcripts, 'conversation')}, ${counted(requests, 'request')}`;
  const title = `${bold(subject)}  ${dim(`mode=${mode} shed=${shed}`)}`;
  return page([[title], billRows(report), savingRows(report), adviceRows(report)], notesOf(report));
}
