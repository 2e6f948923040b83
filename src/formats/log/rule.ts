/** What a line is to the reader of a log. */
export type Kind =
  /** Names a failure or states an error. */
  | 'error'
  /** Belongs to the error above it: an assertion, a diff, a stack frame of the project's own. */
  | 'detail'
  /** A runner's totals, or the host's notice of a cut. */
  | 'total'
  /** Shown until its wording has repeated. */
  | 'warning'
  /** Says where the next lines come from, and is shown only with them. */
  | 'heading'
  | 'pass'
  | 'progress'
  /** Words that a tool prints with every failure. */
  | 'advice'
  /** A stack frame in a library or the runtime. */
  | 'frame'
  /** Source that a tool quotes around the line at fault. */
  | 'source'
  /** A line that folds if its shape repeats. */
  | 'message'
  /** A line that may be what was asked for, however many look like it. */
  | 'answer'
  | 'blank';

/**
 * One kind of line that a tool prints. Output comes cut and chained, so every rule applies to every line:
 * `line` is anchored, takes no flags, and matches only what is distinctive of the tool.
 */
export interface Rule {
  kind: Kind;
  line: RegExp;
  /** The lines straight after it that match this are shown or folded with it. */
  trail?: { test(text: string, previous: string): boolean };
  /** It does not name its file: the line above a run of such lines does. */
  hasTitle?: true;
  /** For an error, rules that hold only until its report ends, and come before all others. */
  inside?: Rule[];
}

/** How a runner names a failure twice. Each pattern's first group is the name. */
export interface Naming {
  /** In a list. A second group counts the failures that the line stands for. */
  mention: RegExp;
  /** At the head of the failure's report. */
  report: RegExp;
}
