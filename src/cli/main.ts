// Runs a subcommand, and turns its errors into a message and an exit status.
import { version } from '../../package.json';
import { commandNamed, commands } from './commands.ts';
import { slashFront, UsageError } from './invocation.ts';

const isHelp = (arg: string | undefined): boolean => arg === '--help' || arg === '-h';

async function dispatch(name: string, args: string[]): Promise<number> {
  if (name === '--version' || name === 'version') {
    console.log(version);
    return 0;
  }
  if (isHelp(name)) return dispatch('help', []);
  const command = commandNamed(name);
  if (slashFront() && !command.isSlash) throw new Error(`Run this one in a terminal: shunt ${name} ${command.usage}`);
  return isHelp(args[0]) ? dispatch('help', [name]) : (await command.load()).run(args);
}

/** Runs one subcommand. Gives its exit status: 1 for a failure, 2 for a wrong command line. */
export async function main([name = 'help', ...args]: string[]): Promise<number> {
  // A reader such as `head` may close the pipe when it has enough.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    return await dispatch(name, args);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    console.error(`shunt: ${message}`);
    if (!(error instanceof UsageError) && !String(code).startsWith('ERR_PARSE_ARGS')) return 1;
    const usage = Object.hasOwn(commands, name) ? `Usage: shunt ${name} ${commands[name]?.usage}` : undefined;
    console.error(usage?.trimEnd() ?? '`shunt help` lists the commands.');
    return 2;
  }
}
