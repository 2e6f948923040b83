// Builds the tree of folders that a list of paths describes.
import type { LineRange } from '../../base/ranges.ts';
import { valueFor } from '../../base/sums.ts';
import type { ListedPath } from './paths.ts';

/** A folder, and the lines from its first path to its last. */
export interface Folder extends LineRange {
  /** Ends in a separator. A chain of folders that hold nothing else is one name: `src/main/java/`. */
  name: string;
  /** Names with nothing listed below them: files, mostly. */
  leaves: Set<string>;
  folders: Map<string, Folder>;
  /** The paths listed at every depth below. */
  pathCount: number;
}

const MAX_FOLDERS = 50_000;

const folderFrom = (name: string, line: number): Folder => ({
  name,
  start: line,
  end: line,
  leaves: new Set(),
  folders: new Map(),
  pathCount: 0,
});

/** Joins each chain of folders into one, and drops the names that `find` listed as files but that proved to be folders. */
function collapse(folder: Folder): Folder {
  for (const [name, child] of folder.folders) {
    folder.leaves.delete(name);
    folder.leaves.delete(name.slice(0, -1));
    folder.folders.set(name, collapse(child));
  }
  const [only] = folder.folders.values();
  if (!only || folder.folders.size > 1 || folder.leaves.size > 0) return folder;
  return { ...only, name: folder.name + only.name, start: folder.start, end: folder.end, pathCount: folder.pathCount };
}

/** Nothing where the paths are in more folders than are worth the memory. */
export function folderTree(paths: readonly ListedPath[]): Folder | undefined {
  let folderCount = 0;
  const root = folderFrom('', paths[0]?.line ?? 1);
  for (const { line, parts } of paths) {
    let folder = root;
    for (const name of parts.slice(0, -1)) {
      if (!folder.folders.has(name) && ++folderCount > MAX_FOLDERS) return undefined;
      const child = valueFor(folder.folders, name, () => folderFrom(name, line));
      child.end = line;
      child.pathCount++;
      folder = child;
    }
    folder.leaves.add(parts.at(-1) ?? '');
  }
  return collapse({ ...root, pathCount: paths.length });
}
