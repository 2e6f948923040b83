import type { LineRange } from '../base/ranges.ts';

/** Lines that the model was shown exactly. The fingerprint tells whether the file still has them there. */
export interface SeenRange extends LineRange {
  fingerprint: string;
}

export interface ShownView {
  /** The id of the call whose result it replaced. */
  id: string;
  /** Stands for "the same read" or "the same command with the same output". */
  key: string;
  format: string;
  /** Where its exact text is: the files it maps and the originals kept for it. */
  paths: string[];
}

/** Something that happened in a conversation. Facts are only ever appended, so parallel calls cannot clash. */
export type Fact =
  | { type: 'asked'; key: string }
  | ({ type: 'viewed' } & ShownView)
  | { type: 'fetched'; id: string }
  /** The conversation began as a copy of another, and later took over what that one had been shown. */
  | { type: 'forked' | 'inherited' }
  /** The model now knows this file only in part: from a map, or because its Read was shed. */
  | { type: 'unseen'; path: string; lineCount: number; pageLines?: number }
  | ({ type: 'seen'; path: string } & SeenRange)
  | { type: 'all-seen'; path: string }
  /** Redirect mode: lines charged to a file's slice budget, and the delegation that lifts it. */
  | { type: 'sliced'; path: string; lineCount: number }
  | { type: 'delegated'; path: string; atMs: number };

export interface UnseenFile {
  lineCount: number;
  /** Where the host's first page ended, if it returned less than the file. */
  pageLines?: number;
  seen: SeenRange[];
}

/** What one conversation has been shown since its last compaction. */
export interface Memory {
  inheritance?: 'forked' | 'inherited';
  asked: Set<string>;
  views: ShownView[];
  fetched: Set<string>;
  unseen: Map<string, UnseenFile>;
  slicedLines: Map<string, number>;
  delegatedAtMs: Map<string, number>;
}

export const emptyMemory = (): Memory => ({
  asked: new Set(),
  views: [],
  fetched: new Set(),
  unseen: new Map(),
  slicedLines: new Map(),
  delegatedAtMs: new Map(),
});

/** Adds facts to a memory, in place. */
export function remember(memory: Memory, facts: readonly Fact[]): Memory {
  for (const fact of facts) {
    if (fact.type === 'asked') memory.asked.add(fact.key);
    else if (fact.type === 'forked' || fact.type === 'inherited') memory.inheritance = fact.type;
    else if (fact.type === 'viewed') memory.views.push(fact);
    else if (fact.type === 'fetched') memory.fetched.add(fact.id);
    else if (fact.type === 'unseen') memory.unseen.set(fact.path, { ...fact, seen: [] });
    else if (fact.type === 'seen') memory.unseen.get(fact.path)?.seen.push(fact);
    else if (fact.type === 'all-seen') memory.unseen.delete(fact.path);
    else if (fact.type === 'delegated') memory.delegatedAtMs.set(fact.path, fact.atMs);
    else if (fact.type === 'sliced') {
      memory.slicedLines.set(fact.path, (memory.slicedLines.get(fact.path) ?? 0) + fact.lineCount);
    }
  }
  return memory;
}

/** The files of which even a small read matters: it lifts the write guard, or it is a cost that a view caused. */
export function watchedPaths({ views, fetched, unseen }: Memory): string[] {
  const open = views.filter(({ id }) => !fetched.has(id));
  return [...new Set([...unseen.keys(), ...open.flatMap(({ paths }) => paths)])];
}
