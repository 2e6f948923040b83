// The hooks that `shunt install` adds, made from the plugin's own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { INSTALL_MARK, pluginRoot } from '../../base/plugin.ts';
import type { HostName } from '../../config/host-process.ts';

const groupSchema = v.looseObject({
  matcher: v.optional(v.string()),
  hooks: v.array(v.looseObject({ type: v.string(), command: v.string() })),
});
const fileSchema = v.object({ hooks: v.record(v.string(), v.array(groupSchema)) });

/** Groups of hooks by event, as both hosts take them. */
export type HookTable = v.InferOutput<typeof fileSchema>['hooks'];

const LAUNCH = /^(.*?)(?:exec )?sh "\$\{\w+\}\/hooks\/[\w.]+" ([\w -]+)$/;

function commandFor(host: HostName, event: string, pluginCommand: string, program: string): string {
  const [, standDown, args] = pluginCommand.match(LAUNCH) ?? [];
  if (!args) throw new Error(`The plugin's hook for ${event} is damaged. Install shunt again.`);
  // An installed /shunt is not the plugin's command, so the plugin's module would not answer it.
  const guard = event === 'UserPromptExpansion' ? '' : standDown;
  // Exit status 2 would block the call, and whatever goes by that name on a teammate's PATH may give it.
  return `${guard}! command -v ${program} >/dev/null || ${program} hook ${host} ${args} || true ${INSTALL_MARK}`;
}

/** The plugin's own hooks, made to run through `program`, which is quoted for the shell. */
export function hookTable(host: HostName, program: string): HookTable {
  const path = join(pluginRoot, 'hooks', host === 'codex' ? 'codex.json' : 'hooks.json');
  const { hooks } = v.parse(fileSchema, JSON.parse(readFileSync(path, 'utf8')));
  for (const [event, groups] of Object.entries(hooks)) {
    for (const hook of groups.flatMap((group) => group.hooks))
      hook.command = commandFor(host, event, hook.command, program);
  }
  // The plugin spares its module a hook before each read. Here there is no module, and redirect mode can refuse in time.
  for (const hook of hooks.PreToolUse?.flatMap((group) => group.hooks) ?? []) delete hook.if;
  return hooks;
}
