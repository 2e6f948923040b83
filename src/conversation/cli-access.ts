// What a command may open when the model runs it: the user's rules and hooks bind it as they bind the host's tools.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { decodeText, MAX_FILE_BYTES, readJson, readTextFile, writePrivate } from '../base/files.ts';
import { upwardsFrom } from '../base/paths.ts';
import { clip, grouped, isBinary } from '../base/text.ts';
import type { HostName } from '../config/host-process.ts';
import { commandLineOf, hostReport, hostReportSchema, setHostReport } from '../config/host-settings.ts';
import { loadOtherHooks, MAX_HOOK_NAME_LENGTH, matchesCall, type OtherHook } from '../config/other-hooks.ts';
import { type Access, accessCheckFor } from '../config/permissions.ts';
import { claudeDir, homeOf, loadSettings } from '../config/settings.ts';
import type { HookContext, Origin } from './context.ts';
import { loadProject, sessionDir } from './state.ts';

const reportPath = (stateDir: string, session: string): string => join(sessionDir(stateDir, session), 'host.json');

/** Leaves what the hooks know of the host for the commands that the model runs. */
export function saveHostReport({ settings, session, project }: HookContext): void {
  const path = reportPath(settings.state_dir, session);
  const text = JSON.stringify({ ...hostReport(), commandLine: commandLineOf(project) });
  if (readTextFile(path) !== text) writePrivate(path, text);
}

/** Stands in for the project of a session that no hook has reported. */
function nearestProject(): string | undefined {
  const isOwn = (folder: string): boolean => folder !== homeOf() && join(folder, '.claude') !== claudeDir();
  const hasSettings = (folder: string): boolean =>
    ['settings.json', 'settings.local.json'].some((name) => readTextFile(join(folder, '.claude', name)));
  return upwardsFrom(process.cwd()).filter(isOwn).find(hasSettings);
}

/** Where this command runs. Inside a host's shell that includes the conversation. */
export function cliOrigin(): Origin & { project: string } {
  const { CLAUDE_CODE_SESSION_ID, CODEX_THREAD_ID, CLAUDE_PROJECT_DIR } = process.env;
  const session = CLAUDE_CODE_SESSION_ID || CODEX_THREAD_ID || undefined;
  const project =
    CLAUDE_PROJECT_DIR || (session && (loadProject(loadSettings().settings.state_dir, session) ?? nearestProject()));
  return { front: 'cli', session, project: project || process.cwd() };
}

/** The session whose shell this command runs in, with the host's saved report in force. */
export function enclosingSession(): Pick<HookContext, 'cwd' | 'project' | 'settings'> | undefined {
  const { session, project } = cliOrigin();
  if (!session) return undefined;
  const { settings } = loadSettings();
  const saved = v.safeParse(hostReportSchema, readJson(reportPath(settings.state_dir, session)));
  setHostReport(saved.success ? saved.output : {});
  return { cwd: process.cwd(), project, settings };
}

/** Why the model may not have this access to a path unasked, if it may not. Outside a host no rule applies. */
export function whyNotAllowed(access: Access, path: string): string | undefined {
  const session = enclosingSession();
  const rule = session && accessCheckFor(session)(access, path);
  if (!rule) return undefined;
  return rule.behavior === 'deny'
    ? `The permission rule ${rule.text} denies access to ${path}.`
    : `The permission rule ${rule.text} asks before access to ${path}, and shunt cannot ask. The host's own tools can.`;
}

export function assertAllowed(access: Access, path: string): void {
  const objection = whyNotAllowed(access, path);
  if (objection) throw new Error(objection);
}

const enclosingHost = (): HostName => (process.env.CLAUDE_CODE_SESSION_ID ? 'claude' : 'codex');

/** The other hooks of the session that runs this command. */
export function enclosingHooks(): OtherHook[] {
  const session = enclosingSession();
  return session ? loadOtherHooks(enclosingHost(), session) : [];
}

/** Who gets a file's text: the model, as this command's output, or the worker. */
export type Recipient = 'model' | 'worker';

/** A hook that checks the model's reads, and would not see a file that a command hands to this recipient. */
export function bypassedHook(hooks: readonly OtherHook[], host: HostName, recipient: Recipient): OtherHook | undefined {
  return hooks.find((hook) => {
    // Codex reads through its shell, where a hook before the call has seen the command with its file names.
    if (hook.event === 'PreToolUse') return host === 'claude' && matchesCall(hook, 'Read');
    const seesOutput = recipient === 'model' && matchesCall(hook, 'Bash', 'shunt');
    return !seesOutput && (host === 'claude' ? matchesCall(hook, 'Read') : matchesCall(hook, 'Bash'));
  });
}

export const hookRefusal = ({ name }: OtherHook, what: string): Error =>
  new Error(
    `A hook (${clip(name, MAX_HOOK_NAME_LENGTH)}) may block or change reads, and would not see ${what}. The host's own tools work as usual. If the hook does neither, the user can add it to \`harmless_hooks\`.`,
  );

/** Inside a host, throws where handing this file to the recipient would get around a rule or a hook. */
export function assertReadable(path: string, recipient: Recipient): void {
  assertAllowed('Read', path);
  const hook = bypassedHook(enclosingHooks(), enclosingHost(), recipient);
  if (hook) throw hookRefusal(hook, 'this one');
}

/** The text of a file, which is called `name`. It throws an error that says what is wrong with anything else. */
export function readNamedFile(name: string, path: string): string {
  if (!existsSync(path)) throw new Error(`${name} does not exist.`);
  const stats = statSync(path);
  if (!stats.isFile())
    throw new Error(`${name} is ${stats.isDirectory() ? 'a folder' : 'not a regular file'}. Name a file.`);
  if (stats.size > MAX_FILE_BYTES)
    throw new Error(`${name} has ${grouped(stats.size)} bytes. The limit is ${grouped(MAX_FILE_BYTES)}.`);
  const text = decodeText(readFileSync(path));
  if (isBinary(text)) throw new Error(`${name} is binary or UTF-16. shunt reads UTF-8 text.`);
  return text;
}

/** The text of a file that was named on the command line, to be printed. */
export function readInputFile(name: string): string {
  assertReadable(resolve(name), 'model');
  return readNamedFile(name, resolve(name));
}
