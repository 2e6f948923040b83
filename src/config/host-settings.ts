// Claude Code's own settings: as the running host reports them, and as its files and command line give them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'jsonc-parser/lib/esm/main.js';
import * as v from 'valibot';
import { type Fields, fieldsOf } from '../base/fields.ts';
import { decodeText, pathsIn, readTextFile } from '../base/files.ts';
import { upwardsFrom } from '../base/paths.ts';
import { hostOption } from './host-process.ts';
import { claudeDir } from './settings.ts';

/** The folder that a session is in now, and the one that it was started in. */
export interface SessionFolders {
  cwd: string;
  project: string;
}

/** What only the running host knows. The module asks it, and the model's shell gets a saved copy. */
export const hostReportSchema = v.object({
  /** The permission rules in force. */
  rules: v.optional(v.array(v.object({ behavior: v.string(), rule: v.string(), source: v.string() }))),
  /** The `hooks` of all its settings, merged. */
  hooks: v.optional(v.unknown()),
  /** The names of the enabled plugins, but for its built-in ones. */
  plugins: v.optional(v.array(v.string())),
  /** Tools whose results a hook has been seen to replace. An SDK's callbacks show in no other way. */
  rewrittenTools: v.optional(v.array(v.string())),
  /** A hook or a plugin denies or asks about a Read beside the transcript. */
  blocksOriginals: v.optional(v.boolean()),
  /** What its command line says of rules, hooks and plugins. The Bash sandbox hides the host's process. */
  commandLine: v.optional(
    v.object({ settings: v.unknown(), root: v.string(), denied: v.array(v.string()), pluginDirs: v.array(v.string()) }),
  ),
});

export type HostReport = v.InferOutput<typeof hostReportSchema>;

/** A process serves one host, so its latest report holds for every check that the process makes. */
let latestReport: HostReport = {};

export const hostReport = (): HostReport => latestReport;

export function setHostReport(report: HostReport = {}): void {
  latestReport = report;
}

/** One source of settings. */
export interface SettingsLayer {
  settings: Fields;
  /** Where a rule's pattern with one leading slash starts. */
  root: string;
}

/**
 * The object in a JSON file. The parser reads past errors, so a typo elsewhere in a file does not lift its rules.
 * The Bash sandbox mounts a device over a settings file that is missing.
 */
export function readJsonFile(path: string): Fields {
  return existsSync(path) && statSync(path).isFile() ? fieldsOf(parse(decodeText(readFileSync(path)))) : {};
}

export function commandLineOf(project: string): NonNullable<HostReport['commandLine']> {
  if (latestReport.commandLine) return latestReport.commandLine;
  const [given = '{}'] = hostOption('--settings') ?? [];
  const path = given.trimStart().startsWith('{') ? undefined : resolve(project, given);
  // The rest may hold keys, and this is saved.
  const { permissions, hooks, enabledPlugins } = path ? readJsonFile(path) : fieldsOf(parse(given));
  const denied = (hostOption('--disallowedTools', '--disallowed-tools') ?? []).join(' ');
  return {
    settings: { permissions, hooks, enabledPlugins },
    root: path ? dirname(path) : project,
    denied: denied.match(/[\w*-]+(\([^)]*\))?/g) ?? [],
    pluginDirs: (hostOption('--plugin-dir') ?? []).map((folder) => resolve(project, folder)),
  };
}

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

function managedFiles(): string[] {
  const folder = MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code';
  const dropIns = pathsIn(join(folder, 'managed-settings.d')).filter((path) => path.endsWith('.json'));
  return [join(folder, 'managed-settings.json'), ...dropIns];
}

const printedBy = (program: string, args: string[]): string =>
  spawnSync(program, args, { encoding: 'utf8', timeout: 5000 }).stdout ?? '';

/** The settings that device management has put in macOS's managed preferences or in the Windows registry. */
export function deviceSettings(platform = process.platform, run = printedBy, exists = existsSync): Fields[] {
  if (platform === 'darwin') {
    return [userInfo().username, '.']
      .map((folder) => join('/Library/Managed Preferences', folder, 'com.anthropic.claudecode.plist'))
      .filter((path) => exists(path))
      .map((path) => fieldsOf(parse(run('/usr/bin/plutil', ['-convert', 'json', '-o', '-', path]))));
  }
  if (platform !== 'win32') return [];
  const reg = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\reg.exe`;
  return ['HKLM', 'HKCU'].map((hive) => {
    const listing = run(reg, ['query', `${hive}\\SOFTWARE\\Policies\\ClaudeCode`, '/v', 'Settings']);
    return fieldsOf(parse(listing.match(/REG_(?:EXPAND_)?SZ\s(.*)/s)?.[1] ?? ''));
  });
}

let cachedDeviceSettings: Fields[] | undefined;

/** The root of the repository around a folder, and of its main checkout if that one is a linked worktree. */
function checkoutsAround(folder: string): string[] {
  const root = upwardsFrom(folder).find((each) => existsSync(join(each, '.git')));
  if (!root) return [];
  const gitDir = readTextFile(join(root, '.git'))?.match(/^gitdir: (.+)/)?.[1];
  const commonDir = gitDir && readTextFile(resolve(root, gitDir, 'commondir'))?.trim();
  return gitDir && commonDir ? [root, dirname(resolve(root, gitDir, commonDir))] : [root];
}

/** The user's, the project's, local, command-line and managed settings, with the weakest first. */
export function loadLayers({ project }: SessionFolders): SettingsLayer[] {
  const userDir = claudeDir();
  const inFile = (path: string, root = project): SettingsLayer => ({ settings: readJsonFile(path), root });
  const localFolders = [...new Set([project, ...checkoutsAround(project)])];
  const { settings, root, denied } = commandLineOf(project);
  cachedDeviceSettings ??= deviceSettings();
  return [
    inFile(join(userDir, 'settings.json'), userDir),
    inFile(join(project, '.claude', 'settings.json')),
    ...localFolders.map((folder) => inFile(join(folder, '.claude', 'settings.local.json'))),
    { settings: fieldsOf(settings), root },
    { settings: { permissions: { deny: denied } }, root: project },
    ...[...managedFiles(), join(userDir, 'remote-settings.json')].map((path) => inFile(path)),
    ...cachedDeviceSettings.map((each) => ({ settings: each, root: project })),
  ];
}
