// Which account `claude -p` bills.
import { join } from 'node:path';
import * as v from 'valibot';
import { readJson } from '../base/files.ts';
import { claudeDir, type Environment, homeOf } from '../config/settings.ts';

const text = v.fallback(v.optional(v.string()), undefined);

/** Those of the user's settings that decide who pays. The worker loads no settings, so it is handed these. */
const settingsSchema = v.object({
  apiKeyHelper: text,
  awsAuthRefresh: text,
  awsCredentialExport: text,
  gcpAuthRefresh: text,
  forceLoginMethod: text,
  forceLoginOrgUUID: text,
  env: v.fallback(v.record(v.string(), v.pipe(v.unknown(), v.transform(String))), {}),
});

const approvalsSchema = v.object({ customApiKeyResponses: v.object({ approved: v.array(v.string()) }) });
/** Claude Code remembers a key by its end. */
const KEY_END_LENGTH = 20;

export interface ClaudeLogin {
  env: Environment;
  settings: Omit<v.InferOutput<typeof settingsSchema>, 'env'>;
}

/** In a terminal, Claude Code uses a key from its environment only once the user has approved it. `claude -p` asks nobody. */
function isKeyUnused(env: Environment): boolean {
  if (!env.ANTHROPIC_API_KEY || env.CLAUDE_CODE_ENTRYPOINT !== 'cli') return false;
  const saved = v.safeParse(approvalsSchema, readJson(join(env.CLAUDE_CONFIG_DIR || homeOf(env), '.claude.json')));
  const end = env.ANTHROPIC_API_KEY.trim().slice(-KEY_END_LENGTH);
  return !(saved.success && saved.output.customApiKeyResponses.approved.includes(end));
}

/** What makes `claude -p` bill the account that the user's own Claude Code bills. */
export function claudeLogin(own: Environment): ClaudeLogin {
  const parsed = v.safeParse(settingsSchema, readJson(join(claudeDir(own), 'settings.json')));
  const { env: configured, ...settings } = parsed.success ? parsed.output : { env: {} };
  // A running host has already put its settings' variables into the environment.
  const env = own.CLAUDE_CODE_ENTRYPOINT ? own : { ...own, ...configured };
  return { env: isKeyUnused(env) ? { ...env, ANTHROPIC_API_KEY: undefined } : env, settings };
}

/** Who pays, in Claude Code's own order of precedence. */
export function claudeAccount({ env, settings }: ClaudeLogin): string {
  const cloud = ['BEDROCK', 'VERTEX', 'FOUNDRY'].find((name) =>
    /^(1|true)$/i.test(env[`CLAUDE_CODE_USE_${name}`] ?? ''),
  );
  if (cloud) return `the cloud account behind CLAUDE_CODE_USE_${cloud}`;
  const variable = ['ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_API_KEY'].find((name) => env[name]);
  if (variable) return `the account of ${variable} in the environment`;
  return settings.apiKeyHelper ? "the account of Claude Code's apiKeyHelper" : 'your Claude Code login';
}
