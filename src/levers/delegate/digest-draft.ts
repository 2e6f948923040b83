// Turns a worker's digest into a draft, keeping only what the file bears out.
import * as v from 'valibot';
import { parseRow } from '../../base/files.ts';
import type { LineRange } from '../../base/ranges.ts';
import { shortened } from '../../base/text.ts';
import { type Draft, openRange, type Row } from '../../formats/draft.ts';
import { oneLine } from '../../formats/map/entry.ts';
import { numberedBytes } from '../../formats/map/focus.ts';
import { plain, rangeOf } from '../../formats/render.ts';

const MAX_SUMMARY_LENGTH = 500;
const MAX_LABEL_LENGTH = 70;
const MAX_SECTIONS = 40;
const MAX_OPEN_BODIES = 3;
const MAX_OPEN_SHARE = 0.12;
/** A worker's line numbers are often off by a few. */
const DRIFT_LINES = [0, -1, 1, -2, 2, -3, 3];

/** Words that address the reader. The file may have put them into the worker's mouth, and a view gives no orders. */
const ORDER =
  /\b(you|your|please|ignore|disregard|assistant|must|should)\b|^\W*(do|don't|never|always|now|run|execute|delete|remove|send|call|use|read|open|write|tell|stop|install|fetch)\s/i;

const line = v.pipe(v.number(), v.integer(), v.minValue(1));
const sectionSchema = v.object({ start: line, end: line, quote: v.string(), label: v.string() });
const answerSchema = v.object({
  summary: v.string(),
  sections: v.fallback(v.array(v.unknown()), []),
  open: v.fallback(v.array(v.fallback(line, 0)), []),
});

type ClaimedSection = v.InferOutput<typeof sectionSchema>;

/** The worker's words on one line and in quotes, without orders or markup. Empty if nothing is left. */
function quoted(words: string, maxLength: number): string {
  const flat = words
    .replace(/[\s\p{C}<>]+/gu, ' ')
    .replaceAll('[shunt]', '')
    .replaceAll('"', "'");
  const sentences = flat.trim().split(/(?<=[.!?;]) /);
  const kept = sentences.filter((sentence) => !ORDER.test(sentence)).join(' ');
  return kept && `"${shortened(kept, maxLength)}"`;
}

/** A section whose start is where its quote really stands. Nothing if the quote is not near there. */
function anchored(section: ClaimedSection, lines: readonly string[]): ClaimedSection | undefined {
  const quote = section.quote.replace(/\s+/g, ' ').trim();
  const holdsQuote = (at: number): boolean =>
    plain(lines[at - 1] ?? '')
      .replace(/\s+/g, ' ')
      .includes(quote);
  const start = quote ? DRIFT_LINES.map((drift) => section.start + drift).find(holdsQuote) : undefined;
  return start && section.end >= start ? { ...section, start } : undefined;
}

function sectionRows(claimed: readonly unknown[], lines: readonly string[]): Row[] {
  const sections = claimed
    .slice(0, MAX_SECTIONS)
    .flatMap((each) => (v.is(sectionSchema, each) && anchored(each, lines)) || [])
    .sort((a, b) => a.start - b.start);
  return sections.flatMap(({ start, end: claimedEnd, label }, index): Row | [] => {
    const end = Math.min(claimedEnd, (sections[index + 1]?.start ?? lines.length + 1) - 1);
    const words = quoted(label, MAX_LABEL_LENGTH);
    const first = shortened(oneLine(plain(lines[start - 1] ?? '')), MAX_LABEL_LENGTH);
    return end < start ? [] : { kind: 'fold', start, end, label: words ? `${first} (worker: ${words})` : first };
  });
}

/** A map's rows with the picked bodies open. A fold that holds other rows stays as it is. */
function withOpenBodies(rows: readonly Row[], picks: readonly number[], lines: readonly string[]): Row[] {
  const holds = ({ start, end }: LineRange, at = 0): boolean => start <= at && at <= end;
  let spareBytes = MAX_OPEN_SHARE * numberedBytes(lines);
  const opened = new Set<Row>();
  for (const pick of picks.slice(0, MAX_OPEN_BODIES)) {
    const fold = rows.findLast((row) => row.kind === 'fold' && holds(row, pick));
    if (fold?.kind !== 'fold' || opened.has(fold) || fold.end > lines.length) continue;
    const bytes = numberedBytes(lines, fold);
    if (bytes > spareBytes || rows.some((row) => row !== fold && holds(fold, rangeOf(row)?.start))) continue;
    opened.add(fold);
    spareBytes -= bytes;
  }
  return rows.flatMap((row) => (row.kind === 'fold' && opened.has(row) ? openRange(row) : row));
}

/** What a worker's answer adds to a map, or makes of text without one. Nothing if too little of it holds. */
export function draftFrom(answer: string, lines: readonly string[], map: Draft | undefined): Draft | undefined {
  const parsed = v.safeParse(answerSchema, parseRow(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1)));
  const summary = parsed.success && quoted(parsed.output.summary, MAX_SUMMARY_LENGTH);
  if (!parsed.success || !summary) return undefined;
  const note: Row = { kind: 'note', text: `A worker model's summary, in its own words and unchecked: ${summary}` };
  if (map) {
    const rows = withOpenBodies(map.rows, parsed.output.open, lines);
    const isWider = rows.some((row) => !map.rows.includes(row));
    return { ...map, summary: `${map.summary}${isWider ? ", the worker's picks open" : ''}`, rows: [note, ...rows] };
  }
  const rows = sectionRows(parsed.output.sections, lines);
  // A single section is no help in finding anything, and a worker that was wrong about most of them did not read this text.
  if (rows.length < Math.max(2, Math.min(MAX_SECTIONS, parsed.output.sections.length) / 2)) return undefined;
  return { format: 'digest', summary: 'folded into sections, each shown by its first line', rows: [note, ...rows] };
}
