import { isContainer, type Value } from './parse.ts';

/** Deep nesting can make a layout many times longer than its text. */
const MAX_LAYOUT_LENGTH = 16_000_000;
const MAX_LAYOUT_LINES = 300_000;

/**
 * Lays documents out as `jq` does, a member to a line, changing only white space, and records each value's
 * lines. JSON that came laid out that way keeps its own lines. Nothing, if the layout would be too long.
 */
export function layOut(pieces: readonly (Value | string)[]): string[] | undefined {
  const lines: string[] = [];
  let length = 0;
  const isTooLong = (): boolean => length > MAX_LAYOUT_LENGTH || lines.length > MAX_LAYOUT_LINES;
  const add = (line: string): number => {
    length += line.length + 1;
    return lines.push(line);
  };
  const write = (value: Value, indent: string, comma: string): void => {
    if (isTooLong()) return;
    const opening = `${indent}${value.key ? `${value.key}: ` : ''}${value.token}`;
    const closing = `${isContainer(value) ? (value.token === '{' ? '}' : ']') : ''}${comma}`;
    if (value.children.length === 0) {
      value.start = add(opening + closing);
      value.end = value.start;
      return;
    }
    value.start = add(opening);
    const inner = `${indent}  `;
    for (const child of value.children) write(child, inner, child === value.children.at(-1) ? '' : ',');
    value.end = add(indent + closing);
  };
  for (const piece of pieces) {
    if (typeof piece === 'string') add(piece);
    else write(piece, '', '');
  }
  return isTooLong() ? undefined : lines;
}
