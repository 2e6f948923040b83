// Finds on disk the files that a command printed without naming them.
import { extname, join } from 'node:path';
import type { LineRange } from '../../base/ranges.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import { type ReadStep, type Step, UNKNOWN } from '../../shell/steps.ts';
import { askedLines, type Locate, START } from './locate.ts';

const MAX_NAMES = 5000;
const MAX_FILES = 300;
const MAX_LINES = 200_000;
/** Each file is sought in all of the output. */
const MAX_OUTPUT_LINES = 50_000;
const SKIPPED = /^(\..*|node_modules)$/;

/** Files below the working folder that have this extension, the shallowest first. */
function filesLike(extension: string, { cwd, readFolder }: Workspace): string[] {
  const files: string[] = [];
  const pending = [cwd];
  for (const folder of pending) {
    if (pending.length > MAX_NAMES || files.length >= MAX_FILES) break;
    for (const name of readFolder(folder)) {
      if (name.endsWith(extension)) files.push(join(folder, name));
      else if (!SKIPPED.test(name)) pending.push(join(folder, name));
    }
  }
  return files.slice(0, MAX_FILES);
}

function foundReads(unnamed: ReadStep, locate: Locate, workspace: Workspace): ReadStep[] {
  const placed: (LineRange & { read: ReadStep })[] = [];
  let lineCount = 0;
  for (const path of filesLike(extname(unnamed.path), workspace)) {
    const read = { ...unnamed, path };
    const [asked] = lineCount < MAX_LINES ? askedLines(read, workspace) : [];
    const found = asked && locate(asked, START);
    lineCount += asked?.lines.length ?? 0;
    if (found) placed.push({ start: found.start, end: found.end, read });
  }
  placed.sort((a, b) => a.start - b.start || b.end - a.end);
  // A short file's text may also stand inside a longer one.
  let lastLine = 0;
  return placed.flatMap(({ start, end, read }) => {
    if (start < lastLine || end <= lastLine) return [];
    lastLine = end;
    return read;
  });
}

/**
 * `find -name '*.go' | xargs cat` names no file. This adds a step for each file on disk that the output holds,
 * so that it gets its own map and the write guard. The unnamed step stays between them, for whatever is left.
 */
export function withFoundFiles(
  steps: readonly Step[],
  lineCount: number,
  locate: Locate,
  workspace: Workspace,
): readonly Step[] {
  const [unnamed, ...others] = steps.filter(
    (step): step is ReadStep => step.kind === 'read' && step.path.includes(`/${UNKNOWN}`),
  );
  if (!unnamed || others.length > 0 || !extname(unnamed.path) || lineCount > MAX_OUTPUT_LINES) return steps;
  const found = foundReads(unnamed, locate, workspace).flatMap((read) => [read, unnamed]);
  return steps.flatMap((step) => (step === unnamed ? [step, ...found] : step));
}
