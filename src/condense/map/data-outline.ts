import type { Node } from 'web-tree-sitter';
import { type Entry, lineCount, type Outline, oneLine, shortened } from './entry.ts';
import { fieldOf, lastCodeLine, linesOf, type Source, textOf } from './nodes.ts';

const MAX_NODE_DEPTH = 24;
const MAX_ROW_LENGTH = 80;
/** The keys that say which record this is. */
const NAMING_KEY = /^["']?(name|id|title|key|kind|path|url|uses|type)["']?$/i;

/** An item is named by the line of its naming key, or else by its first line that says anything. */
function itemLabel({ start, end, children }: Omit<Entry, 'name' | 'signature'>, lines: readonly string[]): string {
  const fields = [...children, ...(children.find(({ name }) => name === 'metadata')?.children ?? [])];
  const naming = fields.filter(({ name }) => NAMING_KEY.test(name)).slice(0, 2);
  if (naming.length > 0) return naming.map(({ signature }) => signature).join(' … ');
  return (
    children[0]?.signature ?? lines.slice(start - 1, end).find((line) => /\w/.test(line)) ?? lines[start - 1] ?? ''
  );
}

function entryOf(node: Node, kind: 'section' | 'item', source: Source, depth: number): Entry {
  const { start, end: parsedEnd } = linesOf(node);
  const end = source.grammar === 'yaml' && parsedEnd > start ? lastCodeLine(node) : parsedEnd;
  const value = kind === 'section' ? fieldOf(node, 'value') : node;
  const children = value && lineCount({ start, end }) > 1 ? entriesIn(value, source, depth + 1) : [];
  const key = fieldOf(node, 'key');
  const head = key ? textOf(node, source).split('\n', 1)[0] : itemLabel({ kind, start, end, children }, source.lines);
  const signature = shortened(oneLine(head ?? ''), MAX_ROW_LENGTH);
  return { kind, start, end, children, signature, name: key ? oneLine(textOf(key, source)) : signature };
}

function entriesIn(parent: Node, source: Source, depth: number): Entry[] {
  if (depth > MAX_NODE_DEPTH) return [];
  const isList = parent.type === 'array';
  return parent.namedChildren.flatMap((node) => {
    const role = isList && node.type !== 'comment' && !node.isError ? 'item' : source.roles.get(node.type);
    if (role === 'section' || role === 'item') return entryOf(node, role, source, depth);
    return entriesIn(node, source, depth + 1);
  });
}

/** The keys and list items of a JSON or YAML file. */
export function outlineData(root: Node, source: Source): Outline {
  const documents = entriesIn(root, source, 0);
  const only = documents.length === 1 && documents[0]?.kind === 'item' ? documents[0] : undefined;
  return { entries: only?.children ?? documents, imports: [], hasErrors: root.hasError };
}
