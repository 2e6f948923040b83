// What the user's permission rules and other hooks leave shunt free to do with a result.
import { loadOtherHooks, matchesCall, mayChangeResult } from '../config/other-hooks.ts';
import { accessCheckFor } from '../config/permissions.ts';
import { type HookContext, hostOf } from '../conversation/context.ts';
import type { PassReason, ToolResult } from '../conversation/result.ts';

export interface Leeway extends Pick<HookContext, 'isFiltered' | 'originalsDir'> {
  /** Why the result must stay as it is, if it must. */
  objection: PassReason | undefined;
  /** Whether the worker may be given the file, or offered for it. */
  mayDelegate: boolean;
}

export const mayChangeReads = (context: HookContext): boolean =>
  loadOtherHooks(hostOf(context), context).some((hook) => mayChangeResult(hook, 'Read'));

/**
 * Command hooks all get the raw result at once, so a view from one undoes another's redaction. The module gets a result
 * after them, and only text from elsewhere would get around them.
 */
export function leewayFor(context: HookContext, tool: string, result: ToolResult): Leeway {
  const hooks = loadOtherHooks(hostOf(context), context);
  const command = result.kind === 'command' ? result.command : undefined;
  const onResult = hooks.filter((hook) => mayChangeResult(hook, tool, command));
  const onRead = context.front === 'codex' ? [] : hooks.filter((hook) => matchesCall(hook, 'Read'));
  const mayChangeView = onResult.some(({ event }) => event === 'session.append');
  const { savedPath } = result;
  const isContested = context.front !== 'module' && onResult.some(({ event }) => event === 'PostToolUse');
  const isSavedUnchecked = savedPath && (onResult.length > 0 || onRead.some(({ event }) => event !== 'PreToolUse'));
  // The rest of the text would be behind a prompt or a denial.
  const wayBack = result.kind === 'file' ? result.path : savedPath;
  const isCutOff = wayBack && accessCheckFor(context)('Read', wayBack);
  return {
    objection: isContested || isSavedUnchecked ? 'other-hook' : isCutOff ? 'cannot-keep' : undefined,
    isFiltered: onResult.length + onRead.length > 0,
    // A module may redact the view after shunt has made it, and the original would keep what it hid.
    originalsDir: mayChangeView ? undefined : context.originalsDir,
    // Without the module there is only `shunt read`, which no hook on Read would see.
    mayDelegate: !mayChangeView && (context.front === 'module' || onRead.length === 0),
  };
}
