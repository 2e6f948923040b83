import type { Node } from 'web-tree-sitter';
import type { Entry } from './entry.ts';
import type { Source } from './nodes.ts';

export const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Lines that may stand at a declaration's own margin without ending it: braces, labels, comments, directives. */
const MAY_HANG =
  /^([{)\]>#*:@]|\/[/*]|\w+( \w+)?:|(rescue|ensure|else|elif|except|finally|where|private|protected)\b|}.*[{(]$|$)/;

/**
 * Whether a declaration that holds a parse error has its true range. Error recovery can close one early or run it
 * into the next, so the file's indentation has to agree with the parser.
 */
export function isSound({ start, end, kind }: Entry, node: Node, { lines, grammar }: Source): boolean {
  const margin = indentOf(lines[start - 1] ?? '');
  const last = lines[end - 1] ?? '';
  if (start === end)
    return (
      kind !== 'block' && !node.lastChild?.isMissing && !/[{(]\s*$/.test(last) && indentOf(lines[end] ?? '') <= margin
    );
  const isClosed =
    grammar === 'python'
      ? indentOf(lines.slice(end).find((line) => !MAY_HANG.test(line.trim())) ?? '') <= margin
      : indentOf(last) === margin && /^([})\]]|(end|fi|done|esac)\b)/.test(last.trim());
  if (!isClosed) return false;
  // C++ leaves the inside of a namespace unindented.
  if (kind === 'namespace') return true;
  const inside = lines.slice(start - 1, end - 1);
  const opening = inside.findIndex((line) => (grammar === 'python' ? /:\s*$/ : /{/).test(line));
  return inside.slice(Math.max(opening, 0) + 1).every((line) => indentOf(line) > margin || MAY_HANG.test(line.trim()));
}
