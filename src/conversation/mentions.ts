// Quick tests of text that run before any parser is loaded.
/** Whether a command line may name this file. It runs before any parser is loaded, so it errs towards yes. */
export const mentions = (command: string, path: string): boolean =>
  command.includes(path.match(/[\w.-]*$/)?.[0] ?? path);

/** Whether a path or a command line names a file in which shunt kept an original. */
export const namesOriginal = (text: string): boolean => /tool-results[/\\]shunt[/\\]/.test(text);

/** Finds what could be a gap marker or a view's first line: from its start to the end of the line. */
export const MARKER_SHAPE = /(?<![\w-])\d+-\d+ \S.*|\[shunt\] .*/g;

export const mayHoldMarker = (text: string): boolean => text.search(MARKER_SHAPE) >= 0;
