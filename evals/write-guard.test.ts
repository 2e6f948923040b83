import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadSettings } from '../src/config/settings.ts';
import { loadMemory, loadTranscriptPath, saveFacts } from '../src/conversation/state.ts';
import { guardAfterShed } from '../src/levers/guard/after-shed.ts';
import { ALL_TOOLS, hosts, moduleHost, withClaude } from './harness/claude.mjs';
import { inSession, readEvent, runHook } from './harness/hooks.mjs';
import { bigSource } from './harness/samples.mjs';
import { commitAll, sandbox } from './harness/sandbox.mjs';
import { until, withTerminal } from './harness/terminal.mjs';

const overwrite = (claude, box, name = 'big.ts', content = 'export {};\n') =>
  claude.call('Write', { file_path: box.path(name), content });

describe.each(hosts)('the write guard on Claude Code $version', (host) => {
  test('refuses a Write over a mapped file until the Reads that it names are done', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    symlinkSync('big.ts', box.path('link.ts'));
    await withClaude(host, box, {}, async (claude) => {
      await claude.read('big.ts');
      await claude.read('big.ts', { offset: 1, limit: 500 });
      expect((await overwrite(claude, box, 'link.ts')).text).toContain('Not written');
      const refusal = await overwrite(claude, box);
      expect(refusal.isError).toBe(true);
      expect(box.read('big.ts')).toBe(bigSource());

      const reads = [...refusal.text.matchAll(/offset=(\d+) limit=(\d+)/g)];
      expect(reads[0][1]).toBe('501');
      for (const [, offset, limit] of reads)
        await claude.read('big.ts', { offset: Number(offset), limit: Number(limit) });
      expect((await overwrite(claude, box)).isError).toBe(false);
    });
    expect(box.read('big.ts')).toBe('export {};\n');
  });

  test('counts lines seen through sed and shunt cat', async () => {
    const box = sandbox({ 'big.ts': bigSource(30) });
    await withClaude(host, box, {}, async (claude) => {
      await claude.read('big.ts');
      expect((await claude.bash("sed -n '1,300p' big.ts")).text).toContain('note-14-15');
      expect((await overwrite(claude, box)).text).toContain('offset=301 ');
      expect((await claude.bash('shunt cat big.ts 301-600')).text).toContain('note-29-15');
      expect((await overwrite(claude, box)).isError).toBe(false);
    });
  });

  test('keeps a gap marker out of files, by Write, Edit or here-document', async () => {
    const box = sandbox({ 'big.ts': bigSource(), 'small.ts': 'const a = 1;\n' });
    await withClaude(host, box, {}, async (claude) => {
      const [marker] = (await claude.read('big.ts')).text.match(/901-919 .*/);
      await claude.read('small.ts');
      const attempts = [
        await overwrite(claude, box, 'new.ts', `const b = 2;\n// ${marker}\n`),
        await claude.call('Edit', { file_path: box.path('small.ts'), old_string: 'const a = 1;', new_string: marker }),
        await claude.bash(`cat >> small.ts <<'END'\n${marker}\nEND`),
      ];
      attempts.push(await claude.bash(`echo '${marker}' >> small.ts`));
      for (const attempt of attempts) expect(attempt.text).toContain('Not written');
      expect(box.read('small.ts')).toBe('const a = 1;\n');
      expect((await overwrite(claude, box, 'hours.txt', '901-919 is no marker\n')).isError).toBe(false);
    });
  });

  test('refuses a here-document or the worker over a mapped file, in a subagent too, and lets a copy through', async () => {
    const box = sandbox({ 'big.ts': bigSource(), 'new.ts': 'export {};\n' });
    const commands = [
      "cat > big.ts <<'END'\nmine\nEND",
      'echo mine | tee big.ts',
      'shunt write --spec S --reference new.ts --force --target big.ts',
      'echo mine > big.ts',
      '/usr/bin/printf mine > big.ts',
      `cat > big.ts <<'END'\n${bigSource(40)}END`,
    ];
    const work = async (claude) => {
      await claude.read('big.ts');
      for (const command of commands) expect((await claude.bash(command)).text, command).toContain('Not written');
      expect(box.read('big.ts')).toBe(bigSource());
      expect((await claude.bash('cat new.ts > big.ts')).isError).toBe(false);
    };
    await withClaude(host, box, {}, (claude) => claude.inSubagent('general-purpose', () => work(claude)));
    expect(box.read('big.ts')).toBe('export {};\n');
  });

  test('knows a path that starts with ~, and a file that the model has since made anew', async () => {
    const box = sandbox({ '../home/big.ts': bigSource() });
    await withClaude(host, box, {}, async (claude) => {
      await claude.call('Read', { file_path: '~/big.ts' });
      const write = (file_path) => claude.call('Write', { file_path, content: 'mine\n' });
      for (const path of ['~/big.ts', box.path('../home/big.ts')])
        expect((await write(path)).text).toContain('Not written');
      await claude.bash('rm ~/big.ts');
      for (const _time of [1, 2]) expect((await write('~/big.ts')).isError).toBe(false);
    });
  });

  test('follows a file that is moved, copied or taken into a worktree, and lifts there', async () => {
    const box = sandbox({ 'src/big.ts': bigSource(30), 'move.sh': 'mv lib old\n' });
    await commitAll(box);
    await withClaude(host, box, { allow: [...ALL_TOOLS, 'EnterWorktree'] }, async (claude) => {
      await claude.read('src/big.ts');
      for (const command of ['git mv src lib', 'cp lib/big.ts copy.ts', 'sh move.sh']) await claude.bash(command);
      for (const name of ['copy.ts', 'old/big.ts'])
        expect((await overwrite(claude, box, name)).text).toContain('Not written');
      await claude.read('copy.ts');
      expect((await overwrite(claude, box, 'copy.ts')).isError).toBe(false);

      await claude.call('EnterWorktree', { name: 'w' });
      const twin = '.claude/worktrees/w/src/big.ts';
      expect((await overwrite(claude, box, twin)).text).toContain('Not written');
      await claude.read(twin, { offset: 1 });
      expect((await overwrite(claude, box, twin)).isError).toBe(false);
    });
  });

  test('on a notebook is lifted by the Reads that it names', async () => {
    // The host with modules shows a long notebook a part at a time, and the older one refuses it.
    const source = bigSource(host === moduleHost ? 40 : 1).split(/(?<=\n)/);
    const cells = [...'abcdefghijklmnop'].map((id) => ({ cell_type: 'code', id, source, outputs: [], metadata: {} }));
    const notebook = JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }, null, 1);
    const box = sandbox({ 'n.ipynb': notebook });
    await withClaude(host, box, {}, async (claude) => {
      await claude.read('n.ipynb', { offset: 16, limit: 1 });
      const lineCount = notebook.split('\n').length;
      saveFacts(box.stateDir, { session: claude.id }, [{ type: 'unseen', path: box.path('n.ipynb'), lineCount }]);
      // A change of settings has the module ask for its filter again.
      box.configure({});
      const write = async () => (await overwrite(claude, box, 'n.ipynb', '{}')).text;
      const reads = [...(await write()).matchAll(/offset=(\d+) limit=(\d+)/g)];
      for (const [, offset, limit] of reads) {
        expect(await write()).toContain(`of it:\nRead offset=${offset} `);
        await claude.read('n.ipynb', { offset: Number(offset), limit: Number(limit) });
      }
      expect(reads.length > 1).toBe(host === moduleHost);
      expect(await write()).not.toContain('[shunt]');
    });
  });

  test('is kept apart for a subagent', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    await withClaude(host, box, {}, async (claude) => {
      await claude.read('big.ts');
      await claude.inSubagent('general-purpose', async () => {
        expect((await claude.read('big.ts')).text).toContain('[shunt] Map');
        expect((await claude.read('big.ts')).text).toContain('note-45-3');
      });
      expect((await overwrite(claude, box)).text).toContain('Not written');
    });
  });

  test('outlasts a compaction, in a fork too, after which a file is mapped anew', async () => {
    const box = sandbox({ 'big.ts': bigSource(), 'other.ts': bigSource() });
    const { id } = await withClaude(host, box, {}, async (claude) => {
      await claude.read('big.ts');
      await claude.read('other.ts');
      await claude.prompt('/compact');
      expect(claude.summaryRequests).toHaveLength(1);
      expect((await claude.bash('echo mine > big.ts')).text).toContain('Not written');
      expect((await claude.read('other.ts')).text).toContain('[shunt] Map');
      await claude.prompt('/compact');
    });
    await withClaude(host, box, { args: ['--resume', id, '--fork-session'] }, async (claude) => {
      expect((await claude.bash('echo mine > big.ts')).text).toContain('Not written');
    });
  });

  test.each([[[]], [['--fork-session']], [['--fork-session', '--no-session-persistence']]])(
    'holds after a resume with %j',
    async (more) => {
      const box = sandbox({ 'big.ts': bigSource() });
      const { id } = await withClaude(host, box, {}, (claude) => claude.read('big.ts'));
      await withClaude(host, box, { args: ['--resume', id, ...more] }, async (claude) => {
        expect((await overwrite(claude, box)).text).toContain('Not written');
      });
    },
  );
});

