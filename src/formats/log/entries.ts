import type { Reason } from './fold.ts';
import { CONTEXT_LINES, createJudge, JUDGED_LENGTH, type Judgement } from './judge.ts';
import { addNumbers, createProfiler, hasOddNumber, holdsData, numbersIn } from './numbers.ts';
import type { Kind } from './rule.ts';
import { createTally, type Sightings } from './tally.ts';
import { errorIndex, raisesAlarm, SKIPPED, withoutTime } from './wording.ts';

/** A shape is noise once more lines than this have it. */
export const RARE_COUNT = 3;
/** Further skipped tests are only counted. */
const MAX_SHOWN_SKIPS = 5;

/** A judged line, and what the lines around it make of it. */
export interface Entry extends Omit<Judgement, 'shape' | 'head'> {
  line: number;
  /** Why it can be left out; nothing while it has to be shown. */
  reason: Reason | undefined;
  /** Of its shape. The count goes on growing as the log is read. */
  seen: Sightings | undefined;
  /** Of a message, what its shape masks. */
  numbers: number[] | undefined;
  /** It is shown even if it has a reason to go. */
  isPinned: boolean;
}

const NOISE: Partial<Record<Kind, Reason>> = {
  pass: 'pass',
  progress: 'progress',
  heading: 'progress',
  advice: 'advice',
  frame: 'frame',
  source: 'source',
  blank: 'blank',
};

/** Whether a message has a number that sets it apart from the others of its shape. */
export const isOdd = ({ seen, numbers, line }: Entry, leeway?: number): boolean =>
  seen?.profile !== undefined && numbers !== undefined && hasOddNumber(seen.profile, numbers, line, leeway);

/** Whether a message's numbers may be what was asked for. */
export const isData = ({ seen, isForced }: Entry): boolean =>
  !isForced && seen?.profile !== undefined && holdsData(seen.profile);

/** Why a line is missing from a view, be it noise or short of room. */
export const missingReason = ({ kind, reason }: Entry): Reason =>
  reason ?? (kind === 'error' || kind === 'detail' ? kind : 'other');

/** Where a warning that does not start with its place gives it. */
export const PLACE = /^ *--> /;

/** A line needs no heading if it names the same thing, or starts as a heading of its own. */
function needsHeading(text: string, heading: string): boolean {
  const nameAt = heading.lastIndexOf(' ');
  const label = heading.slice(0, nameAt + 1);
  return !text.includes(heading.slice(nameAt)) && !(label.trim() && text.startsWith(label));
}

/** Opens what leads up to a line that is shown: its heading, or an error's last messages. */
function openLeadIn({ kind, isKnown, text }: Entry, recent: readonly Entry[]): void {
  const last = recent.at(-1);
  if (!last || kind === 'total') return;
  if (last.kind === 'heading') last.isPinned ||= needsHeading(text, last.text);
  else if (kind === 'error' && !isKnown) {
    for (const before of recent.slice(-CONTEXT_LINES)) before.isPinned ||= before.kind === 'message';
  }
}

/** Makes a function that turns each line into an entry, given the latest entries. An empty line has none. */
export function createEntryMaker(
  isForced: boolean,
): (raw: string, line: number, recent: readonly Entry[]) => Entry | undefined {
  const judge = createJudge(isForced);
  const countShape = createTally();
  const countText = createTally();
  const profileOf = createProfiler();
  let skipCount = 0;
  let isSkipped = false;
  let warningCount = 0;
  let isErrorRepeated = false;

  const timesSeen = (text: string, line: number): number =>
    text.length > JUDGED_LENGTH ? 1 : countText(text, line).count;

  function noteNumbers(seen: Sightings, numbers: number[], head: string, line: number): void {
    seen.firstNumbers ??= numbers;
    if (seen.count === RARE_COUNT + 1) {
      seen.profile = profileOf(head);
      if (seen.profile) addNumbers(seen.profile, seen.firstNumbers, seen.firstLine);
    }
    if (seen.profile) addNumbers(seen.profile, numbers, line);
  }

  function reasonFor({ kind, text, line, seen, isKnown, isTrail }: Entry, head: string): Reason | undefined {
    if (kind === 'warning') {
      warningCount = seen?.count ?? warningCount;
      // Only the first warning of a kind keeps its quoted source.
      if (isTrail) return warningCount > (PLACE.test(text) ? RARE_COUNT : 1) ? 'source' : undefined;
      return warningCount > RARE_COUNT ? 'warning' : undefined;
    }
    if (kind === 'pass' || kind === 'progress') {
      const isOwn = SKIPPED.test(head);
      isSkipped = isOwn || (isSkipped && isTrail && /^ +(?:---|\.\.\.|\w+: .*)$/.test(head));
      if (isOwn) return ++skipCount > MAX_SHOWN_SKIPS ? 'skip' : undefined;
      if (isSkipped) return 'progress';
    }
    if (seen) return seen.count > RARE_COUNT ? 'repeat' : undefined;
    if (isKnown || (kind !== 'error' && kind !== 'detail')) return NOISE[kind];
    const count = timesSeen(withoutTime(text), line);
    if (kind === 'error') isErrorRepeated = count > RARE_COUNT;
    return isErrorRepeated && count > 1 ? 'repeatedError' : undefined;
  }

  function isAlarming({ kind, reason, text, line, isTrail }: Entry): boolean {
    if (reason === 'repeatedError' || kind === 'frame' || kind === 'advice') return false;
    // A test that passed may have any name, but other noise has no cause to speak of errors.
    const isChatter = kind === 'progress' || (kind === 'pass' && isTrail && !/^ *[✓✔√] /.test(text));
    return (raisesAlarm(text) || (isChatter && errorIndex(text) >= 0)) && timesSeen(text, line) === 1;
  }

  return (raw, line, recent) => {
    const { kind, text, from, to, isKnown, isFailure, isInReport, isTrail, hasTitle, isForced, shape, head } =
      judge(raw);
    if (kind === 'blank' && !raw.trim()) return undefined;
    const seen = shape === undefined ? undefined : countShape(shape, line);
    const numbers = kind === 'message' ? numbersIn(head) : undefined;
    if (seen && numbers) noteNumbers(seen, numbers, head, line);

    const entry: Entry = {
      kind,
      text,
      from,
      to,
      isKnown,
      isFailure,
      isInReport,
      isTrail,
      hasTitle,
      isForced,
      line,
      seen,
      numbers,
      reason: undefined,
      isPinned: false,
    };
    const previous = recent.at(-1);
    if (hasTitle && previous && !previous.hasTitle) previous.isPinned = true;
    entry.reason = reasonFor(entry, head);
    // A message may prove to be a repeat only later.
    if (entry.reason || kind === 'message') entry.isPinned = isAlarming(entry);
    if (!entry.reason) openLeadIn(entry, recent);
    return entry;
  };
}
