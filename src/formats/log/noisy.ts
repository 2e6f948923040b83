import type { Settings } from '../../config/settings.ts';

/** Whether the user has said that this command prints a log, whatever it looks like. */
export const isNoisyCommand = (command: string, { noisy_patterns }: Pick<Settings, 'noisy_patterns'>): boolean =>
  noisy_patterns.some((pattern) => new RegExp(pattern).test(command));
