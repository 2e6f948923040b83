import type { Fields } from '../../../base/fields.ts';
import type { Ending, Payload, Plan } from '../../../engine/delegate.ts';
import { readingOf } from '../../../levers/delegate/reading.ts';
import { askHost, type ModelClient } from '../../../worker/host.ts';
import type { Host, On } from './host.ts';
import { ask, NO_NODE, tell } from './script.ts';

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
  // The path that is checked must be the one that the script opens: from the real folder, `..` folded, then links.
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

async function askScript<Outcome>($: Api, agent: string | undefined, payload: Payload): Promise<Outcome | Ending> {
  const answer = await ask($, agent, { type: 'delegate', payload }, SCRIPT_TIMEOUT_MS);
  if (!answer) return { error: NO_NODE };
  return (answer.payload as Outcome | undefined) ?? { error: 'shunt met a fault. /shunt doctor shows it.' };
}

async function follow($: Api, agent: string | undefined, { calls, files, isChecked, spared }: Plan): Promise<Ending> {
  const exchanges = await Promise.all(
    calls.map(async ({ key, about, request, cached }) => ({
      key,
      about,
      reply: cached ?? (await askHost($, request)),
      isCached: cached !== undefined,
    })),
  );
  const { shown } = readingOf(files, exchanges, isChecked);
  const payload: Payload = { stage: 'book', exchanges, spared, shown };
  if (exchanges.some(({ reply }) => reply.failure)) return askScript<Ending>($, agent, payload);
  // Asking the script again may mean starting Node, so the model does not wait for the booking.
  tell($, agent, { type: 'delegate', payload });
  return { text: shown };
}

async function answerTool($: Api, { question, paths, agentId }: ToolCall): Promise<Ending> {
  const isList = Array.isArray(paths) && paths.length > 0 && paths.every((path) => typeof path === 'string');
  if (typeof question !== 'string' || !question.trim() || !isList)
    return { error: 'It takes a question and a list of paths.' };
  const agents = agentId ? await $.agent.list() : [];
  const named = agents.find(({ id }) => id === agentId)?.cwd ?? (await $.session.cwd());
  const cwd = (await $.fs.stat(named, { resolve: true })).realPath ?? named;
  const objections = (await Promise.all(paths.map((name) => objectionTo($, name, cwd)))).filter(Boolean);
  if (objections.length > 0) return { error: `Nothing was sent: ${objections.join('; ')}.` };

  const plan = await askScript<Plan>($, agentId, { stage: 'plan', question, paths });
  return 'calls' in plan ? follow($, agentId, plan) : plan;
}

async function serve($: Api, call: ToolCall): Promise<Outcome> {
  const ending = await answerTool($, call).catch((error: Error): Ending => ({ error: error.message }));
  return 'text' in ending ? { result: ending.text } : { deny: `[shunt] ${ending.error}` };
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
