// Recognises a call that asks for what a view left out, so that it passes and is counted.
import { fingerprint } from '../../base/fingerprint.ts';
import { splitLines } from '../../base/text.ts';
import { mentions, namesOriginal } from '../../conversation/call.ts';
import { type Fact, type Memory, openViews, type SeenRange, type ShownView } from '../../conversation/memory.ts';
import type { ToolResult } from '../../conversation/result.ts';
import { afterSeeing, fileKey, seenRange } from '../../conversation/seen.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import type { Format } from '../../formats/draft.ts';

const BACK_OFF_WINDOW = 5;
const BACK_OFF_FETCHES = 3;

export function keyOf(result: ToolResult): string {
  if (result.kind === 'file') return fileKey(result.path);
  return fingerprint(`${result.kind} ${result.kind === 'command' ? result.command : ''}\n${result.text}`);
}

/** Whether this conversation keeps fetching views of this format back whole. */
export function hasBackedOff({ views, fetched }: Memory, format: Format): boolean {
  const latest = views.filter((view) => view.format === format).slice(-BACK_OFF_WINDOW);
  return latest.filter(({ id }) => fetched.has(id)).length >= BACK_OFF_FETCHES;
}

/** What a call named, to look for paths in. */
export function namedIn(result: ToolResult): string {
  if (result.kind === 'command') return result.command;
  return result.kind === 'file' || result.kind === 'search' ? (result.path ?? '') : '';
}

interface ShownRange {
  path: string;
  range: SeenRange;
  isWhole: boolean;
}

async function exactLinesIn(result: ToolResult, memory: Memory, workspace: Workspace): Promise<ShownRange[]> {
  if (result.kind === 'file') {
    const range = seenRange(result.startLine, splitLines(result.text));
    return [{ path: result.path, range, isWhole: range.start === 1 && range.end >= result.totalLines }];
  }
  if (result.kind !== 'command' || result.savedPath) return [];
  if (![...memory.unseen.keys()].some((path) => mentions(result.command, path))) return [];
  const { linesShown } = await import('../../formats/output/lines-shown.ts');
  const shown = linesShown(result, workspace);
  return shown.map(({ path, range, lines }) => ({ path, range: seenRange(range.start, lines), isWhole: false }));
}

export interface FollowUp {
  facts: Fact[];
  /** The view whose omitted text this result brought back, in part or whole; `shed` where no open view had it. */
  followedView?: string | undefined;
}

/** What a result that reaches the model whole means for the views and files that it knew only in part. */
export async function followUp(result: ToolResult, memory: Memory, workspace: Workspace): Promise<FollowUp> {
  const open = openViews(memory);
  const viewOf = (path: string): ShownView | undefined => open.findLast(({ paths }) => paths.includes(path));
  const facts: Fact[] = [];
  const isSlice = result.kind === 'file' && result.isExactRequest;
  const key = open.length > 0 && !isSlice ? keyOf(result) : undefined;
  let fetched = open.findLast((view) => view.key === key);
  let followed = fetched;
  for (const { path, range, isWhole } of await exactLinesIn(result, memory, workspace)) {
    const file = memory.unseen.get(path);
    const fact: Fact | undefined =
      file && (isWhole ? { type: 'all-seen', path } : afterSeeing(path, file, range, workspace));
    if (fact) facts.push(fact);
    followed ??= viewOf(path);
    if (isWhole || fact?.type === 'all-seen') fetched ??= viewOf(path);
  }
  followed ??= open.findLast(({ paths }) =>
    paths.some((path) => isKept(path, workspace) && namedIn(result).includes(path)),
  );
  if (fetched) facts.push({ type: 'fetched', id: fetched.id });
  const isOfOurs = facts.length > 0 || namesOriginal(namedIn(result));
  return { facts, followedView: followed?.id ?? (isOfOurs ? 'shed' : undefined) };
}

/** Whether text names an original that shunt or the host kept. Reading one is always a request for exact text. */
export const isKept = (text: string, { settings }: Workspace): boolean =>
  /[/\\]tool-results[/\\]/.test(text) || text.includes(settings.state_dir);
