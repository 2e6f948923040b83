// Decides once for a conversation which tools are deferred, and books what that saves and costs.
import { join } from 'node:path';
import { appendRows, readRows } from '../../base/files.ts';
import { claudeDir } from '../../config/settings.ts';
import { ASSUMED_CONTEXT_TOKENS, type HookContext } from '../../conversation/context.ts';
import { sessionDir } from '../../conversation/state.ts';
import { book } from '../../ledger/ledger.ts';
import { noteUse, usedLately } from './recent-use.ts';
import { definitionBytes, isCalledFor, netBytes, RARE_TOOL_NAMES } from './tools.ts';

/** A new conversation has a `firstPrompt`. A fork has no choice on record, but its messages name those that it inherits. */
export interface Opening {
  firstPrompt?: string | undefined;
  announced?: string[] | undefined;
}

const choicePath = ({ settings, session }: HookContext): string =>
  join(sessionDir(settings.state_dir, session), 'deferred.jsonl');

const inLoop = (tools: readonly string[], context: HookContext): string[] =>
  tools.filter((tool) => context.tools?.includes(tool) ?? true);

function choose(context: HookContext, prompt: string): string[] {
  const { defer_tools, disabled, dry_run, state_dir } = context.settings;
  if (!defer_tools || disabled || dry_run) return [];
  const used = usedLately(state_dir, join(claudeDir(), 'projects'));
  return inLoop(RARE_TOOL_NAMES, context).filter((tool) => !used.includes(tool) && !isCalledFor(tool, prompt));
}

/**
 * The tools that a loop defers, booked as its saving. Only a new conversation makes a choice. A subagent or a resumed
 * conversation keeps that one whatever the settings say now, since a change would break the cache.
 */
export function deferTools(context: HookContext, { firstPrompt, announced = [] }: Opening): string[] {
  const [kept] = readRows(choicePath(context)) as string[][];
  const chosen = kept ?? (firstPrompt === undefined ? announced : choose(context, firstPrompt));
  if (!kept && chosen.length > 0) appendRows(choicePath(context), [chosen]);
  const tools = inLoop(chosen, context);
  const { disabled, state_dir } = context.settings;
  if (tools.length > 0 && !disabled)
    book(state_dir, context, { type: 'deferred', tools, deferredBytes: netBytes(tools) });
  return tools;
}

/** Books the tools that one search loaded. They share its one request. */
export function bookLoaded(context: HookContext, tools: readonly string[]): undefined {
  const { settings, contextTokens = ASSUMED_CONTEXT_TOKENS } = context;
  for (const [index, tool] of (settings.disabled ? [] : tools).entries()) {
    const cost = { bytes: definitionBytes(tool), contextTokens: index === 0 ? contextTokens : 0 };
    book(settings.state_dir, context, { type: 'tool-loaded', tool, ...cost });
  }
}

export function recordUse({ settings }: HookContext, tool: string): undefined {
  if (!settings.disabled) noteUse(settings.state_dir, tool);
}
