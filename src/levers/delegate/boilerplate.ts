import { readGrammar } from '../../base/plugin.ts';
import { splitLines } from '../../base/text.ts';
import { languageOf } from '../../formats/map/languages.ts';
import { outlineOf } from '../../formats/map/outline.ts';
import type { Source } from './prompts.ts';

const OPENING_FENCE = /^(`{3,}|~{3,})([^`]*)$/;
const HAS_FENCE = /^(```|~~~)/m;
const APOLOGY = /^(I(['’]m| am) (sorry|unable)|I (can(not|['’]t)|won['’]t)|Sorry,)/;
/** A macro in a declaration's place, which no grammar can expand. */
const MACRO = /^\s{0,40}(#\s{0,40}(define|if)|[A-Z_][A-Z\d_]{2,60}[( ])/m;

/** The answer without a fence around all of it. Fences inside it stay. */
export function withoutOuterFence(answer: string, isMarkdown: boolean): string {
  const lines = splitLines(answer.trimEnd());
  const [first = '', ...rest] = lines.slice(lines.findIndex((line) => line.trim()));
  const [, fence, info = ''] = OPENING_FENCE.exec(first) ?? [];
  const inner = rest.slice(0, -1);
  // A Markdown file may itself start with one code block and end with another.
  const endsEarly =
    isMarkdown &&
    !/^(md|mdx|markdown)$/i.test(info.trim()) &&
    inner.find((line) => fence && line.startsWith(fence))?.trim() === fence;
  const isOuter = fence && rest.at(-1)?.trim() === fence && !endsEarly;
  return `${(isOuter ? inner : [first, ...rest]).join('\n')}\n`;
}

const isBalanced = (text: string): boolean => text.split('{').length === text.split('}').length;

async function isUnparsable(text: string, target: string, references: readonly Source[]): Promise<boolean> {
  const lines = splitLines(text);
  const language = languageOf(target, lines[0]);
  if (!language?.wasm) return false;
  const outline = await outlineOf(target, lines, { readGrammar });
  if (!outline?.hasErrors) return false;
  if (outline.entries.length === 0 || !isBalanced(text)) return true;
  // What is left looks whole, so the grammar may be at fault. It is, if it fails on the project's own code too.
  if ((language.name === 'c' || language.name === 'cpp') && MACRO.test(text)) return false;
  for (const { name, text: own } of references) {
    const ownLines = splitLines(own);
    if (languageOf(name, ownLines[0])?.name !== language.name) continue;
    if ((await outlineOf(name, ownLines, { readGrammar }))?.hasErrors) return false;
  }
  return true;
}

/** Why a text is not a file's content, if it is not. Only a target tells which language it must be in. */
export async function flawIn(
  text: string,
  target: string | undefined,
  references: readonly Source[],
): Promise<string | undefined> {
  if (!text.trim()) return 'it is empty';
  if (APOLOGY.test(text)) return 'it is a refusal';
  if (!target) return undefined;
  const expectsFences = languageOf(target)?.name === 'markdown' || references.some((each) => HAS_FENCE.test(each.text));
  if (HAS_FENCE.test(text) && !expectsFences) return 'it has an unclosed fence, or text outside its fence';
  return (await isUnparsable(text, target, references))
    ? `it does not parse as ${languageOf(target, text)?.name}`
    : undefined;
}
