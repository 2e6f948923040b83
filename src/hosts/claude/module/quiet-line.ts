// Shows the user what shunt did: a dim line under each condensed call, and a reminder while it is off. The model sees neither.
import type { EngineInterface, On, RenderElement, RenderInput } from 'claude-code';
import { loopOf } from './loops.ts';
import { filterFor, NOTHING } from './script.ts';

const OFF_REMINDER = 'Off, so nothing is being saved. /shunt on turns it on.';
/** Rows this far back have long left the screen. */
const MAX_LINES = 2000;
/** A view's title, as in `[shunt] Map of src/a.ts: 900 lines`. */
const TITLE = /^\[shunt\] (?:(\w+) of (.+?): )?/m;

/** What each view was and how much smaller, by the id of its call. */
const lines = new Map<string, { subject: string; saving: string; isInOpenGroup?: boolean }>();

function sizeOf(text: string): { bytes: number; shown: string } {
  const bytes = new TextEncoder().encode(text).length;
  return { bytes, shown: `${(bytes / 1000).toFixed(bytes < 10_000 ? 1 : 0)} KB` };
}

/** Notes that the model got `view` in place of `original`. */
export function noteView($: EngineInterface, callId: string, original: string, view: string): void {
  const title = TITLE.exec(view);
  if (!title) return;
  const [, format = 'View', source = 'the output'] = title;
  const [before, after] = [sizeOf(original), sizeOf(view)];
  const saving = original.includes('<persisted-output>')
    ? `${after.shown} in place of a cut preview`
    : `${Math.floor(100 - (100 * after.bytes) / before.bytes)}% smaller (${before.shown} → ${after.shown})`;
  lines.set(callId, { subject: `${format === 'JSON' ? format : format.toLowerCase()} of ${source}`, saving });
  if (lines.size > MAX_LINES) lines.delete(lines.keys().next().value ?? '');
  $.ui.invalidate('ui.render');
}

/** The host's own drawing of some calls, with a line under it for each that was condensed. */
function withLines(
  $: EngineInterface,
  event: RenderInput,
  row: RenderElement,
  callIds: readonly string[],
): RenderElement {
  const found = callIds.flatMap((id) => lines.get(id) ?? []);
  if (found.length === 0) return row;
  const { Box, Text } = $.ui.resolve(event);
  const whole = (text: string) => h(Box, { flexShrink: 0 }, h(Text, { dimColor: true }, text));
  const drawn = found.map(({ subject, saving }) =>
    // A long path gives way, so that the line never wraps.
    h(
      Box,
      { paddingLeft: 5 },
      whole('shunt: '),
      h(Text, { dimColor: true, wrap: 'truncate-middle' }, subject),
      whole(`, ${saving}`),
    ),
  );
  return h(Box, { flexDirection: 'column' }, row, ...drawn) as RenderElement;
}

async function remindIfOff($: EngineInterface): Promise<void> {
  const filter = await filterFor($, loopOf());
  if (filter.mode === 'off' && filter !== NOTHING) $.ui.log(OFF_REMINDER);
}

export function registerQuietLine(on: On): void {
  on('ui.render', { component: 'ToolResult' }, async ($, e, next) =>
    withLines($, e, await next(e), [e.props.tool_use_id]),
  );

  // An expanded group draws each call and its result as one ToolUse row, and no ToolResult.
  on('ui.render', { component: 'ToolGroup' }, async ($, e, next) => {
    const callIds = e.props.calls.flatMap(({ tool_use_id }) => tool_use_id ?? []);
    for (const line of callIds.flatMap((id) => lines.get(id) ?? [])) line.isInOpenGroup = e.props.isExpanded;
    return withLines($, e, await next(e), e.props.isExpanded ? [] : callIds);
  });

  on('ui.render', { component: 'ToolUse' }, async ($, e, next) => {
    const { tool_use_id: id } = e.props;
    return withLines($, e, await next(e), lines.get(id)?.isInOpenGroup ? [id] : []);
  });

  on('classic.SessionStart', { source: /^(startup|resume|clear|fork)$/ }, async ($, e, next) => {
    await remindIfOff($);
    return next(e);
  });
}
