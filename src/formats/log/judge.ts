import { plain } from '../render.ts';
import type { Kind, Rule } from './rule.ts';
import { ruleFor } from './rules.ts';
import {
  ACT_PREFIX,
  CI_PREFIX,
  errorIndex,
  hasWords,
  isLogged,
  looksLikeAnswer,
  shapeOf,
  startsTable,
  TASK_PREFIX,
  warningShapeOf,
} from './wording.ts';

/** Rules and shapes see this much of a line, which bounds their time. Error words are sought in all of it. */
export const JUDGED_LENGTH = 400;
/** How many lines of ordinary wording stay under a tool's failure, and on each side of any other error. */
const FAILURE_LINES = 40;
export const CONTEXT_LINES = 2;

export interface Judgement {
  kind: Kind;
  /** The line without colour codes. */
  text: string;
  /** The part of it to show: all, unless carriage returns overwrote some. */
  from: number;
  to: number;
  /** A tool's rule knew the line, or the failure that it belongs to. */
  isKnown: boolean;
  /** It begins a tool's report of a failure. */
  isFailure: boolean;
  /** A rule that holds only within such a report knew it. */
  isInReport: boolean;
  /** It is shown or folded with the line before. */
  isTrail: boolean;
  /** The line above a run of such lines names their file. */
  hasTitle: boolean;
  /** It stands in a log whatever it looks like. */
  isForced: boolean;
  /** For a message or a warning, what its repeats have in common. */
  shape: string | undefined;
  /** What rules and shapes saw of it. */
  head: string;
}

/** What a terminal would leave of a redrawn line, widened to hold any error that was drawn over. */
function lastDrawn(text: string): [from: number, to: number] {
  if (!text.includes('\r')) return [0, text.length];
  const to = text.trimEnd().length;
  const error = errorIndex(text);
  return [Math.min(to, text.lastIndexOf('\r', error < 0 ? to - 1 : error) + 1), to];
}

/** Makes a function that judges a log's lines, each in turn. It remembers only where in the log it stands. */
export function createJudge(isForced: boolean): (line: string) => Judgement {
  /** The rule that knew the line before. */
  let lead: Rule | undefined;
  /** The error whose report is still going on, and the rule that knew it. */
  let failure: { linesLeft: number; rule?: Rule } | undefined;
  let previous = '';
  let isInDiff = false;
  let isInTable = false;

  function judgeByRule(judged: Judgement, head: string): boolean {
    judged.isTrail = lead?.trail?.test(head, previous) ?? false;
    if (!judged.isTrail) {
      // Terminals pad lines, and some tools end theirs with a space.
      const bare = head.trimEnd();
      const inner = failure?.rule?.inside?.find(({ line }) => line.test(head) || line.test(bare));
      lead = inner ?? ruleFor(head) ?? (bare === head ? undefined : ruleFor(bare));
      judged.isInReport = inner !== undefined;
      if (lead && !inner && lead.kind !== 'frame' && lead.kind !== 'detail') {
        judged.isFailure = lead.kind === 'error';
        failure = judged.isFailure ? { linesLeft: FAILURE_LINES, rule: lead } : undefined;
      }
      if (lead?.kind === 'warning') judged.shape = warningShapeOf(head);
    }
    if (!lead) return false;
    judged.kind = lead.kind;
    judged.isKnown = true;
    judged.hasTitle = lead.hasTitle ?? false;
    return true;
  }

  function judgeByWording(judged: Judgement, head: string, whole: string): void {
    const isLogLine = !isInTable && isLogged(head);
    const isAnswer = isInTable || (!isLogLine && looksLikeAnswer(head));
    const isInReport = failure?.rule !== undefined && !isLogLine;
    if (errorIndex(whole) >= 0) {
      judged.kind = 'error';
      judged.isKnown = isInReport;
      if (!failure?.rule) failure = { linesLeft: CONTEXT_LINES };
      return;
    }
    const isCaptured = failure?.rule !== undefined && isLogLine;
    if (failure && !isCaptured && (failure.linesLeft-- > 0 || (isAnswer && (isInReport || /^\s/.test(head))))) {
      judged.kind = 'detail';
      judged.isKnown = isInReport;
      return;
    }
    if (!isCaptured) failure = undefined;
    if (isAnswer && !judged.isForced) return;
    const shape = shapeOf(head);
    // A column of numbers is an answer, unless it only counts.
    if (judged.isForced || hasWords(shape) || (/^\d+$/.test(head) && Number(head) === Number(previous) + 1)) {
      judged.kind = 'message';
      judged.shape = shape;
    }
  }

  return (line) => {
    const text = plain(line);
    const [from, to] = lastDrawn(text);
    const drawn = text.slice(from, to);
    const whole = drawn.replace(CI_PREFIX, '').replace(ACT_PREFIX, '');
    const head = whole.replace(TASK_PREFIX, '').slice(0, JUDGED_LENGTH);
    const judged: Judgement = {
      kind: 'answer',
      text,
      from,
      to,
      isKnown: false,
      isFailure: false,
      isInReport: false,
      isTrail: false,
      hasTitle: false,
      isForced: isForced || whole.length < drawn.length,
      shape: undefined,
      head,
    };
    isInDiff = /^@@ -\d/.test(head) || (isInDiff && /^[-+ \\]/.test(head));
    isInTable = head !== '' && (isInTable || startsTable(head, previous));
    if (!head.trim() && (head.length < JUDGED_LENGTH || !whole.trim())) {
      judged.kind = 'blank';
      if (!lead?.trail?.test(head, previous)) lead = undefined;
    } else if (isInDiff && !failure?.rule && !judged.isForced && !head.startsWith('--- ')) lead = undefined;
    else if (!judgeByRule(judged, head)) judgeByWording(judged, head, whole);
    previous = head;
    return judged;
  };
}
