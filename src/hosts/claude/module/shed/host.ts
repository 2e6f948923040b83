import type { Fields } from '../../../../base/fields.ts';
import type { Weighing } from '../../../../engine/shed-protocol.ts';
import type { Host } from '../host.ts';

/** One row of a conversation. The host keeps a row that has its handle whole, and builds any other from these fields. */
export interface Row {
  role: 'user' | 'assistant';
  text: string;
  toolUses: { tool_use_id: string; tool: string; input: Fields }[];
  toolResults?: { tool_use_id: string; text: string; isError: boolean }[];
  handle?: string;
}

/** A message as a request carries it, with the thinking, images and attachments that rows do not show. */
export interface ApiMessage {
  role: 'user' | 'assistant';
  content: Fields[];
}

export interface Timer {
  cancel(): void;
}

/** What shedding calls of `$`, beyond what the rest of the module does. */
export type ShedHost = {
  clock: { now(): Promise<number>; after(ms: number, run: () => unknown): Timer };
  command: { run(what: { command: string; args: string }): Promise<unknown> };
  ui: { invalidate(event: 'ui.render'): void; resolve(event: unknown): Record<'Box' | 'Text' | 'Button', unknown> };
  session: {
    messages(): Promise<Row[]>;
    messages(which: { as: 'api' }): Promise<ApiMessage[]>;
    usage(): Promise<{ promptCache?: Weighing['cache'] }>;
    info(): Promise<{ state?: { status: string } }>;
  };
} & Host;
