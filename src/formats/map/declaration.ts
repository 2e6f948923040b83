import type { Node } from 'web-tree-sitter';
import { type EntryKind, LONG_BODY_LINES, lineCount, oneLine } from './entry.ts';
import { childOfType, fieldOf, isComment, linesOf, type Source, textOf } from './nodes.ts';

/** What a node declares, and the node that holds whatever is nested in it. */
export interface Declaration {
  kind: EntryKind;
  name: string;
  signature: string;
  body: Node | undefined;
}

const BODY =
  /^(class_body|enum_class_body|function_body|block|accessor_list|field_declaration_list|keyframe_block_list)$/;
const DECLARATOR = /^(variable_declarator|variable_declaration|variable_assignment|const_element|property_element)$/;
/** Their identifiers name something else, so the signature stands for the name. */
const NAMELESS = /^(impl_item|package_\w+|statement_block)$/;
const DECORATION = /^(decorator|annotation|marker_annotation|attribute_list)$|comment$/;
const FUNCTION_VALUE = /^(arrow_function|function_expression|generator_function)$/;
const TYPE_VALUE = /^(class|object_type|interface_type|struct_type|(class|struct|union|enum)_specifier)$/;

/** The node inside any `export`, decorators or template heading. */
export function unwrap(node: Node, source: Source): Node {
  if (source.roles.get(node.type) !== 'wrapper') return node;
  const inner = node.namedChildren.findLast((child) => !isComment(child));
  return inner ? unwrap(inner, source) : node;
}

/** Where a signature starts: after the decorators, which would crowd out the name. */
function undecoratedStart(node: Node): number | undefined {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (DECORATION.test(child.type)) continue;
    const start = child.type === 'modifiers' ? undecoratedStart(child) : child.startIndex;
    if (start !== undefined) return start;
  }
  return undefined;
}

/** The text of `node` up to `body`; without a body, its first line. */
export function headOf(node: Node, body: Node | undefined, source: Source): string {
  const start = undecoratedStart(node) ?? node.startIndex;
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

/** The identifier at the heart of a C declarator such as `*(*name[4])(int)`. */
function declaredName(declarator: Node): Node {
  let node = declarator;
  while (node.type.endsWith('declarator')) {
    const inner = fieldOf(node, 'declarator', 'name') ?? childOfType(node, /declarator$|identifier$|_name$/);
    if (!inner) break;
    node = inner;
  }
  return node;
}

function nameNodes(node: Node): Node[] {
  for (const field of ['name', 'declarator', 'left', 'key', 'property']) {
    if (!node.childForFieldName(field)) continue;
    const found = node.childrenForFieldName(field).filter((child) => child.isNamed);
    if (found.length > 0) return found.map(declaredName);
  }
  const declarators = node.namedChildren.filter((child) => DECLARATOR.test(child.type));
  if (declarators.length > 0) return declarators.flatMap(nameNodes);
  const identifier = childOfType(node, /^(identifier|name|variable_name)$/);
  return identifier ? [identifier] : [];
}

/** The function, class or long table that a variable is set to, if it is one. */
function definedValue(node: Node): Node | undefined {
  const holder =
    node.namedChildCount === 1 && node.firstNamedChild?.type === 'variable_declarator' ? node.firstNamedChild : node;
  const written = fieldOf(holder, 'value', 'right', 'type');
  const value = written && /^(as|satisfies)_expression$/.test(written.type) ? written.firstNamedChild : written;
  if (!value) return undefined;
  if (/^(object|dictionary)$/.test(value.type)) return lineCount(linesOf(value)) >= LONG_BODY_LINES ? value : undefined;
  if (FUNCTION_VALUE.test(value.type)) return value;
  return TYPE_VALUE.test(value.type) && value.endPosition.row > value.startPosition.row ? value : undefined;
}

const bodyOf = (node: Node): Node | undefined => fieldOf(node, 'body') ?? childOfType(node, BODY);

function nameOf(node: Node, signature: string, source: Source): string {
  if (NAMELESS.test(node.type)) return signature;
  const names = nameNodes(node).map((name) => oneLine(textOf(name, source)));
  // In `TEST(Suite, Case) {`, the macro's name alone tells nothing apart.
  const isMacro = node.type === 'function_definition' && /^[A-Z_]+\(/.test(signature);
  return isMacro || names.length === 0 ? signature : names.join(', ');
}

/** Reads the declaration `node`, which `outer` wraps or is. */
export function readDeclaration(outer: Node, node: Node, kind: EntryKind, source: Source): Declaration {
  const value = kind === 'value' || node.type === 'type_spec' ? definedValue(node) : undefined;
  const body = node.type === 'statement_block' ? node : bodyOf(value ?? node);
  const isPrototype = kind === 'function' && !body;
  // A template's heading can be longer than all the rest.
  const signed = outer.type === 'template_declaration' ? node : outer;
  const signature = isPrototype
    ? oneLine(source.text.slice(undecoratedStart(signed) ?? signed.startIndex, signed.endIndex)).replace(/;$/, '')
    : headOf(signed, body, source);
  const name = nameOf(node, signature, source);
  if (value)
    return { kind: FUNCTION_VALUE.test(value.type) ? 'function' : 'type', name, signature, body: body ?? value };
  return { kind, name, signature, body: body ?? (kind === 'value' || kind === 'namespace' ? node : undefined) };
}
