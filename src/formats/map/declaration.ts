// Reads the name, signature and body of one declaration.

import type { Node } from 'web-tree-sitter';
import { type EntryKind, LONG_BODY_LINES, lineCount, oneLine, shortened } from './entry.ts';
import { childOfType, fieldOf, isComment, linesOf, type Source, textOf } from './tree.ts';

/** What a node declares, and the node that holds whatever is nested in it. */
export interface Declaration {
  kind: EntryKind;
  name: string;
  signature: string;
  body: Node | undefined;
}

const CALL = /^(call|call_expression|function_call_expression)$/;
const TEST_CALLEE =
  /^(RSpec\.)?[fx]?(describe|context|suite|it|test|specify|scenario|feature|shared_\w+)\b|^\w+\.Run\(/;
const REQUIRE = /^(require(_relative|_once)?[ (]|(const|let|var) [^=]{1,200}= require\(['"])/;
const MAX_TITLE_LENGTH = 64;

/** The node inside any `export`, decorators or template heading. */
export function unwrap(node: Node, source: Source): Node {
  if (!source.is(node, 'wrapper')) return node;
  const inner = node.namedChildren.findLast((child) => !isComment(child));
  return inner ? unwrap(inner, source) : node;
}

/** Where a signature starts: after the decorators, which would crowd out the name. */
function undecoratedStart(node: Node, source: Source): number | undefined {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (isComment(child) || source.is(child, 'decorator')) continue;
    const start = child.type === 'modifiers' ? undecoratedStart(child, source) : child.startIndex;
    if (start !== undefined) return start;
  }
  return undefined;
}

/** The text of `node` up to `body`; without a body, its first line. */
export function headOf(node: Node, body: Node | undefined, source: Source): string {
  const start = undecoratedStart(node, source) ?? node.startIndex;
  let end = body?.startIndex ?? node.endIndex;
  if (body) {
    for (let before = body.previousSibling; before && isComment(before); before = before.previousSibling) {
      end = before.startIndex;
    }
  }
  const firstLine = source.text.slice(start, node.endIndex).split('\n', 1)[0] ?? '';
  return oneLine(body && end > start ? source.text.slice(start, end) : firstLine).replace(
    /( ?(=>|[{:;=\\])){1,2}$/,
    '',
  );
}

/** The identifier inside a C declarator such as `*(*name[4])(int)`. */
function declaredName(declarator: Node): Node {
  let node = declarator;
  while (node.type.endsWith('declarator')) {
    const inner = fieldOf(node, 'declarator', 'name') ?? childOfType(node, /declarator$|identifier$|_name$/);
    if (!inner) break;
    node = inner;
  }
  return node;
}

function nameNodes(node: Node, source: Source): Node[] {
  for (const field of ['name', 'declarator', 'left', 'key', 'property']) {
    if (!node.childForFieldName(field)) continue;
    const found = node.childrenForFieldName(field).filter((child) => child.isNamed);
    if (found.length > 0) return found.map(declaredName);
  }
  const declarators = node.namedChildren.filter((child) => source.is(child, 'declarator'));
  if (declarators.length > 0) return declarators.flatMap((child) => nameNodes(child, source));
  const identifier = childOfType(node, /^(identifier|name|variable_name)$/);
  return identifier ? [identifier] : [];
}

/** The function, class or long table that a variable is set to, if it is one. */
function definedValue(node: Node, source: Source): Node | undefined {
  const holder =
    node.namedChildCount === 1 && node.firstNamedChild?.type === 'variable_declarator' ? node.firstNamedChild : node;
  const written = fieldOf(holder, 'value', 'right', 'type');
  const value = written && /^(as|satisfies)_expression$/.test(written.type) ? written.firstNamedChild : written;
  if (!value) return undefined;
  if (source.is(value, 'table')) return lineCount(linesOf(value)) >= LONG_BODY_LINES ? value : undefined;
  if (source.is(value, 'lambda')) return value;
  return source.is(value, 'typeValue') && value.endPosition.row > value.startPosition.row ? value : undefined;
}

function nameOf(node: Node, signature: string, source: Source): string {
  if (source.is(node, 'nameless')) return signature;
  const names = nameNodes(node, source).map((name) => oneLine(textOf(name, source)));
  // In `TEST(Suite, Case) {`, the macro's name is the same for every test.
  const isMacro = node.type === 'function_definition' && /^[A-Z_]+\(/.test(signature);
  return isMacro || names.length === 0 ? signature : names.join(', ');
}

/** Reads the declaration `node`, which `outer` wraps or is. */
export function readDeclaration(outer: Node, node: Node, kind: EntryKind, source: Source): Declaration {
  const value = kind === 'value' || node.type === 'type_spec' ? definedValue(node, source) : undefined;
  const holder = value ?? node;
  const body =
    node.type === 'statement_block'
      ? node
      : (fieldOf(holder, 'body') ?? holder.namedChildren.find((child) => source.is(child, 'body')));
  const isPrototype = kind === 'function' && !body;
  // A template's heading can be longer than all the rest.
  const signed = outer.type === 'template_declaration' ? node : outer;
  const signature = isPrototype
    ? oneLine(source.text.slice(undecoratedStart(signed, source) ?? signed.startIndex, signed.endIndex)).replace(
        /;$/,
        '',
      )
    : headOf(signed, body, source);
  const name = nameOf(node, signature, source);
  if (value) return { kind: source.is(value, 'lambda') ? 'function' : 'type', name, signature, body: body ?? value };
  return { kind, name, signature, body: body ?? (kind === 'value' || kind === 'namespace' ? node : undefined) };
}

/** Ruby, PHP and CommonJS import by calling a function. */
export const isRequire = (node: Node, source: Source): boolean =>
  REQUIRE.test(source.text.slice(node.startIndex, node.startIndex + 240));

/** Reads a call that is given a title and a function: a test, a suite, a route, a task. */
export function readTitledCall(node: Node, source: Source): Declaration | undefined {
  if (!CALL.test(node.type)) return undefined;
  const list = fieldOf(node, 'arguments');
  const title = list?.firstNamedChild;
  if (!list || !title) return undefined;
  const callback = fieldOf(node, 'block') ?? list.namedChildren.find((child) => source.is(child, 'lambda'));
  if (!callback || callback.id === title.id) return undefined;
  const isTest = TEST_CALLEE.test(source.text.slice(node.startIndex, node.startIndex + 40));
  if (!isTest && !/string|symbol/.test(title.type)) return undefined;
  const name = shortened(oneLine(textOf(title, source)), MAX_TITLE_LENGTH);
  // The table of `it.each([…])('title', …)` would push the title out of sight.
  const isTitleFirst = title.startPosition.row <= node.startPosition.row + 1;
  const head = isTitleFirst
    ? oneLine(source.text.slice(node.startIndex, title.endIndex))
    : `${headOf(node, undefined, source)}… ${name}`;
  return { kind: 'test', name, signature: head.includes('(') ? `${head}, …)` : head, body: fieldOf(callback, 'body') };
}
