// Finds the calls that take a name and a body: tests, routes, tasks and the like, in any language.
import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../base/ranges.ts';
import { shortened } from '../../base/text.ts';
import { type Declaration, headOf, lambdaIn } from './declaration.ts';
import { oneLine } from './entry.ts';
import { fieldOf, isComment, nodeRange, nodeText, type ParsedFile } from './tree.ts';

/** These take any first argument for their name, as in `describe(Order, …)` or `t.Run(test.name, …)`. */
const TEST_CALLEE = /^(RSpec\.)?[fx]?(describe|context|suite|it|test|specify|scenario|feature|shared_\w+)\b/;
/** A constant such as `fetchCart.pending` or `Routes::HOME`. */
const QUALIFIED_NAME = /^(?!this\b|self\b)\w+((\.|::)\w+)+$/;
const MAX_TITLE_LENGTH = 64;

const isString = (node: Node): boolean => /string|symbol/.test(node.type);

function firstArgument(call: Node): Node | undefined {
  const last = call.lastNamedChild;
  const list = fieldOf(call, 'arguments') ?? (last?.type.endsWith('arguments') ? last : undefined);
  const first = list?.type.includes('argument') ? list.namedChildren.find((child) => !isComment(child)) : undefined;
  return first?.type.endsWith('argument') ? (first.lastNamedChild ?? undefined) : first;
}

/** The name before a trailing block: `"a" {`, `test("a") {`, `it should "a" in {` or `"a".config(…) {`. */
function nameInCallee(callee: Node, source: ParsedFile): Node | undefined {
  if (!source.is(callee, 'call')) return isString(callee) ? callee : undefined;
  const places = [firstArgument(callee), callee.lastNamedChild, callee.firstNamedChild?.firstNamedChild];
  return places.find((node) => node && isString(node)) ?? undefined;
}

/** The call that this one is chained to, as `a()` is in `a().b()`. */
function receiverOf(call: Node, source: ParsedFile): Node | undefined {
  const callee = call.firstNamedChild;
  return [callee, callee?.firstNamedChild].find((node) => node && source.is(node, 'call')) ?? undefined;
}

function readCall(call: Node, source: ParsedFile): (Declaration & LineRange) | undefined {
  const [callee, ...rest] = call.namedChildren;
  const callback = lambdaIn(rest, source);
  if (!callee || !callback) return undefined;
  const argument = firstArgument(call);
  const hasOwnName = argument && argument.endIndex <= callback.startIndex;
  const title = hasOwnName ? argument : callback.id === argument?.id ? undefined : nameInCallee(callee, source);
  if (!title) return undefined;
  const name = shortened(oneLine(nodeText(title, source)), MAX_TITLE_LENGTH);
  const isTest = TEST_CALLEE.test(source.text.slice(call.startIndex, call.startIndex + 40));
  if (!isTest && !isString(title) && !QUALIFIED_NAME.test(name) && !/\.Run$/.test(nodeText(callee, source)))
    return undefined;

  // A link of a chain starts at its dot, which the grammars give no node.
  const before = source.text.slice(Math.max(call.startIndex, title.startIndex - 200), title.startIndex);
  const link = /(?<=\)\s{0,80})(\.|->)\w+(<.{1,80}>)?\(\s*$/.exec(before)?.[0];
  const lead = link ?? (title.startPosition.row <= call.startPosition.row + 1 ? before : undefined);
  // The table of `it.each([…])('title', …)` would push the title out of sight.
  const head =
    lead === undefined ? `${headOf(call, undefined, source)}… ${name}` : oneLine(lead + nodeText(title, source));
  const closer = hasOwnName && callback.endIndex < call.endIndex ? ', …)' : ')';
  const { start, end } = nodeRange(call);
  return {
    kind: 'call',
    name,
    signature: lead === undefined || lead.includes('(') ? head + closer : head,
    body: fieldOf(callback, 'body') ?? callback,
    start: link ? title.startPosition.row + 2 - link.split('\n').length : start,
    end,
  };
}

/** The named calls that a node makes, in order. A chain such as `app.get('/a', …).post('/b', …)` has several. */
export function namedCalls(node: Node, source: ParsedFile): (Declaration & LineRange)[] {
  const calls = [];
  for (let call: Node | undefined = node; call && source.is(call, 'call'); call = receiverOf(call, source)) {
    const named = readCall(call, source);
    if (named) calls.push(named);
  }
  return calls.reverse();
}
