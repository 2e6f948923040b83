import type { PastCall, PastConversation } from '../../../shed/past-call.ts';
import { type Fields, fieldsOf } from '../../claude/filter.ts';
import type { Changes } from '../../claude/shed/protocol.ts';
import type { ApiMessage, Row } from './host.ts';

const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

/** Whether a block of a request holds this result's text and nothing else: no image, and nothing folded in. */
function isJust({ type, content }: Fields, text: string | undefined): boolean {
  if (type !== 'tool_result' || text === undefined) return false;
  const blocks = Array.isArray(content) ? content.map(fieldsOf) : [{ type: 'text', text: content ?? '' }];
  if (blocks.some((block) => block.type !== 'text')) return false;
  const sent = blocks.map((block) => block.text).join('\n');
  return sent === text || withoutSpace(sent) === withoutSpace(text);
}

/**
 * The conversation's finished calls. A rebuilt row loses all that is attached after it, such as a prompt typed
 * mid-turn, and a request does not tell which row of a batch of calls that is, so one attachment keeps its whole batch.
 * A rebuilt response has one text and then its calls, so any other, as one with thinking, keeps its inputs.
 */
export function conversationOf(rows: readonly Row[], sent: readonly ApiMessage[]): PastConversation {
  const results = new Map(rows.flatMap(({ toolResults = [] }) => toolResults).map((each) => [each.tool_use_id, each]));
  const bare = new Set(
    sent
      .filter(({ content }) => content.every((block) => isJust(block, results.get(String(block.tool_use_id))?.text)))
      .flatMap(({ content }) => content.map(({ tool_use_id }) => tool_use_id)),
  );
  const uses = new Map(rows.flatMap(({ toolUses }) => toolUses).map((use) => [use.tool_use_id, use]));
  const rowsByUse = new Map(responsesOf(rows).flatMap((own) => idsOf(own).map((id) => [id, own] as const)));
  const responses = sent.filter(({ role }) => role === 'assistant');
  const calls = responses.flatMap(({ content }, request) => {
    const ids = content.flatMap(({ type, id }) => (type === 'tool_use' ? String(id) : []));
    const own = rowsByUse.get(ids[0] ?? '') ?? [];
    const words = content[0]?.type === 'text' && !content[0].citations ? [content[0].text] : [];
    const canRebuildInput =
      content.length === words.length + ids.length &&
      own.every(({ text, toolUses }) => text || toolUses.length > 0) &&
      idsOf(own).join() === ids.join() &&
      wordsOf(own) === words.join() &&
      ids.every((id) => bare.has(id));
    return ids.flatMap((id): PastCall | [] => {
      const [use, result] = [uses.get(id), results.get(id)];
      if (!use || !result) return [];
      const { text, isError } = result;
      return {
        id,
        tool: use.tool,
        input: use.input,
        text,
        isError,
        request,
        canRebuildResult: bare.has(id),
        canRebuildInput,
      };
    });
  });
  return { calls, requestCount: responses.length };
}

const idsOf = (rows: readonly Row[]): string[] =>
  rows.flatMap(({ toolUses }) => toolUses.map((use) => use.tool_use_id));
const wordsOf = (rows: readonly Row[]): string => rows.map(({ text }) => text).join('');

/** The rows in runs: the host gives each block of a response a row, and every other row stands alone. */
function responsesOf(rows: readonly Row[]): Row[][] {
  const runs: Row[][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (row.role === 'assistant' && run?.[0]?.role === 'assistant') run.push(row);
    else runs.push([row]);
  }
  return runs;
}

/** The rows with these changes made. A response is rebuilt as one row, or the host parts its calls from their results. */
export function rebuilt(rows: readonly Row[], { results, inputs }: Changes): Row[] {
  return responsesOf(rows).flatMap((run): Row[] => {
    if (idsOf(run).some((id) => inputs[id])) {
      const toolUses = run
        .flatMap((row) => row.toolUses)
        .map(({ tool_use_id, tool, input }) => ({ tool_use_id, tool, input: inputs[tool_use_id] ?? input }));
      return [{ role: 'assistant', text: wordsOf(run), toolUses }];
    }
    return run.map((row) => {
      if (!row.toolResults?.some(({ tool_use_id }) => results[tool_use_id])) return row;
      const toolResults = row.toolResults.map(({ tool_use_id, text, isError }) => ({
        tool_use_id,
        text: results[tool_use_id] ?? text,
        isError,
      }));
      return { role: 'user', text: row.text, toolUses: [], toolResults };
    });
  });
}
