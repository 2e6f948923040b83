import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText, MAX_FILE_BYTES } from '../base/files.ts';
import { grouped } from '../base/text.ts';
import { denyRulesFor } from '../config/permissions.ts';
import { loadSettings } from '../config/settings.ts';
import type { Origin } from './context.ts';
import { loadProject } from './state.ts';

/** Inside a host, throws where the user's rules deny this access to a path. */
export function assertAllowed(access: 'Read' | 'Edit', path: string): void {
  const { session, project } = cliOrigin();
  const rule = session && denyRulesFor({ cwd: process.cwd(), project })(access, path);
  if (rule) throw new Error(`The permission rule ${rule} denies access to ${path}.`);
}

/** Where this command runs. Inside a host's shell that includes the conversation. */
export function cliOrigin(): Origin & { project: string } {
  const { CLAUDE_CODE_SESSION_ID, CODEX_THREAD_ID, CLAUDE_PROJECT_DIR } = process.env;
  const session = CLAUDE_CODE_SESSION_ID || CODEX_THREAD_ID || undefined;
  const project = CLAUDE_PROJECT_DIR || (session && loadProject(loadSettings().settings.state_dir, session));
  return { front: 'cli', session, project: project || process.cwd() };
}

/** The text of a file that the user named. It throws an error that says what is wrong with any other. */
export function readInputFile(name: string, maxBytes = MAX_FILE_BYTES): string {
  const path = resolve(name);
  assertAllowed('Read', path);
  if (!existsSync(path)) throw new Error(`${name} does not exist.`);
  const stats = statSync(path);
  if (!stats.isFile())
    throw new Error(`${name} is ${stats.isDirectory() ? 'a folder' : 'not a regular file'}. Name a file.`);
  if (stats.size > maxBytes)
    throw new Error(`${name} has ${grouped(stats.size)} bytes. The limit is ${grouped(maxBytes)}.`);
  const bytes = readFileSync(path);
  if (bytes.includes(0)) throw new Error(`${name} is binary or UTF-16. shunt reads UTF-8 text.`);
  return decodeText(bytes);
}
