import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pluginRoot } from './sandbox.mjs';

const { hooks } = JSON.parse(readFileSync(join(pluginRoot, 'hooks/hooks.json'), 'utf8'));

/** Runs the plugin's command hook for an event as a host would. `input` is the event, or any text. */
export const runHook = (box, name, input, options = {}) =>
  box.exec('/bin/sh', ['-c', hooks[name][0].hooks[0].command], {
    ...options,
    input: typeof input === 'string' ? input : JSON.stringify({ hook_event_name: name, ...input }),
    env: { CLAUDE_PLUGIN_ROOT: pluginRoot, ...options.env },
  });

export const inSession = (box, session = 'one') => ({
  session_id: session,
  transcript_path: join(box.home, '.claude/projects/project', `${session}.jsonl`),
  cwd: box.project,
});

export function readEvent(box, name, content, session) {
  const lineCount = content.split('\n').length;
  const file = { filePath: box.path(name), content, numLines: lineCount, startLine: 1, totalLines: lineCount };
  const call = { tool_name: 'Read', tool_use_id: `read-${name}`, tool_input: { file_path: box.path(name) } };
  return { ...inSession(box, session), ...call, tool_response: { type: 'text', file } };
}

export function bashEvent(box, command, stdout, session) {
  const call = { tool_name: 'Bash', tool_use_id: `bash-${command}`, tool_input: { command } };
  return { ...inSession(box, session), ...call, tool_response: { stdout, stderr: '', interrupted: false } };
}
