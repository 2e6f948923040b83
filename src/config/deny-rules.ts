import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'jsonc-parser/lib/esm/main.js';
import * as v from 'valibot';
import { decodeText } from '../base/files.ts';
import { hostOption } from './host-process.ts';
import { claudeDir } from './settings.ts';

export interface Whereabouts {
  cwd: string;
  project: string;
}

/** One of the user's deny rules, such as `Read(./private/**)`. */
export interface DenyRule {
  text: string;
  tool: string;
  pattern?: string;
  /** What a pattern with one leading slash starts from. */
  root: string;
}

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

const settingsSchema = v.object({ permissions: v.object({ deny: v.array(v.fallback(v.string(), '')) }) });

function rulesOf(texts: readonly string[], root: string): DenyRule[] {
  return texts.flatMap((text) => {
    const [, tool, pattern] = text.trim().match(/^([\w*-]+)(?:\((.*)\))?$/s) ?? [];
    return tool ? { text, tool, pattern: pattern === '*' ? undefined : pattern || undefined, root } : [];
  });
}

/** The parser reads past errors, so a typo elsewhere in a file does not lift its rules. */
function rulesInJson(json: string, root: string): DenyRule[] {
  const settings = v.safeParse(settingsSchema, parse(json));
  return settings.success ? rulesOf(settings.output.permissions.deny, root) : [];
}

const rulesInFile = (path: string, root: string): DenyRule[] =>
  existsSync(path) ? rulesInJson(decodeText(readFileSync(path)), root) : [];

export const upwardsFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upwardsFrom(dirname(folder))];

function managedFiles(): string[] {
  const folder = MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code';
  const dropIns = join(folder, 'managed-settings.d');
  const names = existsSync(dropIns) ? readdirSync(dropIns).filter((name) => name.endsWith('.json')) : [];
  return [join(folder, 'managed-settings.json'), ...names.map((name) => join(dropIns, name))];
}

/** Every deny rule in Claude Code's managed, user, project and local settings, and on its command line. */
export function loadDenyRules({ cwd, project }: Whereabouts): DenyRule[] {
  const userDir = claudeDir(process.env);
  // Local settings may sit at the root of the repository, above the folder that the session started in.
  const folders = [...new Set([...upwardsFrom(project), cwd])].filter((folder) => join(folder, '.claude') !== userDir);
  const flagged =
    hostOption('--disallowedTools', '--disallowed-tools')
      ?.join(' ')
      .match(/[\w*-]+(\([^)]*\))?/g) ?? [];
  const given = (hostOption('--settings') ?? []).slice(0, 1).flatMap((value) => {
    if (value.trimStart().startsWith('{')) return rulesInJson(value, project);
    const path = resolve(project, value);
    return rulesInFile(path, dirname(path));
  });
  return [
    ...[...managedFiles(), join(userDir, 'remote-settings.json')].flatMap((path) => rulesInFile(path, project)),
    ...rulesInFile(join(userDir, 'settings.json'), userDir),
    ...rulesInFile(join(userDir, 'settings.local.json'), dirname(userDir)),
    ...folders.flatMap((folder) =>
      ['settings.json', 'settings.local.json'].flatMap((name) => rulesInFile(join(folder, '.claude', name), folder)),
    ),
    ...rulesOf(flagged, project),
    ...given,
  ];
}
