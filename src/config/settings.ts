// shunt's own settings, from its file and the environment.
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import { readIfPresent } from '../base/files.ts';
import { lineAt } from '../base/text.ts';
import { type Rule, rules } from './setting-rules.ts';

export type SettingKey = keyof typeof rules;
export type Settings = { [Key in SettingKey]: (typeof rules)[Key]['fallback'] };
export type Environment = Readonly<Record<string, string | undefined>>;

export interface LoadedSettings {
  settings: Settings;
  /** Where each value that is not a default came from: the file's path or a variable's name. */
  sources: Partial<Record<SettingKey, string>>;
  /** Bad values, each with its fix. `key` is absent where the file itself is at fault. */
  problems: { key?: SettingKey; message: string }[];
}

export const settingKeys = Object.keys(rules) as SettingKey[];

export const homeOf = (env: Environment = process.env): string => env.HOME || homedir();
export const claudeDir = (env: Environment = process.env): string =>
  env.CLAUDE_CONFIG_DIR || join(homeOf(env), '.claude');
export const codexDir = (env: Environment = process.env): string => env.CODEX_HOME || join(homeOf(env), '.codex');
export const configPath = (env: Environment = process.env): string => join(claudeDir(env), 'shunt', 'config.json');

/** The value of JSON that may have comments; nothing if it holds none. It throws where the text does not parse. */
export function parseJsonc(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text.replace(/^\uFEFF/, ' '), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  const [first] = errors;
  if (!first) return value;
  throw new Error(`it is not valid JSON (${printParseErrorCode(first.error)} on line ${lineAt(text, first.offset)})`);
}

/** The settings file's keys. A missing or empty file has none; one that does not parse throws. */
export function readConfig(path: string): Record<string, unknown> {
  const value = parseJsonc(readIfPresent(path)) ?? {};
  if (typeof value !== 'object' || Array.isArray(value)) throw new Error('it does not hold a JSON object');
  return value as Record<string, unknown>;
}

/** Reads the settings file and the environment. Never throws: a bad value gets the default and a problem. */
export function loadSettings(env: Environment = process.env): LoadedSettings {
  const path = configPath(env);
  const problems: LoadedSettings['problems'] = [];
  const sources: LoadedSettings['sources'] = {};
  let file = new Map<string, unknown>();
  try {
    file = new Map(Object.entries(readConfig(path)).map(([key, value]) => [key.toLowerCase(), value]));
  } catch (error) {
    problems.push({ message: `${path} is ignored: ${(error as Error).message}. Mend or delete it.` });
  }
  for (const key of file.keys()) {
    if (!Object.hasOwn(rules, key) && key !== '$schema') {
      problems.push({ message: `${path} has an unknown key, "${key}". \`shunt config\` lists the keys.` });
    }
  }

  const values: Record<string, unknown> = {};
  for (const key of settingKeys) {
    const rule: Rule<unknown> = rules[key];
    const variables = [`SHUNT_${key.toUpperCase()}`, `SHUNTKIT_${key.toUpperCase()}`];
    const given = [...variables.map((name) => [name, env[name] || undefined] as const), [path, file.get(key)] as const]
      .filter(([, raw]) => raw !== undefined)
      .map(([source, raw]) => ({ source, raw, value: rule.parse(raw) }));
    // Off in either place is off.
    const chosen = (key === 'disabled' && given.find(({ value }) => value)) || given[0];
    values[key] = chosen?.value ?? rule.fallback;
    if (chosen?.value !== undefined) sources[key] = chosen.source;
    else if (chosen) {
      const message = `${key} is ${JSON.stringify(chosen.raw)} in ${chosen.source}. Set it to ${rule.expects}.`;
      problems.push({ key, message });
    }
  }

  const settings = values as Settings;
  if (problems.some(({ key }) => key === 'model')) settings.model = '';
  if (!sources.slice_budget_lines) settings.slice_budget_lines = 2 * settings.min_lines;
  const stateHome = isAbsolute(env.XDG_STATE_HOME ?? '') ? env.XDG_STATE_HOME : undefined;
  settings.state_dir = settings.state_dir
    ? settings.state_dir.replace(/^~(?=[/\\])/, () => homeOf(env))
    : join(stateHome ?? join(homeOf(env), '.local', 'state'), 'shunt');
  return { settings, sources, problems };
}
