import type { LineRange } from '../../base/ranges.ts';
import { type Entry, type Outline, oneLine } from './entry.ts';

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

/** A Vue or Svelte file: its blocks, and what its scripts declare. `outlineScript` gets the file with all else blank. */
export async function outlineComponent(
  lines: readonly string[],
  outlineScript: (script: string[], isJsx: boolean) => Promise<Outline | undefined>,
): Promise<Outline | undefined> {
  const blocks = blocksOf(lines);
  const scripts = blocks.filter(({ tag }) => tag === 'script');
  const script = lines.map(() => '');
  for (const { headEnd, end } of scripts) {
    for (let index = headEnd; index < end - 1; index++) script[index] = lines[index] ?? '';
  }
  const isTyped = scripts.some(({ start, headEnd }) =>
    /lang=["']ts["']/.test(lines.slice(start - 1, headEnd).join(' ')),
  );
  const outline = scripts.length > 0 ? await outlineScript(script, !isTyped) : undefined;
  if (!outline) return undefined;
  const others = blocks.flatMap(({ tag, start, end }): Entry[] => {
    const signature = oneLine(lines[start - 1] ?? '');
    const range = { start, end: Math.min(end, lines.length) };
    return tag === 'script' ? [] : [{ kind: 'type', name: signature, signature, ...range, children: [] }];
  });
  return { ...outline, entries: [...outline.entries, ...others].sort((a, b) => a.start - b.start) };
}
