import type { Draft, Row } from '../draft.ts';
import type { Aids } from '../result.ts';
import { type Entry, outlineOf } from './outline.ts';

/** The map of a file's lines from its first on. Nothing if no parser fits, or a map would say too little. */
export async function mapFile(
  file: { path: string; lines: readonly string[]; totalLines: number },
  aids: Aids,
): Promise<Draft | undefined> {
  const outline = await outlineOf(file.path, file.lines, aids);
  if (!outline || outline.entries.length === 0) return undefined;
  const rowsOf = (entries: Entry[], depth: number): Row[] =>
    entries.flatMap(({ start, end, signature, children }): Row[] => [
      { kind: 'fold', start, end, label: signature, depth },
      ...(depth < 1 ? rowsOf(children, depth + 1) : []),
    ]);
  return { format: 'map', summary: 'bodies folded', rows: rowsOf(outline.entries, 0) };
}
