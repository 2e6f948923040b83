import { groupBy } from '../sections.ts';
import { holdsProse, isResource } from './fields.ts';
import { isContainer, nameOf, type Value } from './parse.ts';

const MIN_UNIFORM_ITEMS = 101;
const HEAD_ITEMS = 3;
/** Where databases put rows. */
const ROWS_NAME = /^(?:rows|records|recordset)$/i;
/** Where many things put an answer, which is rows if it is flat. */
const ANSWER_NAME = /^(?:|results?|data|values?)$/i;
/** A field with more values than this tells items apart; one with fewer sorts them into kinds. */
const MAX_KINDS = 6;
const RARE_SHARE = 0.1;
const MAX_PATH_LENGTH = 80;
const ADDRESS_PATH = /^\.(?:id|node_id)$|(?:url|href|self)$/i;

function shapeOf(value: Value): string {
  if (value.token === '{') return value.children.map((member) => member.key).join();
  return /^[-\d]/.test(value.token) ? '0' : value.token.charAt(0);
}

/** Whether items differ in their words, and not only in numbers and ids. */
function hasOwnWords(items: readonly Value[]): boolean {
  const wordsOf = ({ token }: Value): string => token.replace(/[\da-f-]{8,}|[\d.-]+/gi, '');
  return new Set(items.map((item) => [item, ...item.children].map(wordsOf).join())).size > items.length / 4;
}

/** Whether items hold an object, which no query's rows do, and are told apart by nothing but an id and links. */
function areCopies(items: readonly Value[]): boolean {
  if (!items.every(({ children }) => children.some(({ token }) => token === '{'))) return false;
  const scalars = items.flatMap((item) => scalarsOf(item, item, ''));
  return [...groupBy(scalars, ({ path }) => path)].every(
    ([path, field]) =>
      ADDRESS_PATH.test(path) ||
      (field.every(({ token }) => token !== '[' && token !== '{') &&
        new Set(field.map(({ token }) => token)).size <= MAX_KINDS),
  );
}

function isRows(array: Value, isAlone: boolean): boolean {
  const items = array.children;
  if (ROWS_NAME.test(nameOf(array))) return true;
  if (areCopies(items)) return false;
  if (items.some(isResource)) return true;
  const isVector = items.every(({ token }) => /^-?\d/.test(token)) && items.some(({ token }) => token.includes('.'));
  const isFlat = items.every(({ children }) => children.filter(isContainer).length <= children.length / 3);
  if (isVector || !isFlat) return false;
  return ANSWER_NAME.test(nameOf(array)) || ((isAlone || items.some(isContainer)) && hasOwnWords(items));
}

/** Each scalar of an item, under its path in the item. */
function scalarsOf(item: Value, value: Value, path: string): { item: Value; path: string; token: string }[] {
  if (value.token === '{' && path.length < MAX_PATH_LENGTH)
    return value.children.flatMap((member) => scalarsOf(item, member, `${path}.${nameOf(member).slice(0, 40)}`));
  return [{ item, path, token: value.token === '[' && value.children.length === 0 ? '[]' : value.token }];
}

/**
 * The items to show of a long array whose items are alike: the first few, the last, and any with a rare
 * shape or value, such as the one failure among passes. Nothing for an array that should stay whole.
 * `isAlone` says that the document holds little else.
 */
export function samplesOf(array: Value, isAlone: boolean): Set<Value> | undefined {
  const items = array.children;
  if (array.token !== '[' || items.length < MIN_UNIFORM_ITEMS || isRows(array, isAlone)) return undefined;
  const samples = new Set([...items.slice(0, HEAD_ITEMS), ...items.slice(-1), ...items.filter(holdsProse)]);
  const keepRare = (kinds: Iterable<Value[]>): void => {
    for (const kind of kinds) if (kind.length <= items.length * RARE_SHARE) for (const item of kind) samples.add(item);
  };
  keepRare(groupBy(items, shapeOf).values());
  const scalars = items.flatMap((item) => scalarsOf(item, item, ''));
  for (const [path, field] of groupBy(scalars, (scalar) => scalar.path)) {
    const kinds = [...groupBy(field, (scalar) => scalar.token)];
    if (kinds.length > MAX_KINDS && !/(?:status|state|conclusion|code)$/i.test(path)) continue;
    keepRare(kinds.map(([, kind]) => kind.map((scalar) => scalar.item)));
    for (const [token, kind] of kinds) {
      if (/^"(?:fail|error|timed?_?out)/i.test(token)) for (const { item } of kind) samples.add(item);
      else if (kind[0]) samples.add(kind[0].item);
    }
  }
  return samples.size <= items.length / 2 ? samples : undefined;
}
