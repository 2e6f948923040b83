import type { Node } from 'web-tree-sitter';
import { type Declaration, headOf } from './declaration.ts';
import { oneLine, shortened } from './entry.ts';
import { childOfType, fieldOf, type Source, textOf } from './nodes.ts';

const CALL = /^(call|call_expression|function_call_expression)$/;
const CALLBACK = /^(arrow_function|function_expression|func_literal|anonymous_function)$/;
const TEST_CALLEE =
  /^(RSpec\.)?[fx]?(describe|context|suite|it|test|specify|scenario|feature|shared_\w+)\b|^\w+\.Run\(/;
const REQUIRE = /^(require(_relative|_once)?[ (]|(const|let|var) [^=]{1,200}= require\(['"])/;
const MAX_TITLE_LENGTH = 64;

/** Ruby, PHP and CommonJS import by calling a function. */
export const isRequire = (node: Node, source: Source): boolean =>
  REQUIRE.test(source.text.slice(node.startIndex, node.startIndex + 240));

/** Reads a call that is given a title and a function: a test, a suite, a route, a task. */
export function readTitledCall(node: Node, source: Source): Declaration | undefined {
  if (!CALL.test(node.type)) return undefined;
  const list = fieldOf(node, 'arguments');
  const title = list?.firstNamedChild;
  if (!list || !title) return undefined;
  const callback = fieldOf(node, 'block') ?? childOfType(list, CALLBACK);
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
