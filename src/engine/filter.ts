// Tells, from a call alone, whether the engine need hear of it.
import type { Fields } from '../base/fields.ts';
import type { Settings } from '../config/settings.ts';
import { isLargeFile } from '../config/thresholds.ts';
import { type Call, isExactRead, mayHoldMarker, mentions, namesOriginal, writtenText } from '../conversation/call.ts';
import { type Memory, watchedPaths } from '../conversation/memory.ts';

/** Enough to tell, without loading anything else, that a call needs no decision. Both fronts go by it. */
export interface Filter
  extends Pick<Settings, 'min_lines' | 'min_bytes' | 'output_min_bytes' | 'shed' | 'shed_floor_tokens'> {
  mode: Settings['mode'] | 'off';
  watched: string[];
  hasViews: boolean;
  /** A fork whose parent is not known yet, so that any file may be guarded. */
  isForking?: boolean;
}

export function filterOf(settings: Settings, memory: Memory): Filter {
  const { min_lines, min_bytes, output_min_bytes, shed_floor_tokens, disabled, mode } = settings;
  const watched = watchedPaths(memory);
  const isForking = memory.inheritance === 'forked';
  const hasViews = isForking || memory.hasMarkers || watched.length > 0;
  return {
    min_lines,
    min_bytes,
    output_min_bytes,
    shed_floor_tokens,
    shed: disabled ? 'off' : settings.shed,
    mode: disabled ? 'off' : mode,
    watched,
    hasViews,
    isForking,
  };
}

const namesWatched = ({ watched }: Filter, { file_path, command, path }: Fields): boolean => {
  const target = file_path ?? command ?? path;
  return typeof target === 'string' && (namesOriginal(target) || watched.some((each) => mentions(target, each)));
};

/** `decide`: the text may be replaced. `note`: it stays, but the guard or the ledger wants to know of it. */
export function interestIn(call: Call, filter: Filter): 'decide' | 'note' | undefined {
  const { tool, input, text, totalLines = 0 } = call;
  if (filter.mode === 'condense') {
    // A character takes at most three bytes for each code unit, so most text need not be measured.
    const limit = tool === 'Read' ? filter.min_bytes : filter.output_min_bytes;
    const bytes = text.length * 3 > limit ? new TextEncoder().encode(text).length : text.length;
    const isLarge =
      tool === 'Read'
        ? !isExactRead(input) && isLargeFile({ lineCount: totalLines, bytes }, filter)
        : bytes > limit || text.startsWith('<persisted-output>');
    if (isLarge) return 'decide';
  }
  if (!namesWatched(filter, input) && !filter.isForking) return undefined;
  return call.isUnchanged ? 'decide' : 'note';
}

/** Whether a call names kept text, which may have moved. Old views name it even while shunt is off. */
export const namesKeptText = ({ file_path, command, path }: Fields): boolean =>
  /[/\\]tool-results\b/.test(String(file_path ?? command ?? path));

/** Whether a command may put text of its own into a file, or move one. hooks/launch.sh and codex.sh test the same. */
const mayChangeFiles = (command: string): boolean =>
  /\b(mv|cp|rsync|tee|sponge|dd)\s|--target|apply_?patch|\/dev\/stdin/.test(command) ||
  (/<<|\b(echo|printf)\b/.test(command) && /(?<![2>])>(?!&\d| ?\/dev\/null)/.test(command));

/** Whether a call may have to be refused before it runs. */
export function mayRefuse(tool: string, input: Fields, filter: Filter): boolean {
  if (filter.mode === 'off') return false;
  if (filter.mode === 'redirect' && (tool === 'Read' || tool === 'Bash')) return true;
  const text = writtenText(input);
  const mayOverwrite = tool === 'Write' || (tool === 'Bash' && mayChangeFiles(text));
  return filter.hasViews && (mayOverwrite || mayHoldMarker(text));
}
