import { counted, grouped, usd } from '../../base/text.ts';
import { PASS_REASONS } from '../../report/explanation.ts';
import type { Lever } from '../../report/replay/meter.ts';
import type { Figures, Report, Saving } from '../../report/replay/report.ts';
import { priceNotes } from './notes.ts';
import { bar, bold, columns, dim, label, percent, shareOf, signed, wrapped } from './style.ts';

const BAR_WIDTH = 22;
const WIDTHS = [-26, 10, 7, 11, -BAR_WIDTH];
/** Tools past this many share a row. */
const MAX_TOOLS = 4;

const LEVER_NAMES: Record<Lever, string> = {
  condense: 'Condensing',
  redirect: 'Refusing and delegating',
  shed: 'Shedding',
  offer: 'Offers',
  standing: "shunt's own prompt text",
};

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

function billRows({ bill, baselineUsd }: Figures): string[] {
  const parts = [
    ['Cache reads', bill.cacheReadUsd],
    ['Cache writes', bill.cacheWriteUsd],
    ['Output', bill.outputUsd],
    ['Uncached input', bill.inputUsd],
  ] as const;
  const most = Math.max(...parts.map(([, value]) => value));
  return [
    bold(columns(WIDTHS, ['Where the bill went', usd(baselineUsd)])),
    ...parts.map(([name, value]) =>
      columns(WIDTHS, [
        `  ${name}`,
        usd(value),
        shareOf(value, baselineUsd),
        '',
        ` ${bar(value, most, BAR_WIDTH - 1, false)}`,
      ]),
    ),
  ];
}

function savingRows(report: Report): string[] {
  const { levers, offers, recentModels } = report;
  const most = Math.max(...[report, ...levers, offers].map((each) => Math.abs(each?.netUsd ?? 0)));
  const row = (name: string, saving: Saving, hasBar = true): string =>
    columns(WIDTHS, [
      name,
      usd(saving.netUsd),
      signed(saving.netUsd, percent(saving.netSavingPercent)),
      dim(percent(saving.pessimisticSavingPercent)),
      hasBar ? ` ${bar(saving.netUsd, most, BAR_WIDTH - 1)}` : '',
    ]);
  const toolRows = ({ lever, tools }: Figures['levers'][number]): string[] => {
    const largest = tools.toSorted((first, second) => Math.abs(second.netUsd) - Math.abs(first.netUsd));
    const rest = tools.length > MAX_TOOLS + 1 ? largest.slice(MAX_TOOLS) : [];
    const restOf = (key: keyof Saving | 'count'): number => sumOf(rest.map((tool) => tool[key]));
    const others = {
      tool: 'others',
      count: restOf('count'),
      netUsd: restOf('netUsd'),
      netSavingPercent: restOf('netSavingPercent'),
      pessimisticUsd: restOf('pessimisticUsd'),
      pessimisticSavingPercent: restOf('pessimisticSavingPercent'),
    };
    const shown = [...tools.filter((tool) => !rest.includes(tool)), ...(rest.length > 0 ? [others] : [])];
    return lever === 'standing'
      ? []
      : shown.map((each) => row(`    ${label(each.tool, 14)} ${dim(`×${grouped(each.count)}`)}`, each));
  };
  const onRecent = (saving: Saving | undefined): string[] =>
    saving && recentModels.transcripts > 0 ? [row('    on recent models', saving, false)] : [];
  return [
    bold(columns(WIDTHS, ['Estimated saving', 'net', 'of bill', 'pessimistic'])),
    ...levers.flatMap((lever) => [row(`  ${LEVER_NAMES[lever.lever]}`, lever), ...toolRows(lever)]),
    dim(`  ${'─'.repeat(55)}`),
    row(bold(report.netUsd < 0 ? '  Net loss' : '  Net saving'), report),
    ...onRecent(recentModels),
    ...(offers && report.sheds > 0
      ? ['', row('  Offers to shed would add', offers), ...onRecent(recentModels.offers)]
      : []),
  ];
}

