// When a file counts as large. The module runs this too, so it needs no Node.
import type { Settings } from './settings.ts';

/** A file at or under both thresholds is read directly. */
export const isLargeFile = (
  size: { lineCount: number; bytes: number },
  settings: Pick<Settings, 'min_lines' | 'min_bytes'>,
): boolean => size.lineCount > settings.min_lines || size.bytes > settings.min_bytes;

/** Whether the user has said that this command prints a log, whatever it looks like. */
export const isNoisyCommand = (command: string, { noisy_patterns }: Pick<Settings, 'noisy_patterns'>): boolean =>
  noisy_patterns.some((pattern) => new RegExp(pattern).test(command));
