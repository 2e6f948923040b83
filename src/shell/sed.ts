// Reads a sed script for the lines that it prints.
import type { LineRange } from '../base/ranges.ts';
import { readOptions } from './options.ts';
import type { Reader } from './readers.ts';
import { between, isKnown, SOME_LINES } from './steps.ts';

type Effect = Omit<Reader, 'files'>;

/** The lines of a command such as `10,20p`, `10,+5p`, `10,$p` or `10p`, where `action` is `p`. */
function addressed(command: string, action: string): LineRange | undefined {
  const match = command.endsWith(action) && /^(\d+)(?:,(\$|\+?\d+))?$/.exec(command.slice(0, -action.length));
  if (!match) return undefined;
  const start = Number(match[1]);
  const last = match[2] ?? '+0';
  if (last === '$') return { start, end: Infinity };
  return { start, end: last.startsWith('+') ? start + Number(last) : Math.max(start, Number(last)) };
}

function printedByQuietScript(commands: string[]): Effect {
  if (commands.length === 1 && commands[0] === 'p') return {};
  if (commands.length === 1 && /^\/[^/]*\/,\$p$/.test(commands[0] ?? '')) return { form: 'changed' };
  const quit = addressed(commands.at(-1) ?? '', 'q');
  const prints = quit ? commands.slice(0, -1) : commands;
  const ranges = prints.flatMap((command) => addressed(command, 'p') ?? []);
  if (ranges.length < prints.length) return { selection: SOME_LINES };
  const lastLine = quit?.start ?? Infinity;
  const reached = ranges.map(({ start, end }) => ({ start, end: Math.min(end, lastLine) }));
  return { selection: { kind: 'ranges', ranges: reached } };
}

function printedByScript(commands: string[]): Effect {
  const [first, ...others] = commands;
  if (first === undefined) return {};
  if (others.length === 0) {
    const [quit, kept, dropped] = ['q', '!d', 'd'].map((action) => addressed(first, action));
    if (quit) return { selection: between(1, quit.start) };
    if (kept) return { selection: between(kept.start, kept.end) };
    if (dropped?.end === Infinity) return { selection: between(1, dropped.start - 1) };
    if (dropped?.start === 1) return { selection: between(dropped.end + 1, Infinity) };
  }
  const stopsEarly = commands.some((command) => /(^|[\d/{])[qQ]\}?$|[!$]d$/.test(command));
  return stopsEarly ? { selection: SOME_LINES } : { form: 'changed' };
}

/** What `sed` prints; nothing where it edits in place. */
export function sed(args: string[]): Reader | undefined {
  const { has, values, operands } = readOptions(args, 'e expression f file l');
  if (has('i I in-place')) return undefined;
  const hasScriptOption = has('e expression f file');
  const files = operands.slice(hasScriptOption ? 0 : 1);
  const script = hasScriptOption ? values('e expression').join(';') : (operands[0] ?? '');
  if (has('f file') || !isKnown(script.slice(0, 1))) return { files, selection: SOME_LINES };
  const commands = script.split(/[;\n]/).flatMap((command) => command.replace(/\s/g, '') || []);
  const effect = has('n quiet silent') ? printedByQuietScript(commands) : printedByScript(commands);
  const isPicking = commands.some((command) => /^\/[^/]*\/(p|!d)$/.test(command));
  return { files, ...effect, isPerFile: has('s separate'), isPicking };
}
