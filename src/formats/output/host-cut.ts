import type { ToolResult } from '../../conversation/result.ts';

/** The line that Claude Code leaves where it cut the middle or the end out of a command's output. */
export const HOST_CUT = /^\.\.\. \[(\d+) (characters|lines) truncated\] \.\.\.$/;

/** What a view says first of an output that reached shunt already cut. */
export function hostCutNotice(result: ToolResult): string | undefined {
  if (result.kind !== 'command' || result.savedPath) return undefined;
  const [, count, unit] = new RegExp(HOST_CUT, 'm').exec(result.text) ?? [];
  return (
    count &&
    `The host had already cut ${count} ${unit} from this output. That part is not kept, counted or searched for errors.`
  );
}
