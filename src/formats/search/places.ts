import { byteLength, counted, grouped } from '../../base/text.ts';
import type { Row } from '../draft.ts';
import { shortened } from '../map/entry.ts';
import { groupBy, partsOf, takeFitting } from '../sections.ts';
import { type Hit, splitPath } from './hits.ts';
import type { Enclosure } from './symbols.ts';

const MAX_SYMBOL_LENGTH = 60;

/** A file's hits. `folder` and `name` add up to its path below the root that all files share. */
export interface HitFile {
  folder: string;
  name: string;
  hits: Hit[];
}

export const note = (text: string): Row => ({ kind: 'note', text });
const countHits = (files: readonly HitFile[]): number => files.reduce((sum, file) => sum + file.hits.length, 0);
export const totals = (hitCount: number, fileCount: number): string =>
  `${counted(hitCount, 'hit')} in ${counted(fileCount, 'file')}`;

/** The folder that all paths share, where naming it once is shorter than repeating it. */
export function sharedRoot(hits: readonly Hit[]): string {
  const folders = [...new Set(hits.map((hit) => splitPath(hit.path).folder))];
  let root = folders[0] ?? '';
  for (const folder of folders) while (!folder.startsWith(root)) root = splitPath(root.slice(0, -1)).folder;
  return root.length * (folders.length - 1) > 100 && root.length > 12 ? root : '';
}

/** Sorted by folder, so the files at the root come first and need no heading. */
export function filesOf(hits: readonly Hit[], root: string): HitFile[] {
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return [...groupBy(hits, (hit) => hit.path)]
    .map(([path, inFile]) => ({ ...splitPath(path.slice(root.length)), hits: inFile }))
    .sort((a, b) => compare(a.folder, b.folder) || compare(a.name, b.name));
}

/** `orders.go:12,15 in Save; 88 in Refund`. */
export function placesLabel({ name, hits }: HitFile, enclosures?: ReadonlyMap<Hit, Enclosure>): string {
  if (!hits[0]?.number) return name;
  const runs: { symbol?: string; numbers: Set<number | undefined> }[] = [];
  for (const hit of hits) {
    const symbol = enclosures?.get(hit)?.name;
    if (runs.length === 0 || runs.at(-1)?.symbol !== symbol) runs.push({ symbol, numbers: new Set() });
    runs.at(-1)?.numbers.add(hit.number);
  }
  const describe = (symbol?: string): string => (symbol ? ` in ${shortened(symbol, MAX_SYMBOL_LENGTH)}` : '');
  return `${name}:${runs.map(({ symbol, numbers }) => [...numbers].join(',') + describe(symbol)).join('; ')}`;
}

/** Every file under its folder, each followed by `textRows`. A folder's only file shares its row, as does a file's only hit. */
export function placeRows(
  files: readonly HitFile[],
  labelOf: (file: HitFile) => string,
  textRows: (file: HitFile) => Row[] = () => [],
): Row[] {
  return [...groupBy(files, (file) => file.folder)].flatMap(([folder, inFolder]) => {
    const hasHeading = folder !== '' && inFolder.length > 1;
    const rows = inFolder.flatMap((file): Row[] => {
      const label = (hasHeading ? ' ' : folder) + labelOf(file);
      const texts = textRows(file);
      const [only] = texts;
      if (file.hits.length > 1 || only?.kind !== 'excerpt') return [note(label), ...texts];
      return [{ ...only, prefix: `${label}: ${only.prefix?.endsWith('…') ? '…' : ''}` }];
    });
    return hasHeading ? [note(folder), ...rows] : rows;
  });
}

const folderAt = (folder: string, depth: number): string => partsOf(folder).slice(0, depth).join('');

/** For more hits than can be listed: counts for the folders, as deep as fits, and for the files with most hits. */
export function countRows(files: readonly HitFile[], roomBytes: number): Row[] {
  const folderLabel = ([folder, inFolder]: [string, HitFile[]]): string =>
    `${folder || './'} ${totals(countHits(inFolder), inFolder.length)}`;
  const fitting = (folders: [string, HitFile[]][]): [string, HitFile[]][] =>
    takeFitting(folders, roomBytes * 0.45, (folder) => byteLength(folderLabel(folder)) + 1);
  let folders: [string, HitFile[]][] = [];
  for (const depth of [Number.POSITIVE_INFINITY, 4, 3, 2, 1]) {
    folders = [...groupBy(files, (file) => folderAt(file.folder, depth))];
    if (fitting(folders).length === folders.length) break;
  }
  const shown = fitting(folders.sort(([, a], [, b]) => countHits(b) - countHits(a)));
  const fileLabel = ({ folder, name, hits }: HitFile, heading: string): string =>
    ` ${(folder + name).slice(heading.length)} (${grouped(hits.length)}) at output line ${hits[0]?.line}`;
  const candidates = shown
    .flatMap(([heading, inFolder]) => inFolder.map((file) => ({ heading, file })))
    .sort((a, b) => b.file.hits.length - a.file.hits.length);
  const left = shown.reduce((room, folder) => room - byteLength(folderLabel(folder)) - 1, roomBytes);
  const named = takeFitting(candidates, left, ({ file, heading }) => byteLength(fileLabel(file, heading)) + 1);
  const namedIn = groupBy(named, ({ heading }) => heading);
  const rest = folders.slice(shown.length).flatMap(([, inFolder]) => inFolder);
  return [
    ...shown.flatMap((folder) => [
      note(folderLabel(folder)),
      ...(namedIn.get(folder[0]) ?? []).map(({ file, heading }) => note(fileLabel(file, heading))),
    ]),
    ...(rest.length > 0 ? [note(`Other folders: ${totals(countHits(rest), rest.length)}`)] : []),
  ];
}