test("a fork subagent, which holds its parent's maps, has their guards", async () => {
  const box = sandbox({ 'big.ts': bigSource() });
  await runHook(box, 'PostToolUse', readEvent(box, 'big.ts', bigSource()));
  const write = { ...inSession(box), tool_name: 'Write', tool_input: { file_path: box.path('big.ts'), content: '' } };
  const asAgent = async (agent_type) =>
    (await runHook(box, 'PreToolUse', { ...write, agent_id: agent_type, agent_type })).stdout;
  expect(await asAgent('fork')).toContain('Not written');
  expect(await asAgent('Explore')).toBe('');
});

test.each(hosts)('a rewind past the Read that lifted the guard puts it back on $version', async (host) => {
  const box = sandbox({ 'big.ts': bigSource() });
  await withTerminal(host, box, {}, async (terminal) => {
    await terminal.prompt('First');
    await terminal.read('big.ts');
    await terminal.say('Mapped.');
    await terminal.prompt('Second');
    await terminal.read('big.ts');
    await terminal.say('Read whole.');
    await terminal.enter('/rewind');
    await terminal.sees(/\(current\)/);
    await terminal.press('Up');
    await terminal.sees(/❯ Second.*\(current\)/s);
    await terminal.press('Enter');
    await terminal.sees(/Restore conversation/);
    await terminal.press('Enter');
    await terminal.seesNo(/Restore conversation/);
    await terminal.seesNo(/Read whole/);
    await terminal.sees(/❯.Second/);
    // The rewound prompt is put back to be edited, and keys are dropped until that is done.
    await until(async () => {
      await terminal.press('C-u');
      return !(await terminal.screen()).includes('Second');
    });
    expect(JSON.stringify(await terminal.prompt('Third'))).not.toContain('note-45-3');
    await terminal.read('big.ts', { limit: 10 });
    expect((await overwrite(terminal, box)).text).toContain('Not written');
  });
});

test("a summary finds, in the real host's transcript, a file read between two changes of folder and an attached one", async () => {
  const box = sandbox({ 'a.txt': 'top\n', 'x/a.txt': 'middle\n', 'x/y/a.txt': 'bottom\n', 'b.txt': 'attached\n' });
  const lost = [];
  const { id: session } = await withClaude(moduleHost, box, {}, async (claude) => {
    await claude.prompt('Look at @b.txt');
    for (const commands of [['cd x'], ['cd y', 'cat a.txt', 'cd ../..']]) {
      const results = await claude.calls(commands.map((command) => ['Bash', { command }]));
      lost.push(...results.map((result, index) => ({ ...result, tool: 'Bash', input: { command: commands[index] } })));
    }
  });
  const where = { cwd: box.project, project: box.project, transcriptPath: loadTranscriptPath(box.stateDir, session) };
  guardAfterShed(
    { front: 'module', session, settings: loadSettings(box.env).settings, ...where },
    { lost, kept: [], isSummary: true },
  );
  expect([...loadMemory(box.stateDir, { session }).unseen.keys()]).toEqual(
    expect.arrayContaining(['x/y/a.txt', 'b.txt'].map(box.path)),
  );
});
