import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hosts, withClaude } from './harness/claude.mjs';
import { bigSource } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';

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
      for (const attempt of attempts) expect(attempt.text).toContain('Not written');
      expect(box.read('small.ts')).toBe('const a = 1;\n');
      expect((await overwrite(claude, box, 'hours.txt', '901-919 is no marker\n')).isError).toBe(false);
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

  test('is reset by a compaction, after which the file is mapped anew', async () => {
    const box = sandbox({ 'big.ts': bigSource(), 'other.ts': bigSource() });
    await withClaude(host, box, {}, async (claude) => {
      await claude.read('big.ts');
      await claude.read('other.ts');
      await claude.prompt('/compact');
      expect(claude.summaryRequests).toHaveLength(1);
      expect((await overwrite(claude, box)).text).not.toContain('[shunt]');
      expect((await claude.read('other.ts')).text).toContain('[shunt] Map');
    });
  });

  test.each([[[]], [['--fork-session']]])('holds after a resume with %j', async (more) => {
    const box = sandbox({ 'big.ts': bigSource() });
    const { id } = await withClaude(host, box, {}, (claude) => claude.read('big.ts'));
    await withClaude(host, box, { args: ['--resume', id, ...more] }, async (claude) => {
      await claude.bash('sleep 0.5');
      await claude.read('big.ts', { limit: 10 });
      expect((await overwrite(claude, box)).text).toContain('Not written');
    });
  });
});
