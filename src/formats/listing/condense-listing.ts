import { byteLength, counted, grouped } from '../../base/text.ts';
import type { Draft, Row } from '../draft.ts';
import { plain } from '../render.ts';
import {
  groupBy,
  MAX_LINES,
  MAX_ROOM_BYTES,
  roomSharer,
  rowBytes,
  sectionsOf,
  takeFitting,
  weave,
} from '../sections.ts';
import { readEntries } from './entries.ts';
import { type Folder, treeOf } from './folders.ts';

const MIN_ENTRIES = 20;
/** Names are what a listing is for, so it takes all of the half that a view may have, less the header. */
const HEADER_BYTES = 450;
/** About what a folder's row costs beside its name. */
const ROW_BYTES = 24;
/** Folders that nobody wrote by hand get their rows last. */
const MACHINE_FOLDER = /^(?:node_modules|\.git|vendor|\.?venv|__pycache__|target|dist|\.next|coverage)[/\\]/;

/** Folders in the order that they earn a row: shallow before deep and large before small, so parents come first. */
function byPromise(root: Folder): Folder[] {
  const ranked = [{ folder: root, rank: 0 }];
  for (const { folder, rank } of ranked) {
    for (const child of folder.folders.values()) {
      ranked.push({ folder: child, rank: rank + (MACHINE_FOLDER.test(child.name) ? 100 : 1) });
    }
  }
  return ranked.sort((a, b) => a.rank - b.rank || b.folder.pathCount - a.folder.pathCount).map(({ folder }) => folder);
}

/** ` (80 .go, 3 .md)`: the commonest kinds among names left out. */
function kindsOf(names: readonly string[]): string {
  const kinds = groupBy(names, (name) => /.(\.\w{1,12})$/.exec(name)?.[1]);
  kinds.delete(undefined);
  const commonest = [...kinds].sort(([, a], [, b]) => b.length - a.length).slice(0, 2);
  if (commonest[0]?.[1].length === names.length) return ` ${commonest[0][0]}`;
  return commonest.length > 0
    ? ` (${commonest.map(([kind, all]) => `${grouped(all.length)} ${kind}`).join(', ')})`
    : '';
}

/** A folder's row before it is known how many names fit. */
interface Shelf {
  folder: Folder;
  depth: number;
  /** Its files, and those of its folders that have no row. */
  names: string[];
}

function shelvesOf(folder: Folder, opened: ReadonlySet<Folder>, depth = 0): Shelf[] {
  const children = [...folder.folders.values()];
  const names = [
    ...children.filter((child) => !opened.has(child)).map((child) => `${child.name} (${grouped(child.pathCount)})`),
    ...[...folder.leaves].map((name) => (name.includes(',') ? `"${name}"` : name)),
  ];
  const below = children.filter((child) => opened.has(child)).flatMap((child) => shelvesOf(child, opened, depth + 1));
  return [{ folder, depth, names }, ...below];
}

function shelfRow({ folder, depth, names }: Shelf, nameCount: number): Row {
  // The top folder's own files say most about a project, and one more name is no longer than its count.
  const limit = depth === 0 ? nameCount * 4 : nameCount;
  const shown = names.length <= limit + 1 ? names : names.slice(0, limit);
  const rest = names.slice(shown.length);
  const list = rest.length > 0 ? [...shown, `… ${grouped(rest.length)} more${kindsOf(rest)}`] : shown;
  const label = `${folder.name || './'} (${grouped(folder.pathCount)})${list.length > 0 ? ': ' : ''}${list.join(', ')}`;
  return { kind: 'fold', start: folder.start, end: folder.end, label, depth };
}

/** Every name if all fit; otherwise about a third of the room for folders, and the rest shared evenly among their names. */
function fitTree(root: Folder, roomBytes: number): Row[] {
  const folders = byPromise(root);
  const fitting = (room: number): Folder[] => takeFitting(folders, room, ({ name }) => byteLength(name) + ROW_BYTES);
  if (fitting(roomBytes * 2).length === folders.length) {
    const whole = shelvesOf(root, new Set(folders)).map((shelf) => shelfRow(shelf, Number.POSITIVE_INFINITY));
    if (rowBytes(whole) <= roomBytes) return whole;
  }
  const shelves = shelvesOf(root, new Set(fitting(roomBytes * 0.35)));
  const rowsWith = (nameCount: number): Row[] => shelves.map((shelf) => shelfRow(shelf, nameCount));
  let [fits, tooMany] = [0, 1024];
  while (tooMany - fits > 1) {
    const nameCount = (fits + tooMany) / 2;
    if (rowBytes(rowsWith(nameCount)) <= roomBytes) fits = nameCount;
    else tooMany = nameCount;
  }
  return rowsWith(fits);
}

/** Turns each long list of paths in the output into a counted tree. Everything else stays open. */
export function condenseListing(rawLines: readonly string[], roomBytes = MAX_ROOM_BYTES): Draft | undefined {
  if (rawLines.length > MAX_LINES) return undefined;
  const lines = rawLines.map(plain);
  const readings = readEntries(lines);
  const sections = sectionsOf(readings, lines).filter(({ items }) => items.length >= MIN_ENTRIES);
  const pathCount = sections.reduce((sum, { items }) => sum + items.length, 0);
  if (pathCount <= lines.length / 3) return undefined;

  const halfBytes = sections.reduce((sum, { bytes }) => sum + bytes, 0) / 2;
  const openBytes = rowBytes(
    weave(
      sections.map((section) => ({ ...section, rows: [] })),
      lines,
      readings,
    ),
    lines,
  );
  const shareOf = roomSharer(sections, Math.min(roomBytes, halfBytes - HEADER_BYTES - openBytes / 2));
  const folded = sections.flatMap(({ start, end, items, bytes }) => {
    const tree = treeOf(items);
    return tree ? { start, end, rows: fitTree({ ...tree, start, end }, shareOf(bytes)) } : [];
  });
  if (folded.length < sections.length) return undefined;
  const summary = `${counted(pathCount, 'path')} as a tree, with a count of those in each folder`;
  return { format: 'listing', summary, rows: weave(folded, lines, readings) };
}
