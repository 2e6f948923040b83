import { askHost, type ModelClient } from '../../worker/host.ts';
import type { Asking, Step } from '../claude/delegate.ts';
import type { Fields } from '../claude/filter.ts';
import type { Host, On } from './host.ts';
import { ask, NO_NODE } from './script.ts';

interface Verdict {
  decision: 'allow' | 'ask' | 'deny';
  reason?: string;
  rule?: string;
  plugin?: string;
  ceiling?: string;
}

type Api = Host &
  ModelClient & {
    fs: { stat(path: string, options: { resolve: true }): Promise<{ realPath?: string }> };
    tool: { register(spec: Fields): Promise<unknown>; check(call: { tool: string; input: Fields }): Promise<Verdict> };
  };
type ToolCall = Fields & { tool: string; agentId?: string };
type Outcome = { result: string } | { deny: string };

/** The most that the host allows. Where the script calls the worker itself, it keeps its own limit. */
const SCRIPT_TIMEOUT_MS = 600_000;

/** Why the model may not Read this path without a prompt, if it may not. */
async function objectionTo($: Api, name: string, cwd: string): Promise<string | undefined> {
  // Links are resolved after `..` is folded, as the script does it.
  const folders: string[] = [];
  for (const part of (name.startsWith('/') ? name : `${cwd}/${name}`).split('/')) {
    if (part === '..') folders.pop();
    else if (part && part !== '.') folders.push(part);
  }
  const path = `/${folders.join('/')}`;
  const realPath = (await $.fs.stat(path, { resolve: true }).catch(() => undefined))?.realPath;
  for (const file_path of new Set([path, realPath ?? path])) {
    const { decision, reason, rule } = await $.tool.check({ tool: 'Read', input: { file_path } });
    if (decision === 'deny') return `reading ${name} is denied${rule ? ` by the rule ${rule}` : `: ${reason}`}`;
    if (decision !== 'allow') return `reading ${name} needs the user's permission, which a Read of it asks for`;
  }
  return realPath ? undefined : `${name} does not exist`;
}

async function step($: Api, agent: string | undefined, payload: Asking): Promise<Step> {
  const answer = await ask($, agent, { type: 'delegate', payload }, SCRIPT_TIMEOUT_MS);
  if (!answer) return { error: NO_NODE };
  return (answer.payload as Step | undefined) ?? { error: 'shunt met a fault. /shunt doctor shows it.' };
}

async function answerTool($: Api, { question, paths, agentId }: ToolCall): Promise<Step> {
  const isList = Array.isArray(paths) && paths.length > 0 && paths.every((path) => typeof path === 'string');
  if (typeof question !== 'string' || !question.trim() || !isList)
    return { error: 'It takes a question and a list of paths.' };
  const agents = agentId ? await $.agent.list() : [];
  const cwd = agents.find(({ id }) => id === agentId)?.cwd ?? (await $.session.cwd());
  const objections = (await Promise.all(paths.map((name) => objectionTo($, name, cwd)))).filter(Boolean);
  if (objections.length > 0) return { error: `Nothing was sent: ${objections.join('; ')}.` };

  const plan = await step($, agentId, { question, paths });
  if (!('calls' in plan)) return plan;
  const exchanges = await Promise.all(
    plan.calls.map(async ({ key, about, request, cached }) => ({
      key,
      about,
      reply: cached ?? (await askHost($, request)),
      isCached: cached !== undefined,
    })),
  );
  return step($, agentId, { question, paths, exchanges });
}

async function serve($: Api, call: ToolCall): Promise<Outcome> {
  const last = await answerTool($, call).catch((error: Error): Step => ({ error: error.message }));
  return 'text' in last
    ? { result: last.text }
    : { deny: `[shunt] ${'error' in last ? last.error : 'No answer came.'}` };
}

/** Gives the model a tool that asks the worker about files, through the host's own client. */
export function registerDelegate(on: On): void {
  // The matcher fits every session. A module may hook an event only once without one.
  on<Fields, unknown, Api>('session.start', { cwd: /./ }, async ($, e, next) => {
    await $.tool.register({
      name: 'read',
      description: 'A cheap model answers from large files, with checked citations. Not for edits or debugging.',
      inputSchema: {
        type: 'object',
        properties: { question: { type: 'string' }, paths: { type: 'array', items: { type: 'string' } } },
        required: ['question', 'paths'],
      },
      isDeferred: false,
      isReadOnly: true,
      isConcurrencySafe: true,
    });
    return next(e);
  });

  // Served here, the call needs no prompt of its own: the Read rules decide. Where anyone has ruled on the tool
  // itself, the call takes the host's usual way, and reaches `tool.run` only if it is allowed.
  on<ToolCall, Outcome, Api>('tool.call', { tool: 'mcp__shunt__read' }, async ($, e, next) => {
    const { decision, rule, plugin, ceiling } = await $.tool.check({
      tool: e.tool,
      input: { question: e.question, paths: e.paths },
    });
    const isRuled = decision === 'deny' || (decision === 'ask' && Boolean(rule ?? plugin ?? ceiling));
    return isRuled ? next(e) : serve($, e);
  });

  on<ToolCall, Outcome, Api>('tool.run', { tool: 'mcp__shunt__read' }, ($, e) => serve($, e));
}
