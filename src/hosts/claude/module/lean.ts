// Puts the tools that the script chose behind the host's tool search, and tells the script when one is loaded or called.
import type { EngineInterface, On } from 'claude-code';
import { fieldsOf, listOf } from '../../../base/fields.ts';
import type { Opening } from '../../../levers/lean/defer.ts';
import { announcedIn, RARE_TOOL_NAMES, withUses } from '../../../levers/lean/tools.ts';
import { type Loop, loopOf } from './loops.ts';
import { ask, tell } from './script.ts';

const RARE = new RegExp(`^(${RARE_TOOL_NAMES.join('|')})$`);
/** A loop that is given Read and none of the others is then known to lack them. */
const OF_INTEREST = new RegExp(`^(${RARE_TOOL_NAMES.join('|')}|Read|Bash|mcp__shunt__read)$`);
const MAX_PROMPT_LENGTH = 100_000;
/** The host's list of deferred tools is among these, after a compaction too. */
const OPENING_MESSAGES = 8;

/** What the main conversation starts from: its first prompt if it is new, or else the tools that it was told of. */
async function openingOf($: EngineInterface, loop: Loop, hasSearch: boolean): Promise<Opening> {
  const messages = await $.session.messages({ as: 'api' });
  if (!Array.isArray(messages)) return {};
  if (messages.some(({ role }) => role === 'assistant'))
    return { announced: announcedIn(JSON.stringify(messages.slice(0, OPENING_MESSAGES))) };
  // Under `auto` the host lists deferred tools, and may still send every one of them in full.
  const isSure = hasSearch && !/^auto/i.test((await $.env.get('ENABLE_TOOL_SEARCH')) ?? '');
  return isSure ? { firstPrompt: loop.firstPrompt ?? '' } : {};
}

/** Asks the script once for each loop. */
function deferredIn($: EngineInterface, loop: Loop, hasSearch: boolean): Promise<string[]> {
  loop.deferred ??= (async () => {
    const opening = loop.agent ? {} : await openingOf($, loop, hasSearch);
    return (await ask($, loop, { type: 'defer', ...opening })) ?? [];
  })();
  return loop.deferred;
}

/** Keeps the first prompt, and the text of any command that it runs, until the choice is made. */
function keepPrompt(text: string): void {
  const loop = loopOf();
  if (!loop.deferred) loop.firstPrompt = `${loop.firstPrompt ?? ''}${text.slice(0, MAX_PROMPT_LENGTH)}\n`;
}

export function registerLean(on: On): void {
  on('tool.offer', { tool: OF_INTEREST, for: 'list' }, async (_$, e, next) => {
    const outcome = await next(e);
    const loop = loopOf(e.agentId);
    loop.tools = [...(loop.tools ?? []).filter((tool) => tool !== e.tool), ...(outcome.isOffered ? [e.tool] : [])];
    return outcome;
  });

  on('prompt.submit', { text: /./ }, (_$, e, next) => {
    keepPrompt(e.text);
    return next(e);
  });

  on('skill.prompt', { skill: /./ }, (_$, e, next) => {
    keepPrompt(e.text);
    return next(e);
  });

  // The host lists its own deferred tools before a loop's first request, and only where the search works.
  on('prompt.attachment', { type: 'deferred_tools_delta' }, async ($, e, next) => {
    const loop = loopOf(e.agentId);
    const isFirst = !loop.deferred && loop.tools !== undefined;
    const text = withUses(e.text, await deferredIn($, loop, true), isFirst);
    return text === null ? { text } : next({ ...e, text });
  });

  on('tool.describe', { tool: RARE }, async ($, e, next) => {
    const [outcome, deferred] = await Promise.all([next(e), deferredIn($, loopOf(), false)]);
    // Another plugin may have placed it.
    return deferred.includes(e.tool) ? { ...outcome, isDeferred: outcome.isDeferred ?? true } : outcome;
  });

  on('tool.call', { tool: 'ToolSearch' }, async ($, e, next) => {
    const outcome = await next(e);
    const loop = loopOf(e.agentId);
    const { matches } = fieldsOf(outcome.result);
    const tools = (await loop.deferred)?.filter((tool) => listOf(matches).includes(tool)) ?? [];
    if (tools.length > 0) tell($, loop, { type: 'tools-loaded', tools });
    return outcome;
  });

  on('tool.call', { tool: RARE }, ($, e, next) => {
    tell($, loopOf(e.agentId), { type: 'tool-used', tool: e.tool });
    return next(e);
  });
}
