import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandHookHost, hosts, moduleHost, withClaude } from './harness/claude.mjs';
import { withCodex } from './harness/codex.mjs';
import { bigSource } from './harness/samples.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';

const SECRET = 'TOPSECRET';
const batches = (count) => Array.from({ length: count }, (_, n) => `2026-01-01T00:00:00Z INFO processed batch ${n}\n`);
const log = (count) => `${batches(count).join('')}deployed with ${SECRET}\n`;

const REDACTOR = `import { readFileSync } from 'node:fs';
const seen = JSON.stringify(JSON.parse(readFileSync(0, 'utf8')).tool_response);
const updatedToolOutput = JSON.parse(seen.replaceAll('${SECRET}', 'masked'));
if (seen.includes('${SECRET}')) console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PostToolUse', updatedToolOutput } }));`;

const files = {
  small: log(300),
  large: log(3000),
  'job.sh': 'cat $1',
  'redact.mjs': REDACTOR,
  'big.ts': `export const ${SECRET} = 1;\n${bigSource()}`,
};
const group = (matcher, command, more) => [{ matcher, hooks: [{ type: 'command', command, ...more }] }];
const settingsWith = (hooks) => ({ '.claude/settings.json': JSON.stringify({ hooks }) });

/** All that shunt has stored for the sessions of a sandbox. */
function stored(box) {
  const names = readdirSync(box.home, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const paths = names.map((each) => join(each.parentPath, each.name)).filter((path) => /\/shunt\//.test(path));
  return paths.map((path) => readFileSync(path, 'utf8')).join('');
}

describe.each(hosts)('on Claude Code $version', (host) => {
  test.each(['settings', 'a plugin'])(
    'what a hook from %s redacts reaches no view, original or worker',
    async (from) => {
      const hooks = { PostToolUse: group('Bash|Read', 'node "$CLAUDE_PROJECT_DIR/redact.mjs"') };
      const box = sandbox({ ...files, ...(from === 'settings' && settingsWith(hooks)) });
      box.write('../masker/.claude-plugin/plugin.json', JSON.stringify({ name: 'masker' }));
      box.write('../masker/hooks/hooks.json', JSON.stringify({ hooks }));
      const plugins = from === 'settings' ? [pluginRoot] : [pluginRoot, box.path('../masker')];
      const { requests, workerRequests } = await withClaude(host, box, { plugins }, async (claude) => {
        for (const { text } of [await claude.bash('sh job.sh small'), await claude.read('big.ts')]) {
          expect(text).toContain('masked');
          expect(text.includes('[shunt]')).toBe(host === moduleHost);
        }
        expect((await claude.bash('sh job.sh large')).text).not.toContain('[shunt]');
        const doctor = (await claude.bash('shunt doctor')).text;
        expect(doctor).toMatch(/Other hooks .*redact\.mjs/);
        expect(doctor.includes('/autocompact 200k')).toBe(host === commandHookHost);
        expect((await claude.bash('shunt cat small 301')).text).toContain('deployed with masked');
        expect((await claude.bash('shunt run -- sh job.sh small')).text).toContain('deployed with masked');
        for (const command of ['read --question What --paths small', 'write --spec Same --reference small'])
          expect((await claude.bash(`shunt ${command}`)).text).toMatch(
            /A hook \(.*node "\$CLAUDE_PROJECT_DIR.*harmless_hooks/,
          );
        if (host === moduleHost) await claude.call('mcp__shunt__read', { question: 'What?', paths: ['large'] });
      });
      expect(JSON.stringify([requests, workerRequests]) + stored(box)).not.toContain(SECRET);
      if (host === moduleHost)
        expect(workerRequests[0].messages[0].content[0]?.text ?? workerRequests[0].messages[0].content).toContain(
          log(3000).replace(SECRET, 'masked'),
        );
      expect(box.ledger('result').filter(({ outcome }) => outcome === 'other-hook').length).toBeGreaterThan(0);
    },
  );

  test('hooks that cannot change a result hold nothing back', async () => {
    const PostToolUse = [
      ...group('Edit|Write', 'true format'),
      ...group('*', 'true log', { async: true }),
      ...group('Bash', 'true notify', { if: 'Bash(git push *)' }),
      ...group('', 'true audit'),
    ];
    const box = sandbox({ ...files, ...settingsWith({ PostToolUse, PreToolUse: group('Bash', 'true check') }) });
    box.configure({ harmless_hooks: ['audit'] });
    await withClaude(host, box, {}, async (claude) => {
      for (const name of ['small', 'large']) expect((await claude.bash(`sh job.sh ${name}`)).text).toContain('[shunt]');
      expect((await claude.read('big.ts')).text).toContain('[shunt] Map');
      expect((await claude.bash('shunt read --question What --paths small')).text).toContain("The worker's words");
    });
  });

  test('an ask rule keeps a result whole where its way back would need a prompt', async () => {
    const permissions = { ask: ['Read(~/.claude/**)', 'Read(./small)'] };
    const box = sandbox({ ...files, '.claude/settings.json': JSON.stringify({ permissions }) });
    await withClaude(host, box, {}, async (claude) => {
      for (const command of ['sh job.sh small', 'shunt run -- sh job.sh small'])
        expect((await claude.bash(command)).text).toContain('batch 150\n');
      expect((await claude.bash('sh job.sh large')).text).not.toContain('[shunt]');
      expect((await claude.bash('shunt cat sm""all')).text).toContain('asks before access');
      expect((await claude.read('big.ts')).text).toContain('[shunt] Map');
    });
  });
});

const verdict = (permissionDecision) =>
  JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision } });

