// Reads the name, signature and body of one declaration.
import type { Node } from 'web-tree-sitter';
import { type EntryKind, LONG_BODY_LINES, lineCount, oneLine } from './entry.ts';
import { childOfType, fieldOf, isComment, nodeRange, nodeText, type ParsedFile } from './tree.ts';

/** What a node declares, and the node that holds whatever is nested in it. */
export interface Declaration {
  kind: EntryKind;
  name: string;
  signature: string;
  body: Node | undefined;
  /** A block that a class hands to its parent, as in Kotest's `class A : FunSpec({ … })`. */
  setup?: Node | undefined;
}

/** Text without one of these holds no function, which is quicker to tell than by its tree. */
export const DEFINES = /=>|\b(function|func|def|do)\b/;
const MAX_LAMBDA_DEPTH = 6;

/** The node inside any `export`, decorators or template heading. */
export function unwrap(node: Node, source: ParsedFile): Node {
  if (!source.is(node, 'wrapper')) return node;
  const inner = node.namedChildren.findLast((child) => !isComment(child));
  return inner ? unwrap(inner, source) : node;
}

/** The first function that these nodes are or hold, not far down. */
export function lambdaIn(nodes: readonly Node[], source: ParsedFile): Node | undefined {
  let level = nodes;
  for (let depth = 0; depth < MAX_LAMBDA_DEPTH && level.length > 0; depth++) {
    const lambda = level.find((node) => source.is(node, 'lambda'));
    if (lambda) return lambda;
    // The functions in an object are its members.
    level = level.flatMap((node) => (source.is(node, 'table') ? [] : node.namedChildren));
  }
  return undefined;
}

/** Where a signature starts: after the decorators, which would crowd out the name. */
function undecoratedStart(node: Node, source: ParsedFile): number | undefined {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (isComment(child) || source.is(child, 'decorator')) continue;
    const start = child.type === 'modifiers' ? undecoratedStart(child, source) : child.startIndex;
    if (start !== undefined) return start;
  }
  return undefined;
}

/** The text of `node` up to `body`; without a body, its first line. */
export function headOf(node: Node, body: Node | undefined, source: ParsedFile): string {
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

function nameNodes(node: Node, source: ParsedFile): Node[] {
  for (const field of ['name', 'declarator', 'left', 'key', 'property', 'pattern']) {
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
function definedValue(node: Node, source: ParsedFile): Node | undefined {
  const holder =
    node.namedChildCount === 1 && node.firstNamedChild?.type === 'variable_declarator' ? node.firstNamedChild : node;
  const written = fieldOf(holder, 'value', 'right', 'type');
  const value = written && /^(as|satisfies)_expression$/.test(written.type) ? written.firstNamedChild : written;
  if (!value) return undefined;
  if (source.is(value, 'table')) return lineCount(nodeRange(value)) >= LONG_BODY_LINES ? value : undefined;
  if (source.is(value, 'lambda')) return value;
  return source.is(value, 'typeValue') && value.endPosition.row > value.startPosition.row ? value : undefined;
}

function nameOf(node: Node, signature: string, source: ParsedFile): string {
  if (source.is(node, 'nameless')) return signature;
  const names = nameNodes(node, source).map((name) => oneLine(nodeText(name, source)));
  return names.length === 0 ? signature : names.join(', ');
}

/** Reads the declaration `node`, which `outer` wraps or is. */
export function readDeclaration(outer: Node, node: Node, kind: EntryKind, source: ParsedFile): Declaration {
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
  // In `TEST(Suite, Case) {` or `TEST_CASE("adds") {`, the macro's name is the same for every test.
  if (node.type === 'function_definition' && /^[A-Z_]+ ?\(/.test(signature)) {
    const title = /".*?[^\\]"/.exec(signature)?.[0];
    return { kind: title ? 'call' : kind, name: title ?? signature, signature, body };
  }
  const name = nameOf(node, signature, source);
  const parents = kind === 'type' ? node.namedChildren.filter((child) => source.is(child, 'parents')) : [];
  const setup = lambdaIn(parents, source);
  if (setup) return { kind, name, signature: headOf(signed, setup, source), body, setup };
  // A key that is set to a call with a function in it is a route, an endpoint or a command.
  const keyed = fieldOf(node, 'key') && fieldOf(node, 'value');
  if (keyed && source.is(keyed, 'call') && DEFINES.test(nodeText(keyed, source)))
    return { kind: 'function', name, signature, body: keyed };
  if (value) return { kind: source.is(value, 'lambda') ? 'function' : 'type', name, signature, body: body ?? value };
  return { kind, name, signature, body: body ?? (kind === 'value' || kind === 'namespace' ? node : undefined) };
}
