// Maps a file of records (CSV, TSV or JSON Lines) by its first few and their count.

import Papa from 'papaparse';
import { type LineRange, trimBlank } from '../../base/ranges.ts';
import { counted } from '../../base/text.ts';
import type { Draft, Row } from '../draft.ts';
import type { Page } from './outline.ts';

const SHOWN_RECORDS = 5;
const SAMPLED_RECORDS = 50;
const MAX_TITLE_LINES = 12;
const MAX_HEADER_LENGTH = 1200;
const MAX_SHOWN_LENGTH = 240;
const MAX_SHOWN_LINES_A_RECORD = 4;

interface TableRecord extends LineRange {
  cells: number;
  filledCells: number;
  isMalformed: boolean;
}

/** The records that hold anything, with their lines. A quoted cell may span several. */
function recordsOf(lines: readonly string[], delimiter: string, preview = 0): TableRecord[] {
  const records: TableRecord[] = [];
  let start = 1;
  Papa.parse<string[]>(lines.join('\n'), {
    delimiter,
    newline: '\n',
    preview,
    step: ({ data, errors }) => {
      const end = data.reduce((line, cell) => (cell.includes('\n') ? line + cell.split('\n').length - 1 : line), start);
      const filledCells = data.filter((cell) => cell.trim()).length;
      if (filledCells > 0)
        records.push({ start, end, cells: data.length, filledCells, isMalformed: errors.length > 0 });
      start = end + 1;
    },
  });
  return records;
}

/** The separator that splits the most records alike, and their width. A title line misleads Papa's own guess. */
function shapeOf(lines: readonly string[]): { delimiter: string; columns: number } {
  let best = { delimiter: ',', columns: 1, votes: 0 };
  for (const delimiter of ['\t', ';', ',', '|']) {
    const widths = recordsOf(lines.slice(0, 10 * SAMPLED_RECORDS), delimiter, SAMPLED_RECORDS).map(
      ({ cells }) => cells,
    );
    for (const columns of new Set(widths)) {
      const votes = widths.filter((width) => width === columns).length;
      if (columns > 1 && votes > Math.max(best.votes, widths.length / 4)) best = { delimiter, columns, votes };
    }
  }
  return best;
}

function shownRows({ start, end }: LineRange, lines: readonly string[], maxLength: number, maxLines: number): Row[] {
  return lines.slice(start - 1, Math.min(end, start - 1 + maxLines)).flatMap((text, index): Row[] => {
    const line = start + index;
    if (!text.trim()) return [];
    return [text.length > maxLength ? { kind: 'excerpt', line, from: 0, to: maxLength } : { kind: 'open', line }];
  });
}

/** The first records as they are, and one fold for the rest of the page. */
function sampleRows(records: readonly LineRange[], lines: readonly string[], noun: string): Row[] {
  const rows = records
    .slice(0, SHOWN_RECORDS)
    .flatMap((record) => shownRows(record, lines, MAX_SHOWN_LENGTH, MAX_SHOWN_LINES_A_RECORD));
  const rest = trimBlank({ start: records[SHOWN_RECORDS]?.start ?? lines.length + 1, end: lines.length }, lines);
  return rest
    ? [...rows, { kind: 'fold', ...rest, label: counted(records.length - SHOWN_RECORDS, `more ${noun}`) }]
    : rows;
}

/** A CSV or TSV file: any title, the header, the first rows and the count. Nothing if broken quoting hides the count. */
export function mapTable({ lines, totalLines }: Page): Draft | undefined {
  const isWhole = totalLines <= lines.length;
  const { delimiter, columns } = shapeOf(lines);
  const records = recordsOf(lines, delimiter);
  // A page may end inside a quoted cell.
  if (
    records.some(
      ({ isMalformed, start, end }) => isMalformed && end > start && (isWhole || end - start > SAMPLED_RECORDS),
    )
  )
    return undefined;
  // A spreadsheet pads a title with empty cells to the table's width.
  const isHeader = ({ cells, filledCells, start }: TableRecord): boolean =>
    start <= MAX_TITLE_LINES && cells >= columns && filledCells > columns / 2;
  const [header, ...body] = records.slice(Math.max(records.findIndex(isHeader), 0));
  if (!header || body.length <= SHOWN_RECORDS) return undefined;
  const head = shownRows({ start: 1, end: header.end }, lines, MAX_HEADER_LENGTH, 2 * MAX_TITLE_LINES);
  return {
    format: 'map',
    summary: `${counted(body.length, 'row')} of ${counted(columns, 'column')} below line ${header.end}${isWhole ? '' : ' on this page'}`,
    rows: [...head, ...sampleRows(body, lines, 'row')],
  };
}

/** A JSON Lines file: the first records and the count. */
export function mapJsonLines({ lines, totalLines }: Page): Draft | undefined {
  const isWhole = totalLines <= lines.length;
  const filled = lines.flatMap((text, index) =>
    text.trim() ? { text: text.trim(), start: index + 1, end: index + 1 } : [],
  );
  // Pretty-printed values under this extension have more lines than records.
  const isPretty = filled.some(({ text }) => text === '{' || text === '[');
  if (isPretty || filled.length <= SHOWN_RECORDS) return undefined;
  const summary = `${counted(filled.length, 'record')}${isWhole ? '' : ' on this page'}`;
  return { format: 'map', summary, rows: sampleRows(filled, lines, 'record') };
}