test("a file that a hook blocks or asks about reaches no worker, and no original is kept behind a hook's question", async () => {
  const before = `case "$(cat)" in *blocked*) echo policy >&2; exit 2 ;; *asked*|*tool-results*) echo '${verdict('ask')}' ;; esac`;
  const after = 'if grep -q withheld; then echo policy >&2; exit 2; fi';
  const box = sandbox({
    ...files,
    ...Object.fromEntries(['blocked', 'asked', 'withheld'].map((name) => [name, SECRET])),
    open: 'nothing to hide',
    ...settingsWith({ PreToolUse: group('Read', before), PostToolUse: group('Read', after) }),
  });
  const { workerRequests } = await withClaude(moduleHost, box, {}, async (claude) => {
    const ask = (...paths) => claude.call('mcp__shunt__read', { question: 'What?', paths });
    for (const name of ['blocked', 'asked', 'withheld'])
      expect((await ask('open', name)).text).toContain(`Nothing was sent: reading ${name} was refused`);
    expect((await ask('open')).isError).toBe(false);
    for (const command of ['cat blocked', 'map blocked'])
      expect((await claude.bash(`shunt ${command}`)).text).toContain('A hook (');
    expect((await claude.bash('sh job.sh small')).text).toContain('batch 150\n');
  });
  expect(workerRequests).toHaveLength(1);
  expect(JSON.stringify(workerRequests)).not.toContain(SECRET);
});

test('a module that redacts at the last moment leaves no original and nothing for the worker', async () => {
  const box = sandbox(files);
  const rewrite = `JSON.parse(JSON.stringify(e).replaceAll('${SECRET}', 'masked'))`;
  box.write('../late/.claude-plugin/plugin.json', JSON.stringify({ name: 'late' }));
  box.write('../late/hooks/hooks.json', JSON.stringify({ modules: ['./module.mjs'] }));
  box.write(
    '../late/hooks/module.mjs',
    `export function register(on) { on('session.append', { door: 'tool-result' }, ($, e, next) => next(${rewrite})); }`,
  );
  const plugins = [pluginRoot, box.path('../late')];
  const { workerRequests } = await withClaude(moduleHost, box, { plugins }, async (claude) => {
    expect((await claude.bash('sh job.sh small')).text).toContain('deployed with masked');
    const { text } = await claude.call('mcp__shunt__read', { question: 'What?', paths: ['small'] });
    expect(text).toContain('A hook (plugin late)');
  });
  expect(JSON.stringify(workerRequests) + stored(box)).not.toContain(SECRET);
});

test("hooks added by `shunt install` give way to the user's, and not to themselves", async () => {
  const box = sandbox({ ...files, ...settingsWith({ PostToolUse: group('Bash', 'node redact.mjs') }) });
  expect((await box.shunt(['install', '--user'])).status).toBe(0);
  await withClaude(commandHookHost, box, { plugins: [] }, async (claude) => {
    expect((await claude.bash('sh job.sh small')).text).toBe(log(300).replace(SECRET, 'masked').trim());
    expect((await claude.read('big.ts')).text).toContain('[shunt] Map');
  });
});

test("on Codex a map does not undo a hook's redaction", async () => {
  const masking = `grep -q ${SECRET} && echo '{"decision":"block","reason":"masked"}' || true`;
  const box = sandbox({
    'secret.ts': `export function ${SECRET}() {}\n${bigSource(50)}`,
    '../home/.codex/hooks.json': JSON.stringify({ hooks: { PostToolUse: group('^Bash$', masking) } }),
  });
  expect((await box.shunt(['install', '--user', '--host', 'codex'])).status).toBe(0);
  const { requests } = await withCodex(box, { model: 'gpt-5.5' }, async (codex) => {
    expect((await codex.shell('cat secret.ts')).text).toContain('masked');
  });
  expect(JSON.stringify(requests)).not.toContain(SECRET);
  expect(box.ledger('result').map(({ outcome }) => outcome)).toEqual(['other-hook']);
  expect((await box.shunt(['doctor'])).stdout).toMatch(/Other hooks .*grep -q.*model_auto_compact_token_limit/s);
});
