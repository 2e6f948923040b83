// What a conversation has been shown, as a fold over the facts that were saved for it.
import type { LineRange } from '../base/ranges.ts';

/** Lines that the model was shown exactly. The fingerprint tells whether the file still has them there. */
export interface SeenRange extends LineRange {
  fingerprint: string;
}

/** The cells that a Read of a notebook showed, counting from 1. */
export interface NotebookCells extends LineRange {
  total: number;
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
  /** Text left the conversation. `calls` are a few of its ids, and `keys` are of the files whose next Read is exact. */
  | { type: 'shed'; calls: string[]; keys: string[] }
  /** Codex cut an output to this size, which depends on the model. */
  | { type: 'cut'; bytes: number }
  /** `count` is how many rewinds the transcript shows, where that is how shunt learnt of this one. */
  | { type: 'rewound'; count?: number }
  /** The host summarised the conversation. */
  | { type: 'compacted' }
  /** The model wrote this file from its own words, so moving it onto another overwrites that one. */
  | { type: 'composed'; path: string }
  /** The conversation began as a copy of another, and later took over what that one had been shown. */
  | { type: 'forked' }
  | { type: 'inherited'; parents?: string[] }
  /** The model now knows this file only in part: from a map, or because its Read was shed. */
  | { type: 'unseen'; path: string; lineCount: number; pageLines?: number; inode?: string }
  | ({ type: 'seen'; path: string } & SeenRange)
  | ({ type: 'cells-seen'; path: string } & NotebookCells)
  | { type: 'all-seen'; path: string }
  /** Redirect mode: lines charged to a file's slice budget, and the delegation that lifts it. */
  | { type: 'sliced'; path: string; lineCount: number }
  | { type: 'delegated'; path: string; atMs: number };

export interface UnseenFile {
  lineCount: number;
  /** Where the host's first page ended, if it returned less than the file. */
  pageLines?: number;
  /** What the file is known by, should a program move it. */
  inode?: string;
  seen: SeenRange[];
  seenCells?: NotebookCells[];
}

/** What one conversation has been shown. */
export interface Memory {
  inheritance?: 'forked' | 'inherited';
  /** The sessions that it descends from. */
  parents: string[];
  asked: Set<string>;
  shedKeys: Set<string>;
  /** Whether it was ever shown a view or a stub. A summary may quote their markers. */
  hasMarkers: boolean;
  composed: Set<string>;
  cutBytes?: number;
  /** Those since its last summary. */
  views: ShownView[];
  fetched: Set<string>;
  unseen: Map<string, UnseenFile>;
  /** The files that are or ever were among those. */
  everUnseen: Map<string, UnseenFile>;
  rewinds: number;
  slicedLines: Map<string, number>;
  delegatedAtMs: Map<string, number>;
}

export const emptyMemory = (): Memory => ({
  parents: [],
  asked: new Set(),
  shedKeys: new Set(),
  hasMarkers: false,
  composed: new Set(),
  views: [],
  fetched: new Set(),
  unseen: new Map(),
  everUnseen: new Map(),
  rewinds: 0,
  slicedLines: new Map(),
  delegatedAtMs: new Map(),
});

/** A summary holds no view and no line of a file, so a file may be mapped again and a guarded one stays guarded. */
function applySummary(memory: Memory): void {
  const { views, fetched, slicedLines, delegatedAtMs } = emptyMemory();
  Object.assign(memory, { views, fetched, slicedLines, delegatedAtMs, asked: new Set(memory.shedKeys) });
  for (const file of memory.unseen.values()) Object.assign(file, { seen: [], seenCells: [] });
}

function applyFact(memory: Memory, fact: Fact): void {
  switch (fact.type) {
    case 'asked':
      memory.asked.add(fact.key);
      break;
    case 'viewed':
      memory.views.push(fact);
      break;
    case 'fetched':
      memory.fetched.add(fact.id);
      break;
    case 'shed':
      for (const key of fact.keys) for (const keys of [memory.asked, memory.shedKeys]) keys.add(key);
      break;
    case 'compacted':
      applySummary(memory);
      break;
    case 'rewound':
      // The Reads that lifted a guard may be among the turns that went.
      for (const [path, file] of memory.everUnseen) memory.unseen.set(path, { ...file, seen: [], seenCells: [] });
      memory.rewinds = fact.count ?? memory.rewinds + 1;
      break;
    case 'cut':
      memory.cutBytes = fact.bytes;
      break;
    case 'composed':
      memory.composed.add(fact.path);
      break;
    case 'forked':
      // The host may tell of a fork that was already given its parent.
      memory.inheritance ??= 'forked';
      break;
    case 'inherited':
      memory.inheritance = 'inherited';
      memory.parents = fact.parents ?? [];
      break;
    case 'unseen':
      memory.everUnseen.set(fact.path, { ...fact, seen: [] });
      memory.unseen.set(fact.path, { ...fact, seen: [], seenCells: [] });
      break;
    case 'seen':
      memory.unseen.get(fact.path)?.seen.push(fact);
      break;
    case 'cells-seen':
      memory.unseen.get(fact.path)?.seenCells?.push(fact);
      break;
    case 'all-seen':
      memory.unseen.delete(fact.path);
      break;
    case 'sliced':
      memory.slicedLines.set(fact.path, (memory.slicedLines.get(fact.path) ?? 0) + fact.lineCount);
      break;
    case 'delegated':
      memory.delegatedAtMs.set(fact.path, fact.atMs);
      break;
  }
}

/** Adds facts to a memory, in place. */
export function remember(memory: Memory, facts: readonly Fact[]): Memory {
  for (const fact of facts) {
    applyFact(memory, fact);
    memory.hasMarkers ||= fact.type === 'viewed' || fact.type === 'shed';
  }
  return memory;
}

/** The views whose omitted text has not been fetched back whole. */
export const openViews = ({ views, fetched }: Memory): ShownView[] => views.filter(({ id }) => !fetched.has(id));

/** The files of which even a small read matters: it lifts the write guard, or it is a cost that a view caused. */
export const watchedPaths = (memory: Memory): string[] => [
  ...new Set([...memory.unseen.keys(), ...openViews(memory).flatMap(({ paths }) => paths)]),
];
