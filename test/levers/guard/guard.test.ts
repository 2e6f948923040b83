import { execSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { saveFacts } from '../../../src/conversation/state.ts';
import { beforeCall } from '../../../src/engine/before-call.ts';
import { bash, call, conversationWith, notes } from './conversation.ts';

/** src/a.txt is guarded, and other.txt is not. */
function guarded() {
  const talk = conversationWith({ 'src/a.txt': notes('a'), 'other.txt': 'other\n', 'lib/keep': '' });
  const { context, at, refusal } = talk;
  saveFacts(context.settings.state_dir, context, [{ type: 'unseen', path: at('src/a.txt'), lineCount: 100 }]);
  async function run(command) {
    expect(await refusal(bash(command))).toBeUndefined();
    execSync(command, { cwd: context.cwd, env: { PATH: process.env.PATH, HOME: talk.root }, stdio: 'pipe' });
  }
  return { ...talk, run };
}

test.each([
  `cat > src/a.txt <<'END'\n${notes('new', 9000)}END`,
  `printf '%s\\n' '${notes('new', 900)}' >src/a.txt`,
  'echo 2 2>&1 >| src/a.txt',
  'echo x 1> ./src/../src/a.txt',
  '{ echo a; cd lib; echo b; } > src/a.txt',
  'echo x | tee src/a.txt >/dev/null',
  'echo x | dd of=src/a.txt',
  'cp /dev/stdin src/a.txt <<< x',
  'echo x > src/a.*',
  'cd "$(git rev-parse --show-toplevel)" && echo x > ./src/a.txt',
  'echo x > "$ROOT/src/a.txt"',
  'exec 2>&1; echo x > src/a.txt',
  'echo x > src/a.txt\nif then (',
  'echo x > tmp && mv tmp src/a.txt',
  'mkdir new && mv src/a.txt new && echo x > new/a.txt',
  "apply_patch <<'END'\n*** Begin Patch\n*** Add File: src/a.txt\n+x\n*** End Patch\nEND",
])('command %# may not overwrite a guarded file', async (command) => {
  expect(await guarded().refusal(bash(command))).toMatch(/Not written: .* 100 lines of .*src.a\.txt/);
});

test.each([
  'echo x >> src/a.txt',
  'echo x > a.txt',
  'cp other.txt src/a.txt',
  'sed s/a/b/ src/a.txt > tmp && mv tmp src/a.txt',
  '{ echo title; cat src/a.txt; } > tmp && mv tmp src/a.txt',
  'mv src/a.txt aside && echo x > src/a.txt',
  'cd "$(mktemp -d)" && echo x > a.txt',
])('%j goes through', async (command) => {
  expect(await guarded().refusal(bash(command))).toBeUndefined();
});

test.each([
  ['mv src/a.txt b.txt', 'b.txt'],
  ['mv src/*.txt other.txt lib', 'lib/a.txt'],
  ['mv -t lib src/a.txt', 'lib/a.txt'],
  ['mv src new', 'new/a.txt'],
  ['mv src lib/', 'lib/src/a.txt'],
  ['cp src/a.txt b.txt', 'b.txt'],
  ['cp -r src/. lib', 'lib/a.txt'],
  ['git init -q && git add . && git -C src mv a.txt b.txt', 'src/b.txt'],
  ['cd src && mv a.txt b.txt && mv b.txt c.txt', 'src/c.txt'],
])('after %j the guard is on %s', async (command, name) => {
  const { run, refusal, write, memory, at } = guarded();
  await run(command);
  expect(memory().unseen.has(at(name))).toBe(true);
  expect(await refusal(write(name))).toContain('Not written');
  expect(await refusal(bash(`echo x > ${name}`))).toContain('Not written');
});

test('a file that a program moved is still known, and is then watched under its new name', async () => {
  const { refusal, write, memory, at } = guarded();
  renameSync(at('src'), at('moved'));
  expect(await refusal(write('moved/a.txt'))).toContain(at('moved/a.txt'));
  expect(memory().unseen.has(at('moved/a.txt'))).toBe(true);
});

test('a file that the model wrote may not be moved onto a guarded one later', async () => {
  const { run, refusal } = guarded();
  await run('echo x > draft');
  expect(await refusal(bash('mv draft src/a.txt'))).toContain('Not written');
});

test("Codex's patches are guarded under indented headers and through a move", async () => {
  const { context, memory, at } = guarded();
  const refusal = (command) => beforeCall({ ...context, front: 'codex' }, call('apply_patch', { command }));
  expect(await refusal('  *** Add File: src/a.txt \r\n+x')).toContain("sed -n '1,100p'");
  expect(await refusal('*** Update File: other.txt\n*** Move to: src/a.txt\n@@\n-other\n+x')).toContain('Not written');
  expect(await refusal('*** Update File: src/a.txt\n*** Move to: b.txt\n@@\n+x')).toBeUndefined();
  expect(memory().unseen.has(at('b.txt'))).toBe(true);
});
