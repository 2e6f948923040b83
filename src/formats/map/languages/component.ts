// Vue and Svelte files.

import type { LineRange } from '../../../base/ranges.ts';
import { type Outline, type OutlineEntry, oneLine } from '../entry.ts';
import type { Language } from '../languages.ts';
import { outlineOf } from '../outline.ts';
import type { Grammars } from '../tree.ts';

const BLOCK_START = /^\uFEFF?<(script|style|template)[\s>]/;

interface Block extends LineRange {
  tag: string;
  /** The line on which its opening tag ends. */
  headEnd: number;
}

/** The blocks whose tags stand at the margin, on lines of their own. One that is never closed runs to the end. */
function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  lines.forEach((text, index) => {
    const tag = open ? undefined : BLOCK_START.exec(`${text} `)?.[1];
    if (tag && !text.includes(`</${tag}>`)) {
      open = { tag, start: index + 1, headEnd: lines.length, end: lines.length + 1 };
      blocks.push(open);
    }
    if (open && text.trimEnd().endsWith('>')) open.headEnd = Math.min(open.headEnd, index + 1);
    if (open && text.startsWith(`</${open.tag}>`)) {
      open.end = index + 1;
      open = undefined;
    }
  });
  return blocks;
}

/** The blocks, and what the scripts declare. The parser gets the file with all but the scripts blank. */
async function outline(lines: readonly string[], grammars: Grammars): Promise<Outline | undefined> {
  const blocks = blocksOf(lines);
  const scripts = blocks.filter(({ tag }) => tag === 'script');
  const script = lines.map(() => '');
  for (const { headEnd, end } of scripts) {
    for (let index = headEnd; index < end - 1; index++) script[index] = lines[index] ?? '';
  }
  const isTyped = scripts.some(({ start, headEnd }) =>
    /lang=["']ts["']/.test(lines.slice(start - 1, headEnd).join(' ')),
  );
  const code = scripts.length > 0 && (await outlineOf(isTyped ? 'script.ts' : 'script.tsx', script, grammars));
  if (!code) return undefined;
  const others = blocks.flatMap(({ tag, start, end }): OutlineEntry[] => {
    const signature = oneLine(lines[start - 1] ?? '');
    const range = { start, end: Math.min(end, lines.length) };
    return tag === 'script' ? [] : [{ kind: 'type', name: signature, signature, ...range, children: [] }];
  });
  return { ...code, entries: [...code.entries, ...others].sort((a, b) => a.start - b.start) };
}

// Without its closing tag, a block has no known end.
export const component: Language = { files: '.vue .svelte', outline, needsWholeFile: true };
