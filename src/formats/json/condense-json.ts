import { byteLength, counted } from '../../base/text.ts';
import type { Part, Row } from '../draft.ts';
import { rowBytes } from '../sections.ts';
import { type Folding, showItems } from './fold.ts';
import { layOut } from './layout.ts';
import { parseDocuments, type Value } from './parse.ts';

const MAX_LENGTH = 4_000_000;
/** The share of the text that may be something else, such as headings, headers or a warning. */
const MAX_OTHER_SHARE = 0.25;
/** Below this the view would be little more than the same JSON with less white space. */
const MIN_FOLDED_SHARE = 0.2;
const MAX_NAMED_FIELDS = 24;

function piecesOf(text: string): (Value | string)[] | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const pieces = parseDocuments(text);
  const otherLength = pieces.reduce((sum, piece) => sum + (typeof piece === 'string' ? piece.length + 1 : 0), 0);
  return otherLength < text.length * MAX_OTHER_SHARE ? pieces : undefined;
}

/** Whether the text is mostly JSON objects or arrays: one, one a line, or pages end to end. */
export const isJson = (text: string): boolean => piecesOf(text) !== undefined;

function legend(title: string, names: readonly string[]): Row[] {
  const more = names.length > MAX_NAMED_FIELDS ? ` and ${names.length - MAX_NAMED_FIELDS} more` : '';
  return names.length > 0
    ? [{ kind: 'note', text: `${title}: ${names.slice(0, MAX_NAMED_FIELDS).join(', ')}${more}` }]
    : [];
}

/** Folds boilerplate, repeats and long uniform arrays. The part's lines are the text laid out a member to a line. */
export function condenseJson(text: string): Part | undefined {
  const pieces = piecesOf(text);
  const lines = pieces && layOut(pieces);
  if (!pieces || !lines) return undefined;

  const folding: Folding = { lines, rows: [], boilerplate: new Set(), constants: new Set(), shown: new Map() };
  let documents: Value[] = [];
  let line = 0;
  for (const piece of [...pieces, '']) {
    line = typeof piece === 'string' ? line + 1 : piece.end;
    if (typeof piece !== 'string') documents.push(piece);
    else {
      showItems(folding, documents, 0);
      documents = [];
      if (piece.trim()) folding.rows.push({ kind: 'open', line });
    }
  }

  const shownLength = rowBytes(folding.rows, lines);
  // A view halves the indentation.
  const wholeLength = lines.reduce((sum, one) => sum + (byteLength(one) + byteLength(one.trimStart())) / 2 + 1, 0);
  if (shownLength > wholeLength * (1 - MIN_FOLDED_SHARE)) return undefined;
  const boilerplate = new Set(
    [...folding.boilerplate].map((name) =>
      name.endsWith('_url') ? '*_url' : name === 'reactions' ? 'empty reactions' : name,
    ),
  );
  const rows = [
    ...legend('Left out as boilerplate', [...boilerplate]),
    ...legend('Left out after the first item of a list, where all its items agree', [...folding.constants]),
    ...folding.rows,
  ];
  const documentCount = pieces.filter((piece) => typeof piece !== 'string').length;
  const summary = `${counted(documentCount, 'JSON document')}, boilerplate and repeats folded, prose whole`;
  return { draft: { format: 'json', summary, rows }, lines };
}
