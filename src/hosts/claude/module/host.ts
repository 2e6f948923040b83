import type { Fields } from '../../../base/fields.ts';
import type { Message } from '../../../conversation/recent.ts';

/** The part of Claude Code's interface for hooks modules that shunt calls: `$`. */
export interface Host {
  plugin: { root: string };
  env: { set(name: string, value: string): Promise<unknown> };
  fs: { read(path: string): Promise<string> };
  ui: { log(text: string): unknown };
  process: {
    run(
      argv: string[],
      init?: { stdin?: string; timeoutMs?: number; cwd?: string },
    ): Promise<{ exitCode: number; stdout: string }>;
    open(request: { argv: string[]; cwd: string }): Promise<{ token: unknown }>;
    send(piece: { token: unknown; text: string }): Promise<void>;
    read(child: { token: unknown }): Promise<{ stream?: string; text?: string; exit?: unknown }>;
    end(child: { token: unknown }): Promise<void>;
    close(child: { token: unknown }): Promise<void>;
  };
  clock: { after(ms: number, then: () => unknown): { cancel(): void } };
  agent: { list(): Promise<{ id: string; type: string; cwd: string; model?: string; tokenCount: number }[]> };
  session: {
    id(): Promise<string>;
    cwd(): Promise<string>;
    root(): Promise<string>;
    model(): Promise<string>;
    version(): Promise<{ version: string }>;
    info(): Promise<{ transcriptPath: string }>;
    usage(): Promise<{ context: { tokens?: number } }>;
    messages(which: { agentId?: string; last: number }): Promise<Message[] | { deny: string }>;
  };
}

/** A hook gets the event, and `next` to hand it on. One that throws is skipped, and the host goes on without it. */
export type Hook<Event, Result, Api = Host> = (
  $: Api,
  event: Event,
  next: (event: Event) => Promise<Result>,
) => Promise<Result>;

export interface Registration<Event, Result, Api> {
  catch(handler: Hook<Event, Result, Api>): void;
}

export interface On {
  <Event, Result, Api = Host>(name: string, hook: Hook<Event, Result, Api>): Registration<Event, Result, Api>;
  <Event, Result, Api = Host>(
    name: string,
    matcher: Fields,
    hook: Hook<Event, Result, Api>,
  ): Registration<Event, Result, Api>;
}
