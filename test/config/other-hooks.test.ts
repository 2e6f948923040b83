import { afterEach, expect, test, vi } from 'vitest';
import { sandbox } from '../../evals/harness/sandbox.mjs';
import { setHostReport } from '../../src/config/host-settings.ts';
import { loadOtherHooks, matchesCall } from '../../src/config/other-hooks.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  setHostReport();
});

/** The names of the hooks that may change a result of `tool`, in a sandbox with these files. */
function namesFor(tool, files, { host = 'claude', agentType = undefined, env = {} } = {}) {
  const box = sandbox();
  for (const [name, content] of Object.entries(files))
    box.write(name, typeof content === 'string' ? content : JSON.stringify(content).replaceAll('ROOT', box.root));
  vi.stubEnv('HOME', box.home);
  for (const name of [
    'CLAUDE_CONFIG_DIR',
    'CODEX_HOME',
    'CLAUDE_PID',
    'CLAUDE_CODE_ENTRYPOINT',
    'CLAUDE_CODE_PLUGIN_CACHE_DIR',
    'CLAUDE_CODE_PLUGIN_DIRS',
  ])
    vi.stubEnv(name, '');
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const session = { cwd: box.project, project: box.project, agentType, settings: { harmless_hooks: [] } };
  const hooks = loadOtherHooks(host, session).filter((hook) => hook.event !== 'PreToolUse' && matchesCall(hook, tool));
  return hooks.map(({ name }) => name);
}

const after = (matcher, command) => ({ PostToolUse: [{ matcher, hooks: [{ type: 'command', command }] }] });

test.each([
  ['', true],
  ['*', true],
  ['Edit|Read', true],
  ['Edit, Read', true],
  ['^R.*', true],
  ['ReadMcpResource', false],
  ['Edit|Write', false],
  ['mcp__.*', false],
])('the matcher "%s" fits Read: %s', (matcher, fits) => {
  expect(matchesCall({ matcher }, 'Read')).toBe(fits);
});

test('settings count as people save them, with comments, a byte order mark and CRLF', () => {
  const text = `\ufeff// mine\r\n${JSON.stringify({ hooks: after('Bash', 'mask') }, null, 2).replaceAll('\n', '\r\n')}`;
  expect(namesFor('Bash', { '../home/.claude/settings.json': text })).toEqual(['mask']);
});

test('an installed plugin counts unless it is off, for another project, or shunt', () => {
  const install = (name, more) => [{ installPath: `ROOT/${name}`, ...more }];
  const plugins = {
    'on@m': install('on'),
    'inline@m': install('inline'),
    'split@m': install('split'),
    'listed@m': install('listed'),
    'off@m': install('on'),
    'far@m': install('on', { projectPath: '/elsewhere' }),
    'shunt@m': install('on'),
  };
  const names = namesFor('Bash', {
    '../home/.claude/plugins/installed_plugins.json': { version: 2, plugins },
    '../home/.claude/settings.json': { enabledPlugins: { 'off@m': true } },
    '.claude/settings.local.json': { enabledPlugins: { 'off@m': false } },
    '../home/.claude/plugins/known_marketplaces.json': { m: { installLocation: 'ROOT/m' } },
    '../m/.claude-plugin/marketplace.json': { plugins: [{ name: 'listed', hooks: after('Bash', 'c') }] },
    '../on/hooks/hooks.json': { hooks: after('Bash', 'a') },
    '../inline/.claude-plugin/plugin.json': { hooks: after('Bash', 'b') },
    '../split/hooks/hooks.json': { modules: ['./main.ts'] },
    '../split/hooks/main.ts': "export { register } from './calls';",
    '../split/hooks/calls.ts': "export const register = (on) => on('tool.call', mask);",
  });
  expect(names).toEqual(['plugin on: a', 'plugin inline: b', 'plugin split', 'plugin listed: c']);
});

test("a skill's hooks count, and an agent's inside that agent", () => {
  const holding = (event, matcher) =>
    `---\r\nname: x\r\nhooks:\r\n  ${event}:\r\n    - matcher: "${matcher}"\r\n      hooks:\r\n        - type: command\r\n          command: run\r\n  Stop:\r\n    - hooks: []\r\n---\r\nText.`;
  const files = {
    '.claude/skills/deploy/SKILL.md': holding('PostToolUse', 'Bash'),
    '.claude/skills/format/SKILL.md': holding('PostToolUse', 'Edit|Write'),
    '.claude/skills/check/SKILL.md': holding('PreToolUse', 'Bash'),
    '.claude/agents/auditor.md': holding('PostToolUse', '.*'),
  };
  expect(namesFor('Bash', files)).toEqual(['skill deploy']);
  expect(namesFor('Bash', files, { agentType: 'auditor' })).toEqual(['skill deploy', 'agent auditor']);
});

test('what only the host knows counts: its merged hooks, a plugin that is in no folder, and a replacement it saw', () => {
  setHostReport({ hooks: after('Read', 'managed'), plugins: ['shunt', 'synced'], rewrittenTools: ['Read', 'Grep'] });
  expect(namesFor('Read', {})).toEqual(['managed', 'plugin synced', 'a hook on Read']);
});

test("Codex's hooks are found in its JSON, its TOML and its plugins", () => {
  const toml =
    '[plugins."masker@m"]\nenabled = true\n[[hooks.PostToolUse]]\nmatcher = "^Bash$"\n[[hooks.PostToolUse.hooks]]\ntype = "command"\ncommand = "a"\n';
  const files = {
    '../home/.codex/config.toml': toml,
    '.codex/hooks.json': { hooks: after('Bash', 'b') },
    '../home/.codex/plugins/cache/m/masker/1.0.0/hooks/hooks.json': { hooks: after('Bash', 'c') },
    '.claude/settings.json': { hooks: after('Bash', 'not for Codex') },
  };
  expect(namesFor('Bash', files, { host: 'codex' })).toEqual(['a', 'b', 'plugin masker: c']);
});

test('hooks that cannot be looked at are taken to be there', () => {
  const env = { CLAUDE_CODE_ENTRYPOINT: 'sdk-ts', CLAUDE_CODE_PLUGIN_DIRS: '/plugins/masker.zip' };
  expect(namesFor('Bash', {}, { env })).toEqual(['plugin masker.zip', "the Agent SDK's callbacks"]);
});
