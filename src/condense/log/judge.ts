import { plain } from '../render.ts';
import type { Kind, Rule } from './rule.ts';
import { ruleFor } from './rules.ts';
import { CI_PREFIX, errorIndex, hasWords, isLogged, looksLikeAnswer, shapeOf, warningShapeOf } from './wording.ts';

/** Rules and shapes see this much of a line, which bounds their time. Error words are sought in all of it. */
const JUDGED_LENGTH = 400;
/** How many lines of ordinary wording stay with a runner's failure, and with any other error. */
const FAILURE_LINES = 40;
const CONTEXT_LINES = 2;

export interface Judgement {
  kind: Kind;
  /** The line without colour codes. */
  text: string;
  /** The part of it to show: all, unless carriage returns overwrote some. */
  from: number;
  to: number;
  /** A tool's rule knew the line, or the failure that it belongs to. */
  isKnown: boolean;
  /** It is shown or folded with the line before. */
  isTrail: boolean;
  /** It stands in a log whatever it looks like, so it need not repeat to fold. */
  isForced: boolean;
  /** For a message or a warning, what its repeats have in common. */
  shape: string | undefined;
}

/** What a terminal would leave of a redrawn line, widened to hold any error that was drawn over. */
function lastDrawn(text: string): [from: number, to: number] {
  if (!text.includes('\r')) return [0, text.length];
  const to = text.trimEnd().length;
  const error = errorIndex(text);
  return [text.lastIndexOf('\r', error < 0 ? to - 1 : error) + 1, to];
}

/** Makes a function that judges a log's lines, each in turn. It remembers only where in the log it stands. */
export function createJudge(isForced: boolean): (line: string) => Judgement {
  let lead: Rule | undefined;
  let failure: { linesLeft: number; isKnown: boolean } | undefined;
  let isInDiff = false;
  let previousNumber = Number.NaN;

  /** A column of numbers is an answer, unless it only counts. */
  function isCounting(text: string): boolean {
    const expected = previousNumber + 1;
    previousNumber = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    return previousNumber === expected;
  }

  function judgeByRule(judged: Judgement, head: string): boolean {
    judged.isTrail = lead?.trail?.test(head) ?? false;
    if (!judged.isTrail) lead = ruleFor(head);
    if (!lead) return false;
    // Numbered source is a tool's quotation only inside a failure.
    if (lead.kind === 'source' && !failure?.isKnown) return false;
    judged.kind = lead.kind;
    judged.isKnown = true;
    if (lead.kind === 'error') failure = { linesLeft: FAILURE_LINES, isKnown: true };
    else if (lead.kind !== 'frame' && lead.kind !== 'source') failure = undefined;
    if (lead.kind === 'warning' && !judged.isTrail) judged.shape = warningShapeOf(head);
    return true;
  }

  function judgeByWording(judged: Judgement, head: string, body: string): void {
    const isLogLine = isLogged(head);
    const isAnswer = !isLogLine && looksLikeAnswer(head);
    if (failure?.isKnown && isLogLine) failure.linesLeft = 0;
    if (errorIndex(body) >= 0) {
      judged.kind = 'error';
      judged.isKnown = !isLogLine && (failure?.isKnown ?? false);
      if (!judged.isKnown) failure = { linesLeft: CONTEXT_LINES, isKnown: false };
    } else if (failure && (failure.linesLeft-- > 0 || (isAnswer && (failure.isKnown || /^\s/.test(head))))) {
      judged.kind = 'detail';
      judged.isKnown = failure.isKnown;
    } else {
      failure = undefined;
      if (isAnswer && !judged.isForced) return;
      const shape = shapeOf(head);
      if (!(judged.isForced || isCounting(head) || hasWords(shape))) return;
      judged.kind = 'message';
      judged.shape = shape;
    }
  }

  return (line) => {
    const text = plain(line);
    const [from, to] = lastDrawn(text);
    const drawn = text.slice(from, to);
    const prefixLength = CI_PREFIX.exec(drawn)?.[0].length ?? 0;
    const body = drawn.slice(prefixLength);
    const head = body.slice(0, JUDGED_LENGTH);
    const judged: Judgement = {
      kind: 'answer',
      text,
      from,
      to,
      isKnown: false,
      isTrail: false,
      isForced: isForced || prefixLength > 0,
      shape: undefined,
    };
    isInDiff = /^@@ -\d/.test(head) || (isInDiff && /^[-+ \\]/.test(head));
    if (!body.trim()) {
      judged.kind = 'blank';
      lead = undefined;
    } else if (isInDiff && failure) judged.kind = 'detail';
    else if (isInDiff && !judged.isForced) return judged;
    else if (!judgeByRule(judged, head)) judgeByWording(judged, head, body);
    return judged;
  };
}
