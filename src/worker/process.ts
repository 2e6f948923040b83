// Runs a worker's program, and leaves no process of it behind.
import type { ChildProcess, ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import spawn from 'cross-spawn';
import pidtree from 'pidtree';
import * as v from 'valibot';
import { parseRow } from '../base/files.ts';
import type { Environment } from '../config/settings.ts';
import type { Failure, WorkerReply } from './transport.ts';

const SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;
const KEPT_STDERR_LENGTH = 2000;

interface WorkerProcess<Event> {
  program: string;
  /** Gets a private folder for files that the arguments name. It is removed when the program ends. */
  args(folder: string): string[];
  env: Environment;
  input: string;
  timeoutMs: number;
  /** Lines of output that do not fit this are skipped. */
  eventSchema: v.GenericSchema<unknown, Event>;
  /** The program is ended once this gives a reply. */
  onEvent(event: Event): WorkerReply | undefined;
}

function kill(pid: number): boolean {
  try {
    return process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
    return false;
  }
}

/** Ends a process's group, and those below it that left the group. Without `ps`, only the group is known. */
async function endTree({ pid, exitCode, signalCode }: ChildProcess): Promise<void> {
  if (!pid) return;
  const tree = exitCode === null && signalCode === null ? await pidtree(pid, { root: true }).catch(() => [pid]) : [];
  for (const each of [-pid, ...tree]) kill(each);
}

/** What ends each running worker. A worker has its own process group, so no signal to this process reaches it. */
const running = new Set<() => Promise<void>>();
/** The signal that is to end this process once its workers have ended. */
let caught: NodeJS.Signals | undefined;

function onSignal(signal: NodeJS.Signals): void {
  caught = signal;
  for (const end of running) void end();
}

/**
 * Runs a worker program in an empty folder, with shunt off inside it, and leaves no process of it behind.
 * Gives the reply that an event led to, or why none did.
 */
export function runWorker<Event>(worker: WorkerProcess<Event>): Promise<WorkerReply | Failure> {
  const { program, args, env, input, timeoutMs, eventSchema, onEvent } = worker;
  const folder = mkdtempSync(join(tmpdir(), 'shunt-'));
  const cwd = join(folder, 'empty');
  mkdirSync(cwd, { mode: 0o700 });
  const child = spawn(program, args(folder), {
    cwd,
    env: { ...env, PWD: cwd, SHUNT_DISABLED: '1', SHUNT_WORKER: '1' },
    detached: process.platform !== 'win32',
  }) as ChildProcessWithoutNullStreams;
  return new Promise((resolve) => {
    let stderr = '';
    let reply: WorkerReply | undefined;
    let isEnding = false;
    const end = async (failure: Failure = { cause: 'nonsense' }): Promise<void> => {
      if (isEnding) return;
      isEnding = true;
      clearTimeout(timer);
      await endTree(child);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      running.delete(end);
      if (running.size === 0) for (const signal of SIGNALS) process.off(signal, onSignal);
      if (!caught) resolve(reply ?? failure);
      else if (running.size === 0) process.kill(process.pid, caught);
    };
    const timer = setTimeout(() => end({ cause: 'timeout' }), timeoutMs);
    if (running.size === 0) for (const signal of SIGNALS) process.on(signal, onSignal);
    running.add(end);

    createInterface(child.stdout).on('line', (line) => {
      const event = v.safeParse(eventSchema, parseRow(line));
      if (event.success) reply ??= onEvent(event.output);
      if (reply) void end();
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      stderr = (stderr + chunk).slice(-KEPT_STDERR_LENGTH);
    });
    child.on('error', ({ message }) => end({ cause: 'crash', detail: message }));
    // What it started may hold its output open.
    child.on('exit', () => endTree(child));
    child.on('close', (status, signal) => {
      const detail = stderr.trim().split('\n').at(-1) || `it ended with ${signal ?? `status ${status}`}`;
      void end(status === 0 ? { cause: 'nonsense' } : { cause: 'crash', detail });
    });
    // A program that ends without reading its input is reported when it closes.
    child.stdin.on('error', () => child.stdin.destroy()).end(input);
  });
}
