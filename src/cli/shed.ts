// `shunt shed` outside the module, where it can only say how to shed.
import { parseArgs } from 'node:util';
import { whyHostCannotShed } from '../levers/shed/floors.ts';
import { slashFront } from './invocation.ts';

/** The module answers `/shunt shed` itself. Nothing else can reach a conversation, so this only says where to go. */
export async function run(args: string[]): Promise<number> {
  parseArgs({ args, options: { 'dry-run': { type: 'boolean' } } });
  const obstacle = whyHostCannotShed(undefined, slashFront());
  throw new Error(
    obstacle
      ? `Nothing was shed: ${obstacle}. Run \`claude update\`, then start a new session.`
      : 'Only Claude Code can change its conversation. Type `/shunt shed` or `/shunt shed --dry-run` at its prompt.',
  );
}
