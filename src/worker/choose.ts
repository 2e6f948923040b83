// Chooses the way to the worker, connects to it, and pauses unasked calls to one that keeps failing.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { appendRows, readRows } from '../base/files.ts';
import { type HostName, hostProgram } from '../config/host-process.ts';
import { findProgram } from '../config/on-path.ts';
import type { Environment, Settings } from '../config/settings.ts';
import type { Front } from '../conversation/context.ts';
import { ALIASES } from '../cost/price-list.ts';
import type { Transport, TransportName } from './transport.ts';

/** A way to the worker that a Node process can take. The host's own client is the module's alone. */
export type Route = { transport: 'anthropic' } | { transport: 'claude' | 'codex'; program: string };

/** The host that this process runs under. */
function runningHost(env: Environment, front: Front): HostName | undefined {
  if (front !== 'cli') return front === 'codex' ? 'codex' : 'claude';
  if (env.CLAUDECODE || env.CLAUDE_CODE_SESSION_ID) return 'claude';
  return env.CODEX_THREAD_ID ? 'codex' : undefined;
}

/** Why no worker may be called from this process by any transport, if none may. */
export function whyNoWorker({ model }: Settings, env: Environment = process.env): string | undefined {
  if (env.SHUNT_WORKER) return 'This process belongs to a worker, and a worker may not call another.';
  return model ? undefined : 'Worker calls are off, because `model` has a bad value. Run `shunt config model haiku`.';
}

/** The route that the settings name, or a sentence on why there is none and what to do. It starts nothing. */
export function chooseRoute(settings: Settings, front: Front, env: Environment = process.env): Route | string {
  const objection = whyNoWorker(settings, env);
  if (objection) return objection;
  if (front === 'cli' && env.CODEX_SANDBOX_NETWORK_DISABLED)
    return "Codex's sandbox has no network, so no worker can be reached. Read the lines directly, or run this in a terminal.";
  const program = (transport: 'claude' | 'codex', ...names: (string | undefined)[]): Route | undefined => {
    const [found] = names.flatMap((name) => (name && findProgram(name, env)) || []);
    return found ? { transport, program: found } : undefined;
  };
  const running = (host: HostName): Route | undefined =>
    runningHost(env, front) === host ? program(host, hostProgram(host, env)) : undefined;
  const claude = (): Route | undefined =>
    settings.claude_bin
      ? program('claude', settings.claude_bin)
      : (program('claude', env.CLAUDE_CODE_EXECPATH, 'claude') ?? running('claude'));
  const codex = (): Route | undefined => program('codex', 'codex') ?? running('codex');
  const api: Route | undefined =
    env.ANTHROPIC_API_KEY || env.ANTHROPIC_AUTH_TOKEN ? { transport: 'anthropic' } : undefined;

  switch (settings.transport === 'auto' ? runningHost(env, front) : settings.transport) {
    case 'claude':
      return claude() ?? `${settings.claude_bin || 'The claude program'} was not found. Set claude_bin to its path.`;
    case 'codex':
      return codex() ?? 'The codex program was not found. Put it on PATH, or set `transport` to another worker.';
    case 'anthropic':
      return api ?? 'The anthropic transport has no key. Export ANTHROPIC_API_KEY, or set `transport` to auto.';
    case undefined:
      return (
        api ?? claude() ?? codex() ?? 'No worker was found. Put claude or codex on PATH, or export ANTHROPIC_API_KEY.'
      );
  }
}

const CHEAP_CODEX_MODEL = 'gpt-6-luna';

/** The `model` setting as a transport takes it. The API knows no aliases, and Codex none of Anthropic's models. */
export function modelFor(transport: TransportName, model: string): string {
  const alias = model.toLowerCase().replace('[1m]', '');
  const [family, id] = (Object.hasOwn(ALIASES, alias) && ALIASES[alias]) || [];
  if (transport === 'codex') return id || alias.startsWith('claude-') ? CHEAP_CODEX_MODEL : model;
  if (transport !== 'anthropic') return model;
  return id ? process.env[`ANTHROPIC_DEFAULT_${family}_MODEL`] || id : model.replace('[1m]', '');
}

/** A route's transport. Its client is loaded only when a request is really made. */
export function connect(route: Route): Transport {
  return async (request) => {
    if (route.transport === 'anthropic') return (await import('./anthropic.ts')).askAnthropic(request);
    if (route.transport === 'codex') return (await import('./codex.ts')).askCodex(route.program, request);
    return (await import('./claude.ts')).askClaude(route.program, request);
  };
}

const FAILURES_BEFORE_PAUSE = 3;
const PAUSE_MS = 10 * 60_000;

const failuresPath = (stateDir: string): string => join(stateDir, 'worker-failures.jsonl');

/** Counts a call towards a pause, or ends the pause. */
export function noteCall(stateDir: string, isAnswered: boolean): void {
  if (isAnswered) rmSync(failuresPath(stateDir), { force: true });
  else appendRows(failuresPath(stateDir), [{ atMs: Date.now() }]);
}

/** When the pause ends, if the last few calls all failed. It holds back only calls that nobody asked for. */
export function pausedUntilMs(stateDir: string): number | undefined {
  const failures = readRows(failuresPath(stateDir)) as { atMs: number }[];
  const endMs = (failures.at(-1)?.atMs ?? 0) + PAUSE_MS;
  return failures.length >= FAILURES_BEFORE_PAUSE && endMs > Date.now() ? endMs : undefined;
}

/** Whether a call to the worker may be expected to work. It asks no network and starts nothing. */
export function isWorkerUsable(settings: Settings, front: Front): boolean {
  return typeof chooseRoute(settings, front) !== 'string' && pausedUntilMs(settings.state_dir) === undefined;
}
