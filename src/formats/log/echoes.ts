import { groupBy } from '../sections.ts';
import type { Entry } from './entries.ts';
import { ALARM } from './wording.ts';

/** A compiler's or linter's error: its place, then its message. */
const DIAGNOSTIC = /^(\S{1,300}?(?:\(\d{1,9},\d{1,9}\)|:\d{1,9}:\d{1,9}))(?::| -) (.+)/;
const QUOTED = /(?<!\w)(?:'[^'\n]{0,200}'|"[^"\n]{0,200}"|`[^`\n]{0,200}`)(?!\w)/g;
/** Fewer errors, or a shorter passage, are easier to read again than to look up. */
const MIN_ERRORS = 3;
const MIN_PASSAGE_LINES = 3;
const MIN_PASSAGE_LENGTH = 150;

type Run = [Entry, ...Entry[]];

/** Lines that can fold with nothing lost, since the view has their words already. */
export interface Echoes {
  /** The lines. The first of a repeated passage says which passage. */
  folded: Map<Entry, string | undefined>;
  /** What follows an error that stands for others: their places. */
  notes: Map<Entry, string>;
}

/** Splits entries into runs. `joins` says whether one goes on the run that ends with another. */
function runsOf(entries: readonly Entry[], joins: (entry: Entry, before: Entry) => boolean): Run[] {
  const runs: Run[] = [];
  entries.forEach((entry, index) => {
    const before = entries[index - 1];
    if (before && joins(entry, before)) runs.at(-1)?.push(entry);
    else runs.push([entry]);
  });
  return runs;
}

const textOf = (entries: readonly Entry[]): string => entries.map(({ text }) => text).join('\n');

interface Report {
  run: Run;
  place: string;
  /** The message and the lines under it, but for what they quote. */
  wording: string;
  quoted: string[];
}

function reportOf(run: Run): Report | [] {
  const [head, ...details] = run;
  const [, place, message] = (head.isFailure && !ALARM.test(textOf(run)) && DIAGNOSTIC.exec(head.text)) || [];
  if (!place) return [];
  const text = `${message}\n${textOf(details)}`;
  return { run, place, wording: text.replace(QUOTED, '\0'), quoted: text.match(QUOTED) ?? [] };
}

/** The places of `later`. One that quotes other words than `first` gives them. */
function placesNote(first: Report, later: readonly Report[]): string {
  const varies = first.quoted.map((text, index) => later.some(({ quoted }) => quoted[index] !== text));
  const wordsOf = ({ quoted }: Report): string => quoted.filter((_, index) => varies[index]).join(' ');
  const usual = wordsOf(first);
  const places = later.map((report) =>
    wordsOf(report) === usual ? report.place : `${report.place} ${wordsOf(report)}`,
  );
  return `The same error${usual && `, but for any words given in place of ${usual},`} at: ${places.join('; ')}`;
}

/** One cause often gives the same error in many places. After the first, each needs only its place and its names. */
function foldErrors(shown: readonly Entry[], { folded, notes }: Echoes): void {
  const reports = runsOf(shown, ({ kind, isKnown }) => isKnown && kind === 'detail').flatMap(reportOf);
  for (const [first, ...later] of groupBy(reports, ({ wording }) => wording).values()) {
    if (!first || later.length + 1 < MIN_ERRORS) continue;
    notes.set(first.run.at(-1) ?? first.run[0], placesNote(first, later));
    for (const entry of later.flatMap(({ run }) => run)) folded.set(entry, undefined);
  }
}

/** A passage of a report that is shown above, word for word. A failure's name and the lines under it always stay. */
function foldPassages(shown: readonly Entry[], { folded, notes }: Echoes): void {
  const passages = runsOf(shown, ({ line }, before) => line === before.line + 1);
  const mayFold = (run: Run, index: number): boolean =>
    run.length >= MIN_PASSAGE_LINES &&
    textOf(run).length >= MIN_PASSAGE_LENGTH &&
    !passages[index - 1]?.at(-1)?.isFailure &&
    run.every(({ kind, isFailure }) => !isFailure && (kind === 'error' || kind === 'detail')) &&
    !run.some((entry) => notes.has(entry) || folded.has(entry));
  for (const [first, ...later] of groupBy(passages.filter(mayFold), textOf).values()) {
    const label = `the text of lines ${first?.[0].line}-${first?.at(-1)?.line} again`;
    for (const run of later) for (const entry of run) folded.set(entry, entry === run[0] ? label : undefined);
  }
}

export function findEchoes(shown: Iterable<Entry>): Echoes {
  const entries = [...shown].sort((a, b) => a.line - b.line);
  const echoes: Echoes = { folded: new Map(), notes: new Map() };
  foldErrors(entries, echoes);
  foldPassages(entries, echoes);
  return echoes;
}
