// The fields that Claude Code's and Codex's hook events share.
import * as v from 'valibot';

/** Codex sends `null` where Claude Code leaves a field out. */
export const optionalText = v.pipe(
  v.nullish(v.string()),
  v.transform((text) => text ?? undefined),
);

/** The fields that a command hook's event has in both hosts. */
export const hookFields = {
  hook_event_name: v.string(),
  session_id: v.string(),
  cwd: v.string(),
  transcript_path: optionalText,
  agent_id: optionalText,
  model: v.fallback(optionalText, undefined),
};
