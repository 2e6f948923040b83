// The table of subcommands, and `shunt help`, which prints it.
import { slashFront, UsageError } from './invocation.ts';

export interface Command {
  usage: string;
  about: string;
  /** Also answers as `/shunt NAME`. */
  isSlash?: true;
  /** The command's file. `run` gives the exit status, and throws an error that names the cause and the fix. */
  load(): Promise<{ run(args: string[]): Promise<number> }>;
}

export const commands: Record<string, Command> = {
  demo: { usage: '', about: 'Show a real before and after', isSlash: true, load: () => import('./demo.ts') },
  doctor: {
    usage: '[--probe]',
    about: 'Check the install and show recent faults',
    isSlash: true,
    load: () => import('./doctor.ts'),
  },
  off: {
    usage: '',
    about: 'Stop changing anything, from the next call',
    isSlash: true,
    load: async () => (await import('./config.ts')).off,
  },
  on: { usage: '', about: 'Start again', isSlash: true, load: async () => (await import('./config.ts')).on },
  config: {
    usage: '[KEY [VALUE]] [--unset]',
    about: 'Show or change settings',
    isSlash: true,
    load: () => import('./config.ts'),
  },
  stats: {
    usage: '[--since WHEN] [--json]',
    about: 'Show what shunt saved, net of what it cost',
    isSlash: true,
    load: () => import('./stats.ts'),
  },
  explain: {
    usage: '[--last N] [--json]',
    about: 'Show the latest decisions and their reasons',
    isSlash: true,
    load: () => import('./explain.ts'),
  },
  replay: {
    usage: '[PATH...] [--mode condense|redirect] [--shed auto|ask|cold|pays|off] [--json]',
    about: 'Price recorded transcripts with and without shunt',
    isSlash: true,
    load: () => import('./replay.ts'),
  },
  shed: {
    usage: '[--dry-run]',
    about: 'Shed stale output now (as /shunt shed)',
    isSlash: true,
    load: () => import('./shed.ts'),
  },
  undo: {
    usage: '',
    about: 'Reopen the conversation as it stood before the last shed',
    isSlash: true,
    load: () => import('./undo.ts'),
  },
  map: {
    usage: 'FILE...',
    about: 'Print the view that the model would get',
    load: async () => ({ run: (await import('./print-file.ts')).map }),
  },
  cat: {
    usage: 'PATH [START-END]',
    about: 'Print exact lines, never condensed',
    load: async () => ({ run: (await import('./print-file.ts')).cat }),
  },
  run: {
    usage: '-- COMMAND...',
    about: 'Run a command, keep its log and print a view',
    load: () => import('./run.ts'),
  },
  read: {
    usage: '--question Q --paths FILE... [--json]',
    about: 'Have the worker answer from files',
    load: () => import('./read.ts'),
  },
  write: {
    usage: '--spec S --reference FILE... [--context FILE...] [--target FILE] [--force] [--json]',
    about: 'Have the worker write boilerplate',
    load: () => import('./write.ts'),
  },
  purge: {
    usage: '[--force]',
    about: 'Remove kept originals, logs and cached answers',
    isSlash: true,
    load: () => import('./purge.ts'),
  },
  install: {
    usage: '[--user] [--host claude|codex] [--command PATH]',
    about: 'Add the hooks, skills and agent without the marketplace',
    load: () => import('./install.ts'),
  },
  uninstall: {
    usage: '[--user] [--host claude|codex]',
    about: 'Remove what install added',
    load: async () => ({ run: (await import('./install.ts')).uninstall }),
  },
  help: {
    usage: '[COMMAND]',
    about: 'Show this, or how to use a command',
    isSlash: true,
    load: async () => ({ run: help }),
  },
};

export function commandNamed(name: string): Command {
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new UsageError(`There is no command "${name}".`);
  return command;
}

async function help([name]: string[]): Promise<number> {
  const program = slashFront() ? '/shunt' : 'shunt';
  if (name) {
    const command = commandNamed(name);
    console.log(`${command.about}.\nUsage: ${command.isSlash ? program : 'shunt'} ${name} ${command.usage}`.trimEnd());
    return 0;
  }
  const all = Object.entries(commands);
  const here = all.filter(([, { isSlash }]) => isSlash || !slashFront());
  console.log("shunt keeps old history and large results out of the model's context.\n");
  for (const [each, { about }] of here) console.log(`  ${program} ${each.padEnd(10)} ${about}`);
  const elsewhere = all.filter((entry) => !here.includes(entry)).map(([each]) => each);
  if (elsewhere.length > 0) console.log(`\nIn a terminal: shunt ${elsewhere.join(', ')}`);
  console.log(`\n\`${program} help COMMAND\` shows a command's options.`);
  return 0;
}
