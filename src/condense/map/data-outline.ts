import type { Node } from 'web-tree-sitter';
import { trimBlank } from '../ranges.ts';
import { type Entry, type Outline, oneLine, shortened } from './entry.ts';
import { fieldOf, isComment, lastCodeLine, linesOf, type Source, textOf } from './nodes.ts';
import { isSound } from './soundness.ts';

const MAX_NODE_DEPTH = 24;
const MAX_ROW_LENGTH = 80;
/** No map of a long file has room for the keys inside a short value, and they are most of the walk. */
const LONG_FILE_LINES = 1000;
const SHORT_VALUE_LINES = 20;
/** The keys that say which record this is. */
const NAMING_KEY = /^["']?(name|id|title|key|kind|path|url|uses|type)["']?$/i;

/** An item is named by its naming keys, or else by its first. */
function itemLabel(children: readonly Entry[]): string | undefined {
  const fields = [...children, ...(children.find(({ name }) => name === 'metadata')?.children ?? [])];
  const naming = fields.filter(({ name, kind }) => kind === 'section' && NAMING_KEY.test(name)).slice(0, 2);
  return naming.length > 0 ? naming.map(({ signature }) => signature).join(' … ') : children[0]?.signature;
}

function entriesAt(node: Node, kind: 'section' | 'item', source: Source, depth: number): Entry[] {
  const parsed = linesOf(node);
  const { start } = parsed;
  const isIndented = source.grammar === 'yaml' && parsed.end > start;
  const end = isIndented
    ? (trimBlank({ start, end: lastCodeLine(node, source.lines) }, source.lines)?.end ?? start)
    : parsed.end;
  const key = kind === 'section' ? fieldOf(node, 'key') : undefined;
  const name = key && oneLine(textOf(key, source));
  const isDetail =
    name !== undefined &&
    name !== 'metadata' &&
    end - start < SHORT_VALUE_LINES &&
    source.lines.length > LONG_FILE_LINES;
  const value = end > start && !isDetail && (key ? fieldOf(node, 'value') : node);
  const children = value ? entriesIn(value, source, depth + 1) : [];
  const head = (key ? undefined : itemLabel(children)) ?? textOf(node, source).split('\n', 1)[0] ?? '';
  const signature = shortened(oneLine(head), MAX_ROW_LENGTH);
  const entry = { kind, start, end, children, signature, name: name ?? signature };
  // The parser makes up an empty item after a trailing comma.
  if (!signature) return [];
  return source.hasErrors && !isSound(entry, node.hasError, source) ? children : [entry];
}

function entriesIn(parent: Node, source: Source, depth: number): Entry[] {
  if (depth > MAX_NODE_DEPTH) return [];
  const isList = parent.type === 'array';
  return parent.namedChildren.flatMap((node) => {
    const role = isList && !isComment(node) && !node.isError ? 'item' : source.roles.get(node.type);
    return role === 'section' || role === 'item'
      ? entriesAt(node, role, source, depth)
      : entriesIn(node, source, depth + 1);
  });
}

/** The keys and list items of a JSON or YAML file. */
export function outlineData(root: Node, source: Source): Outline {
  const documents = entriesIn(root, source, 0);
  const only = documents.length === 1 && documents[0]?.kind === 'item' ? documents[0] : undefined;
  return { entries: only?.children ?? documents, imports: [], hasErrors: source.hasErrors };
}
