// The arguments and variables of a `codex exec` that only answers.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import * as v from 'valibot';
import { readTextFile, writePrivate } from '../base/files.ts';
import { codexDir, type Environment } from '../config/settings.ts';
import type { WorkerRequest } from './transport.ts';

/** Codex refuses a name that it does not know, so this holds only what would add a tool, a prompt or a wait. */
const FEATURES_OFF = [
  ...['hooks', 'plugins', 'apps', 'memories', 'goals', 'multi_agent', 'shell_tool', 'shell_snapshot', 'sleep_tool'],
  ...['view_image', 'image_generation', 'tool_suggest', 'unbounded_connection_retries'],
];

/** The user's config.toml stays in force for its provider, login and privacy choices. These undo the rest. */
const OVERRIDES = [
  ...FEATURES_OFF.map((name) => `features.${name}=false`),
  'notify=[]',
  'web_search="disabled"',
  'developer_instructions=""',
  'project_doc_max_bytes=0',
  'model_reasoning_effort="low"',
  'include_permissions_instructions=false',
  'include_environment_context=false',
  'skills.include_instructions=false',
  'skills.bundled.enabled=false',
  'tools.update_plan.enabled=false',
  'tools.experimental_request_user_input.enabled=false',
];

/** Keeps the list within the length of one argument. */
const MAX_SKILL_NAMES = 1200;

const configSchema = v.object({
  model_provider: v.optional(v.string()),
  mcp_servers: v.optional(v.record(v.string(), v.unknown())),
});

function userConfig(env: Environment): v.InferOutput<typeof configSchema> {
  try {
    return v.parse(configSchema, parse(readTextFile(join(codexDir(env), 'config.toml')) ?? ''));
  } catch {
    // Codex stops at the same fault, and says where it is.
    return {};
  }
}

/** `codex exec` prefers CODEX_API_KEY to a stored login, which the Codex in a terminal does not. */
export const codexEnv = (env: Environment): Environment => ({
  ...env,
  CODEX_THREAD_ID: undefined,
  CODEX_API_KEY: existsSync(join(codexDir(env), 'auth.json')) ? undefined : env.CODEX_API_KEY,
});

export function codexAccount(env: Environment): string {
  const { model_provider = 'openai' } = userConfig(env);
  if (model_provider !== 'openai') return `the account of Codex's provider "${model_provider}"`;
  return codexEnv(env).CODEX_API_KEY ? 'the account of CODEX_API_KEY in the environment' : 'your Codex login';
}

/** A catalogue of one model that has no tools. The built-in entry brings a shell and some 45 KB of prompt. */
const catalogueOf = (slug: string): object => ({
  models: [
    {
      slug,
      display_name: slug,
      shell_type: 'disabled',
      base_instructions: '',
      supported_reasoning_levels: [],
      experimental_supported_tools: [],
      truncation_policy: { mode: 'tokens', limit: 10_000 },
      visibility: 'list',
      supported_in_api: true,
      support_verbosity: false,
      priority: 1,
    },
  ],
});

/** The arguments of a `codex exec` that only answers. It writes the files that they name into `folder`. */
export function codexArgs({ model, system, prompt }: WorkerRequest, folder: string, env: Environment): string[] {
  const [cataloguePath, systemPath] = [join(folder, 'models.json'), join(folder, 'system.txt')];
  writePrivate(cataloguePath, JSON.stringify(catalogueOf(model)));
  writePrivate(systemPath, system);
  const servers = Object.keys(userConfig(env).mcp_servers ?? {});
  // `$name` anywhere in the prompt, a file's text included, would pull in the skill of that name.
  const skills = [...new Set(prompt.match(/(?<=\$)[\w:-]{1,64}/g))].slice(0, MAX_SKILL_NAMES);
  const overrides = [
    ...OVERRIDES,
    `model_catalog_json=${JSON.stringify(cataloguePath)}`,
    `model_instructions_file=${JSON.stringify(systemPath)}`,
    `mcp_servers={${servers.map((name) => `${JSON.stringify(name)}={enabled=false}`).join(',')}}`,
    `skills.config=[${skills.map((name) => `{name="${name}",enabled=false}`).join(',')}]`,
  ];
  return [
    ...['exec', '--json', '--ephemeral', '--ignore-rules', '--skip-git-repo-check', '--sandbox', 'read-only'],
    ...['--model', model, ...overrides.flatMap((override) => ['-c', override]), '-'],
  ];
}
