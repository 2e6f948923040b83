// Names the program that a command line is about, for the ledger, which may hold no arguments or paths.
import { basename } from 'node:path';
import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { readOptions } from './options.ts';
import { innerScript, wrappedCommand } from './wrappers.ts';

const MAX_COMMAND_LENGTH = 16 * 1024;
/** These only prepare for another program, or label its output. */
const PRELUDE = /^(cd|pushd|popd|echo|printf|export|source|\.|set|unset|mkdir|rm|touch|sleep|true|test|\[|:|pwd|read)$/;
const HAS_SUBCOMMANDS =
  /^(git|gh|npm|pnpm|yarn|bun|deno|cargo|go|docker|podman|kubectl|helm|terraform|dotnet|pip3?|uv|poetry|swift|mix)$/;
/** Any other word could be the user's own: an alias, a script or a file. */
const SUBCOMMAND =
  /^(diff|log|show|status|grep|blame|ls-files|clean|pr|issue|api|run|test|build|check|lint|install|ci|add|list|get|describe|logs|compose|inspect|plan|apply|vet|clippy)$/;

function commandsIn(node: SyntaxNode, found: string[][] = []): string[][] {
  if (node.type !== 'Command') forEachChild(node, (child) => commandsIn(child, found));
  else if (node.name) found.push([node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : '')));
  return found;
}

function nameOf(argv: string[]): string | undefined {
  const wrapped = wrappedCommand(argv);
  if (wrapped) return nameOf(wrapped);
  const script = innerScript(argv);
  if (script !== undefined) return mainProgram(script);
  const [path = '', ...args] = argv;
  const program = basename(path.replaceAll('\\', '/'));
  if (!/^[\w.+-]{1,40}$/.test(program) || PRELUDE.test(program)) return undefined;
  if (/^python[\d.]*$/.test(program) && args[0] === '-m' && /^(pytest|unittest|pip|mypy|ruff)$/.test(args[1] ?? ''))
    return args[1];
  const [subcommand = ''] = readOptions(args, 'C c R repo n namespace').operands;
  return HAS_SUBCOMMANDS.test(program) && SUBCOMMAND.test(subcommand) ? `${program} ${subcommand}` : program;
}

/** The bare name of the first program that does real work, such as `pytest` or `git diff`. */
export function mainProgram(command: string): string | undefined {
  if (command.length > MAX_COMMAND_LENGTH) return undefined;
  return commandsIn(parse(command))
    .map(nameOf)
    .find((name) => name !== undefined);
}
