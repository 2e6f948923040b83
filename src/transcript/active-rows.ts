// The rows of a Claude Code transcript that its conversation holds now: those since the last compaction, less what
// was rewound away.
import { basename, join } from 'node:path';
import { type Fields, fieldsOf } from '../base/fields.ts';
import { parseRow } from '../base/files.ts';
import { firstRowOf, linesIfPresent } from '../base/lines.ts';
import { blocksIn } from './claude-rows.ts';

const isResult = (row: Fields): boolean => blocksIn(row, 'tool_result').length > 0;
const isPrompt = (row: Fields): boolean =>
  row.type === 'user' && !row.isMeta && !row.isCompactSummary && !isResult(row);
export const isBoundary = ({ type, subtype }: Fields): boolean => type === 'system' && subtype === 'compact_boundary';

function* rowsBackward(path: string): Generator<Fields> {
  for (const line of linesIfPresent(path, 'backward')) {
    // The host's copies of its requests are half of the file.
    const row = line.startsWith('{"type":"api-request') ? {} : fieldsOf(parseRow(line));
    if (typeof row.uuid === 'string') yield row;
  }
}

/**
 * Follows each row to its parent. The rows that this passes over were rewound away if a prompt is among them, and
 * otherwise belong to parallel calls. A result's parent is no guide: after a prune it names a row from before that.
 */
function* chainBackward(path: string, leaf: string | undefined, endsAtLeaf: boolean): Generator<Fields> {
  let wanted: unknown = leaf;
  let passed: Fields[] = [];
  for (const row of rowsBackward(path)) {
    if (wanted !== undefined && row.uuid !== wanted) {
      passed.push(row);
      continue;
    }
    if (!passed.some(isPrompt) && !(endsAtLeaf && row.uuid === leaf)) yield* passed;
    passed = [];
    yield row;
    if (row.parentUuid === null && !isBoundary(row)) return;
    wanted = isResult(row) ? undefined : (row.parentUuid ?? undefined);
  }
  // A parent that was never written tells of no rewind.
  yield* passed;
}

/** A forked subagent's transcript starts with a row that names where it left its parent. */
function inheritedRows(path: string): Fields[] {
  const { type, parentSessionId, parentLastUuid } = firstRowOf(path);
  if (type !== 'fork-context-ref') return [];
  return activeRows(join(path, '../../..', basename(`${parentSessionId}.jsonl`)), String(parentLastUuid), true);
}

/** Oldest first. `leaf` is the conversation's last message, which after a rewind is not the file's. */
export function activeRows(path: string, leaf?: string, endsAtLeaf = false): Fields[] {
  const rows: Fields[] = [];
  /** A summary keeps the last messages, whose rows stay before its boundary. */
  let keptFrom: unknown;
  for (const row of chainBackward(path, leaf, endsAtLeaf)) {
    if (isBoundary(row)) {
      const isFirst = keptFrom === undefined;
      keptFrom = fieldsOf(fieldsOf(row.compactMetadata).preservedSegment).headUuid;
      if (!isFirst || keptFrom === undefined) return rows.reverse();
    } else rows.push(row);
    if (row.uuid === keptFrom) return rows.reverse();
  }
  return [...(endsAtLeaf ? [] : inheritedRows(path)), ...rows.reverse()];
}

/** Whether the host has written this row yet. It writes about ten times a second. */
export function hasRow(path: string, uuid: string): boolean {
  for (const line of linesIfPresent(path, 'backward')) if (line.includes(`"uuid":"${uuid}"`)) return true;
  return false;
}
