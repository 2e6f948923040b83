import type { ApiMessage, SessionMessage } from 'claude-code';
import { type Fields, fieldsOf } from '../../../../base/fields.ts';
import type { Changes } from '../../../../levers/shed/keep.ts';
import type { PastCall, PastConversation } from '../../../../levers/shed/past-call.ts';

/** One conversation in both of the host's forms. Only `sent` shows what is attached to a row. */
export interface Transcript {
  rows: readonly SessionMessage[];
  sent: readonly ApiMessage[];
}

/** For some models the host attaches this to every batch of results. It can follow a stub as it followed the result. */
const TOKEN_COUNT = /^<system-reminder>\s*<total_tokens>[^<]*<\/total_tokens>\s*<\/system-reminder>$/;

const idsOf = (rows: readonly SessionMessage[]): string[] =>
  rows.flatMap(({ toolUses }) => toolUses.map((use) => use.tool_use_id));
const wordsOf = (rows: readonly SessionMessage[]): string => rows.map(({ text }) => text).join('');

const resultsIn = (rows: readonly SessionMessage[]): Map<string, { text: string; isError: boolean }> =>
  new Map(rows.flatMap(({ toolResults = [] }) => toolResults).map((result) => [result.tool_use_id, result]));

/** The rows in runs: the host gives each block of a response a row, and every other row stands alone. */
function runsOf(rows: readonly SessionMessage[]): SessionMessage[][] {
  const runs: SessionMessage[][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (row.role === 'assistant' && run?.[0]?.role === 'assistant') run.push(row);
    else runs.push([row]);
  }
  return runs;
}

/** What a request adds after a result's own text, if a rebuilt result can carry that. */
function additionTo(content: unknown, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const blocks = Array.isArray(content) ? content.map(fieldsOf) : [{ type: 'text', text: content ?? '' }];
  if (blocks.some((block) => block.type !== 'text')) return undefined;
  const sent = blocks
    .map((block) => block.text)
    .join('\n')
    .trim();
  const own = text.trim();
  const added = sent.startsWith(own) ? sent.slice(own.length).trim() : undefined;
  if (!added) return added;
  return TOKEN_COUNT.test(added) ? `\n\n${added}` : undefined;
}

/**
 * The calls whose results can be rebuilt, each with what must then follow it. A rebuilt row loses its images and all
 * that is attached after it, such as a prompt typed mid-turn. The host folds an attachment into the result that it
 * follows. One that stands apart could follow any result of its batch, so it keeps them all.
 */
function rebuildable({ rows, sent }: Transcript): Map<string, string> {
  const results = resultsIn(rows);
  const blocks = sent.flatMap(({ content }) => (content.every(({ type }) => type === 'tool_result') ? content : []));
  return new Map(
    blocks.flatMap(({ tool_use_id, content }): [string, string][] => {
      const id = String(tool_use_id);
      const addition = additionTo(content, results.get(id)?.text);
      return addition === undefined ? [] : [[id, addition]];
    }),
  );
}

/** A rebuilt response is one text and then its calls, so one with more than that, such as thinking, cannot be. */
function isPlainResponse(content: readonly Fields[], ids: readonly string[], run: readonly SessionMessage[]): boolean {
  const words = content[0]?.type === 'text' && !content[0].citations ? [content[0].text] : [];
  return (
    content.length === words.length + ids.length &&
    run.every(({ text, toolUses }) => text || toolUses.length > 0) &&
    idsOf(run).join() === ids.join() &&
    wordsOf(run) === words.join()
  );
}

/** The conversation's finished calls, and what of each can be changed with nothing else lost. */
export function conversationOf(transcript: Transcript): PastConversation {
  const { rows, sent } = transcript;
  const results = resultsIn(rows);
  const bare = rebuildable(transcript);
  const uses = new Map(rows.flatMap(({ toolUses }) => toolUses).map((use) => [use.tool_use_id, use]));
  const runs = new Map(runsOf(rows).map((run) => [idsOf(run)[0], run]));
  const responses = sent.filter(({ role }) => role === 'assistant');
  const calls = responses.flatMap(({ content }, request) => {
    const ids = content.flatMap(({ type, id }) => (type === 'tool_use' ? String(id) : []));
    const canRebuildInput = ids.every((id) => bare.has(id)) && isPlainResponse(content, ids, runs.get(ids[0]) ?? []);
    return ids.flatMap((id): PastCall | [] => {
      const [use, result] = [uses.get(id), results.get(id)];
      if (!use || !result) return [];
      const [{ tool, input }, { text, isError }] = [use, result];
      return { id, tool, input, text, isError, request, canRebuildResult: bare.has(id), canRebuildInput };
    });
  });
  return { calls, requestCount: responses.length };
}

/** The rows with these changes made. A response is rebuilt as one row, or the host parts its calls from their results. */
export function rebuilt(transcript: Transcript, { results, inputs }: Changes): SessionMessage[] {
  const additions = rebuildable(transcript);
  return runsOf(transcript.rows).flatMap((run): SessionMessage[] => {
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
        text: (results[tool_use_id] ?? text) + (additions.get(tool_use_id) ?? ''),
        isError,
      }));
      return { role: 'user', text: row.text, toolUses: [], toolResults };
    });
  });
}
