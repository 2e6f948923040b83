import { forEachChild, type HereDoc, parse, type SyntaxNode } from 'unbash';
import type { PastCall } from './past-call.ts';
import type { Stub } from './stubs.ts';

/** The fields that hold a file's text. */
const TEXT_FIELDS: Record<string, string[]> = {
  Write: ['content'],
  Edit: ['old_string', 'new_string'],
  NotebookEdit: ['new_source'],
};

/** Gives the stub for a text that is worth shedding. */
type Stubber = (text: string) => Stub | undefined;

function hereDocsIn(node: SyntaxNode, found: HereDoc[] = []): HereDoc[] {
  if (node.type === 'HereDoc') found.push(node);
  // The positions in such a script count in its own decoded text.
  else if (node.type !== 'Script' || node.source === undefined) forEachChild(node, (child) => hereDocsIn(child, found));
  return found;
}

/** The command with its here-documents' bodies stubbed. All that it does with them stays as written. */
function withoutBodies(command: string, stub: Stubber): string {
  const script = command.includes('<<') ? parse(command) : undefined;
  if (!script || script.errors?.length) return command;
  const bodies = hereDocsIn(script).flatMap(({ body, closing }) => (closing ? body : []));
  return bodies
    .sort((first, second) => second.pos - first.pos)
    .reduce((text, { pos, end }) => {
      const body = command.slice(pos, end);
      const made = body.endsWith('\n') ? stub(body) : undefined;
      return made ? `${text.slice(0, pos)}${made.text}\n${text.slice(end)}` : text;
    }, command);
}

/** A call's input with its bulk stubbed, and still valid for its tool. Nothing, if it has no such bulk. */
export function shedInput(
  { tool, input }: PastCall,
  stubber: Stubber,
): { input: PastCall['input']; stubs: Stub[] } | undefined {
  const stubs: Stub[] = [];
  const stub: Stubber = (text) => {
    const made = stubber(text);
    if (made) stubs.push(made);
    return made;
  };
  const shed = { ...input };
  if (tool === 'Bash' && typeof input.command === 'string') shed.command = withoutBodies(input.command, stub);
  for (const field of TEXT_FIELDS[tool] ?? []) {
    const text = input[field];
    if (typeof text === 'string') shed[field] = stub(text)?.text ?? text;
  }
  return stubs.length > 0 ? { input: shed, stubs } : undefined;
}
