import { commands } from './commands.ts';
import { slashFront, UsageError } from './invocation.ts';

export async function run([name]: string[]): Promise<number> {
  const program = slashFront() ? '/shunt' : 'shunt';
  if (name) {
    const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
    if (!command) throw new UsageError(`There is no command "${name}".`);
    console.log(`${command.about}.\nUsage: ${command.isSlash ? program : 'shunt'} ${name} ${command.usage}`.trimEnd());
    return 0;
  }
  const all = Object.entries(commands);
  const here = all.filter(([, { isSlash }]) => isSlash || !slashFront());
  console.log("shunt keeps large files and noisy output out of the model's context.\n");
  for (const [each, { about }] of here) console.log(`  ${program} ${each.padEnd(10)} ${about}`);
  const elsewhere = all.filter((entry) => !here.includes(entry)).map(([each]) => each);
  if (elsewhere.length > 0) console.log(`\nIn a terminal: shunt ${elsewhere.join(', ')}`);
  console.log(`\n\`${program} help COMMAND\` shows a command's options.`);
  return 0;
}
