// Records a fault, without the content that its message may quote.
import { loadSettings } from '../config/settings.ts';
import type { Origin } from '../conversation/context.ts';
import { book } from './ledger.ts';

/** The JSON parser and the schemas quote their input in their messages, and the ledger holds no content. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return 'Something that is not an error was thrown.';
  if (error.name === 'SyntaxError') return 'The event was not valid JSON.';
  return error.name === 'ValiError' ? 'The event had a shape that shunt does not know.' : error.message.slice(0, 300);
}

/** Records a fault for `shunt doctor`. Where the ledger is the fault, it goes to the host's debug log. */
export function recordFault(origin: Origin, during: string, error: unknown): void {
  const message = describe(error);
  try {
    book(loadSettings().settings.state_dir, origin, { type: 'fault', during, message });
  } catch {
    process.stderr.write(`shunt: ${during}: ${message}\n`);
  }
}
