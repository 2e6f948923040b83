import { recentOf } from '../../../conversation/recent.ts';
import type { Filter } from '../../../engine/filter.ts';
import type { Answer, HostEvent, LoopInfo, Reply } from '../../../engine/protocol.ts';
import type { Host } from './host.ts';
import { hostPid, retire, runScript } from './resident.ts';

/** Longer than the parser's deadline and a digest's default limit, so that the script can record their faults. */
const SCRIPT_TIMEOUT_MS = 60_000;
const FAULT_TIMEOUT_MS = 5_000;
const RECENT_MESSAGES = 60;

/** Stands in while Node cannot be run, so that no call waits for it. The next session or `/shunt` tries again. */
const NOTHING: Filter = { mode: 'off', min_lines: 0, min_bytes: 0, output_min_bytes: 0, watched: [], hasViews: false };

export const NO_NODE =
  'shunt could not run Node, so it is changing nothing. Put Node 20 or later on PATH, then run /shunt doctor.';

/** The script's latest filter for each conversation by its agent's id, and the settings file that they were made from. */
const filters = new Map<string | undefined, Filter>();
let config: { path: string; text: string } | undefined;
let hasAnswered = false;
let hasWarned = false;
/** Events that nobody waited for. Later ones wait for these, so the script sees things in their order. */
let unfinished: Promise<unknown> = Promise.resolve();

async function readConfig($: Host, path: string): Promise<string> {
  return $.fs.read(path).catch(() => '');
}

async function loopInfoOf($: Host, agent: string | undefined, event: HostEvent): Promise<LoopInfo> {
  const [session, cwd, project, model, info, usage, agents, messages] = await Promise.all([
    $.session.id(),
    $.session.cwd(),
    $.session.root(),
    $.session.model(),
    $.session.info(),
    $.session.usage(),
    agent ? $.agent.list() : [],
    event.type === 'after' ? $.session.messages({ agentId: agent, last: RECENT_MESSAGES }) : [],
  ]);
  const own = agents.find(({ id }) => id === agent);
  return {
    session,
    agent,
    agentType: own?.type,
    cwd: own?.cwd ?? cwd,
    project,
    transcriptPath: info.transcriptPath,
    model: own?.model ?? model,
    contextTokens: agent ? own?.tokenCount : usage.context.tokens,
    recent: recentOf(Array.isArray(messages) ? messages : []),
  };
}

async function exchange($: Host, loop: LoopInfo, event: HostEvent, timeoutMs: number): Promise<Answer | undefined> {
  try {
    const reply = JSON.parse(await runScript($, JSON.stringify({ loop, event }), timeoutMs)) as Reply;
    if (reply.shouldRetire) await retire($);
    // The command hooks exit at once where this is their parent's pid. A plain flag would also reach a nested host.
    if (!hasAnswered) await $.env.set('SHUNT_PID', await hostPid($));
    hasAnswered = true;
    config ??= { path: reply.configPath, text: await readConfig($, reply.configPath) };
    filters.set(loop.agent, reply.filter);
    return reply;
  } catch (error) {
    if (!filters.has(loop.agent)) filters.set(loop.agent, NOTHING);
    // Where the script never ran, the command hooks have not stood down, and they give the notice.
    if (!hasAnswered) return undefined;
    if (event.type !== 'fault') {
      const message = error instanceof SyntaxError ? 'The hook script gave a broken reply.' : (error as Error).message;
      await exchange($, loop, { type: 'fault', during: event.type, message }, FAULT_TIMEOUT_MS);
    } else if (!hasWarned) {
      hasWarned = true;
      $.ui.log(NO_NODE);
    }
    return undefined;
  }
}

/** Hands an event to the hook script. Nothing, if the script could not answer: the host then goes on as it would have. */
export async function ask(
  $: Host,
  agent: string | undefined,
  event: HostEvent,
  timeoutMs = SCRIPT_TIMEOUT_MS,
): Promise<Answer | undefined> {
  const [loop] = await Promise.all([loopInfoOf($, agent, event), unfinished]);
  return exchange($, loop, event, timeoutMs);
}

/** Hands an event on without making the model wait for it. */
export function tell($: Host, agent: string | undefined, event: HostEvent): void {
  unfinished = ask($, agent, event).catch(() => undefined);
}

/** Waits for the script to hear the last of a session. After `/clear` the process goes on with another. */
export async function endSession(): Promise<void> {
  await unfinished;
  filters.clear();
}

/** The host's settings have changed, and with them perhaps the variables that the script was started with. */
export async function restart($: Host): Promise<void> {
  filters.clear();
  await retire($);
}

/** A conversation's filter as last seen, which costs no call to the host. */
export const lastFilter = (agent: string | undefined): Filter | undefined => filters.get(agent);

/** A conversation's filter. The script is asked only for a new conversation, or when the settings file has changed. */
export async function filterFor($: Host, agent: string | undefined): Promise<Filter> {
  const text = config && (await readConfig($, config.path));
  if (config && text !== undefined && text !== config.text) {
    config.text = text;
    filters.clear();
  }
  if (!filters.has(agent)) await ask($, agent, { type: 'filter' });
  return filters.get(agent) ?? NOTHING;
}