function shares(bytes: Record<string, number>, isShown: (name: string) => boolean, most = 8): string {
  const total = sumOf(Object.values(bytes));
  const shown = Object.entries(bytes).filter(([name, size]) => isShown(name) && size >= total / 200);
  return shown
    .slice(0, most)
    .map(([name, size]) => `${label(name, 24)}\u00a0${shareOf(size, total)}`)
    .join(', ');
}

function factRows(report: Report): string[] {
  const { transcripts, recentModels, largeOutputBytes, editsAfterMap, editsAlreadyOpen, replacedBytes, sheds } = report;
  const isPass = (outcome: string): boolean => Object.hasOwn(PASS_REASONS, outcome);
  const [folded, passed] = [shares(largeOutputBytes, (outcome) => !isPass(outcome)), shares(largeOutputBytes, isPass)];
  const recentNames = recentModels.models.map((model) => label(model.replace('claude-', ''), 30)).join(', ');
  const facts: [string, string | false][] = [
    [
      'Dearer by over 2%',
      `${grouped(report.dearerTranscripts)} of ${counted(transcripts, 'conversation')} (pessimistic: ${grouped(report.pessimisticDearerTranscripts)})`,
    ],
    ['Recent models', recentNames && `${recentNames}: ${counted(recentModels.transcripts, 'conversation')}`],
    ['Result bytes', shares(report.resultBytes, () => true, 4)],
    [
      'Replaced results',
      replacedBytes > 0 && `${shareOf(replacedBytes - report.shownBytes, replacedBytes)} smaller, before follow-up`,
    ],
    ['Large Bash and Grep', [folded, passed && `passed: ${passed}`].filter(Boolean).join('; ')],
    [
      'Edits after a map',
      editsAfterMap > 0 &&
        `${grouped(editsAlreadyOpen)} of ${grouped(editsAfterMap)} (${shareOf(editsAlreadyOpen, editsAfterMap)}) had their text already open`,
    ],
    [
      report.shed === 'ask' ? 'Offers to shed' : 'Sheds',
      sheds > 0 &&
        `${grouped(sheds)}; tool inputs are ${shareOf(report.shedInputBytes, report.shedBytes)} of what goes`,
    ],
  ];
  return facts
    .flatMap(([name, text]) =>
      text
        ? wrapped(text, ' '.repeat(21)).map((row, index) => (index ? row : dim(name.padEnd(21)) + row.trimStart()))
        : [],
    )
    .map((row) => row.replaceAll('\u00a0', ' '));
}

function notesOf(report: Report): string[] {
  const counts = [
    [report.tornRows, 'torn row', 'skipped'],
    [report.otherRows, 'row', 'of other kinds skipped'],
    [report.copiedRequests, 'request', 'in resumed or forked copies counted once'],
    [report.previews, 'saved output', 'known only by a preview and left alone'],
    [report.shuntedResults, 'result', 'already from shunt, so in the bill as recorded'],
    [report.faults, 'result', 'passed after a fault'],
  ] as const;
  return [
    [
      'List prices. The recorded turns are held fixed, so task quality is not measured.',
      ...counts.flatMap(([count, noun, rest]) => (count > 0 ? `${counted(count, noun)} ${rest}.` : [])),
    ].join(' '),
    ...report.unreadable.map((cause) => `Not read: ${label(cause, 300)}`),
    ...priceNotes(Object.keys(report.unknownModels)),
  ];
}

/** A replay's report for the terminal. */
export function replayPage(report: Report): string {
  const { transcripts, requests, mode, shed } = report;
  const subject = `${counted(transcripts, 'conversation')}, ${counted(requests, 'request')}`;
  return [
    [`${bold('shunt replay')}  ${subject}  ${dim(`mode=${mode} shed=${shed}`)}`],
    billRows(report),
    savingRows(report),
    factRows(report),
    notesOf(report).flatMap((note) => wrapped(note).map(dim)),
  ]
    .map((rows) => rows.join('\n'))
    .join('\n\n');
}
