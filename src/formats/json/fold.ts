import { counted } from '../../base/text.ts';
import type { Row } from '../draft.ts';
import { groupBy } from '../sections.ts';
import { holdsProse, isBlob, isBoilerplate, isIdentity, isResource } from './fields.ts';
import { nameOf, type Value } from './parse.ts';
import { samplesOf } from './uniform.ts';

/** A shorter object costs less than the row that would name its twin. */
const MIN_REPEAT_LENGTH = 55;
/** A review comment is about the last lines of its `diff_hunk`. */
const HUNK_TAIL_LENGTH = 200;
const BLOB_HEAD_LENGTH = 40;
const MIN_ITEMS_FOR_CONSTANTS = 3;
/** A document with this few fields only wraps its list. */
const MAX_WRAPPER_FIELDS = 3;
/** Comparing copies a value's text once for each level above it, so it stops here. */
const MAX_COMPARED_DEPTH = 8;

/** What a walk over the documents builds up. */
export interface Folding {
  lines: readonly string[];
  rows: Row[];
  /** The names of fields left out as boilerplate, and as equal to the first item's. */
  boilerplate: Set<string>;
  constants: Set<string>;
  /** Objects shown so far, by their content. */
  shown: Map<string, Value>;
}

interface Place {
  depth: number;
  /** The count of fields left out of the item that the value is part of. */
  omitted: { count: number };
  isAlone?: boolean;
}

/** A value's text without its boilerplate, so that objects which differ only there count as repeats. */
function contentOf(value: Value): string {
  if (value.children.length === 0) return value.token;
  const kept = isResource(value) ? value.children.filter((member) => !isBoilerplate(member, false)) : value.children;
  return `${value.token}${kept.map((child) => `${child.key ?? ''}${contentOf(child)}`).join()}}`;
}

/** Names of the fields that every one of several resources has, with one value. */
function constantsOf(items: readonly Value[]): Set<string | undefined> {
  if (items.length < MIN_ITEMS_FOR_CONSTANTS || !items.every(isResource)) return new Set();
  const members = items.flatMap((item) => item.children.filter((member) => !isIdentity(member) && !holdsProse(member)));
  const isConstant = (same: Value[]): boolean =>
    same.length === items.length && new Set(same.map(contentOf)).size === 1;
  return new Set(
    [...groupBy(members, (member) => member.key)].filter(([, same]) => isConstant(same)).map(([key]) => key),
  );
}

/** A line with one space for each level and no number: in JSON, numbers would cost as much as the values. */
function showLine({ lines, rows }: Folding, line: number, depth: number): void {
  rows.push({ kind: 'excerpt', line, from: depth * 2, to: lines[line - 1]?.length ?? 0, prefix: ' '.repeat(depth) });
}

function showScalar(folding: Folding, value: Value, depth: number): void {
  const { start: line, key, token } = value;
  const lead = `${' '.repeat(depth)}${line}\t`;
  const tokenFrom = depth * 2 + (key ? key.length + 2 : 0);
  if (isBlob(value)) {
    folding.rows.push({ kind: 'excerpt', line, from: depth * 2, to: tokenFrom + BLOB_HEAD_LENGTH, prefix: lead });
  } else if (nameOf(value) === 'diff_hunk' && token.length > HUNK_TAIL_LENGTH * 1.5) {
    const earliest = token.length - HUNK_TAIL_LENGTH;
    const from = tokenFrom + Math.max(earliest, token.indexOf('\\n', earliest));
    folding.rows.push({
      kind: 'excerpt',
      line,
      from,
      to: folding.lines[line - 1]?.length ?? 0,
      prefix: `${lead}${key}: …`,
    });
  } else showLine(folding, line, depth);
}

/** Folds a member whose content has been shown before. */
function foldRepeat(folding: Folding, value: Value, depth: number): boolean {
  const content = contentOf(value);
  if (content.length < MIN_REPEAT_LENGTH) return false;
  const twin = folding.shown.get(content);
  if (!twin) {
    folding.shown.set(content, value);
    return false;
  }
  const name = value.children.find((member) => /^(?:login|username|full_name|name)$/.test(nameOf(member)));
  const label = `${value.key}: as ${twin.start}-${twin.end}${name?.token[0] === '"' ? `, ${name.key}: ${name.token}` : ''}`;
  folding.rows.push({ kind: 'fold', start: value.start, end: value.end, label, depth });
  return true;
}

function showObject(folding: Folding, value: Value, place: Place, constants?: ReadonlySet<string | undefined>): void {
  const { depth } = place;
  const isItem = value.key === undefined;
  const omitted = isItem ? { count: 0 } : place.omitted;
  const openingIndex = folding.rows.length;
  showLine(folding, value.start, depth);
  const hasBoilerplate = isResource(value);
  for (const member of value.children) {
    if (hasBoilerplate && isBoilerplate(member, isItem)) folding.boilerplate.add(nameOf(member));
    else if (constants?.has(member.key)) folding.constants.add(nameOf(member));
    else {
      showValue(folding, member, {
        depth: depth + 1,
        omitted,
        isAlone: depth === 0 && value.children.length <= MAX_WRAPPER_FIELDS,
      });
      continue;
    }
    omitted.count++;
  }
  showLine(folding, value.end, depth);
  if (!isItem || omitted.count === 0) return;
  // One mark for the item: a mark for each of its gaps would outweigh the fields that they stand for.
  const label = `{ ${counted(omitted.count, 'field')} left out`;
  folding.rows[openingIndex] = { kind: 'fold', start: value.start, end: value.end, label, depth };
}

function showValue(folding: Folding, value: Value, place: Place): void {
  const { depth } = place;
  if (value.children.length === 0) showScalar(folding, value, depth);
  else if (value.key && depth <= MAX_COMPARED_DEPTH && foldRepeat(folding, value, depth)) return;
  else if (value.token === '{') showObject(folding, value, place);
  else {
    const samples = samplesOf(value, place.isAlone === true);
    showLine(folding, value.start, depth);
    showItems(folding, value.children, depth + 1, samples);
    showLine(folding, value.end, depth);
  }
}

/** Shows the items of an array, or documents in a row; given `samples`, only those. */
export function showItems(
  folding: Folding,
  items: readonly Value[],
  depth: number,
  samples?: ReadonlySet<Value>,
): void {
  const constants = constantsOf(depth <= MAX_COMPARED_DEPTH ? items : []);
  let skipped = 0;
  items.forEach((item, index) => {
    if (samples && !samples.has(item)) {
      skipped++;
      if (!samples.has(items[index + 1] ?? item)) return;
      const first = items[index + 1 - skipped] ?? item;
      const label = `… ${counted(skipped, 'similar item')}, of ${counted(items.length, 'item')} in all`;
      folding.rows.push({ kind: 'fold', start: first.start, end: item.end, label, depth });
      skipped = 0;
      return;
    }
    const place = { depth, omitted: { count: 0 } };
    if (index > 0 && constants.size > 0) showObject(folding, item, place, constants);
    else showValue(folding, item, place);
  });
}
