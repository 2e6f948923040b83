import type { Workspace } from '../../conversation/workspace.ts';
import { outlineCode } from './code-outline.ts';
import { outlineData } from './data-outline.ts';
import type { Outline } from './entry.ts';
import { grammarOf, languageOf } from './languages.ts';
import { parsableText, textOfLines } from './parsable.ts';
import { withTree } from './parse.ts';
import { rolesIn } from './syntaxes.ts';

export type { Entry, Outline } from './entry.ts';

/** A tree takes up to 100 times its text in memory, which WebAssembly never gives back. */
const MAX_PARSED_LENGTH = 400_000;

/** What a file declares, and where. Nothing if no parser fits it or it is too large to parse. */
export async function outlineOf(
  path: string,
  lines: readonly string[],
  workspace: Pick<Workspace, 'readGrammar'>,
): Promise<Outline | undefined> {
  const language = languageOf(path, lines[0]);
  const grammar = grammarOf(language);
  const text = textOfLines(lines);
  if (text.length > MAX_PARSED_LENGTH) return undefined;
  if (language === 'markdown') return (await import('./markdown-outline.ts')).outlineMarkdown(lines);
  if (language === 'component') {
    const { outlineComponent } = await import('./component-outline.ts');
    return outlineComponent(lines, (script, isJsx) => outlineOf(isJsx ? 'script.tsx' : 'script.ts', script, workspace));
  }
  if (!grammar) return undefined;
  const read = grammar === 'json' || grammar === 'yaml' ? outlineData : outlineCode;
  return withTree(grammar, parsableText(grammar, lines), workspace, (root) =>
    read(root, { grammar, roles: rolesIn(grammar), text, lines, hasErrors: root.hasError }),
  );
}
