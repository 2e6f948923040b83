import { statSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hosts, withClaude } from './harness/claude.mjs';
import { bigSource } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';
import { PIXEL } from './harness/shedding.mjs';

const isMap = (result) => /^(\d+\t)?\[shunt\] Map of /.test(result.text);

describe.each(hosts)('a large Read on Claude Code $version', (host) => {
  test('comes back as a map in the same call, and a slice, an Edit and the same Read then work', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    await withClaude(host, box, {}, async (claude) => {
      const map = await claude.read('big.ts');
      expect(isMap(map), map.text.slice(0, 300)).toBe(true);
      expect(map.isError).toBe(false);
      expect(map.text).toContain('901-919 ');
      expect(claude.requests).toHaveLength(2);
      expect(JSON.stringify(claude.requests[1])).not.toContain('note-45-3');

      expect((await claude.read('big.ts', { offset: 900, limit: 41 })).text).toContain(
        "905\t  sum = mix(sum, 'note-45-3');",
      );
      const edit = { file_path: box.path('big.ts'), old_string: "'note-45-3'", new_string: "'edit-45-3'" };
      expect((await claude.call('Edit', edit)).isError).toBe(false);
      const again = await claude.read('big.ts');
      expect(again.text).toContain("905\t  sum = mix(sum, 'edit-45-3');");
      expect(again.text).toContain('note-99-15');
    });
    const [view, ...followUps] = box.ledger('result');
    expect(view).toMatchObject({
      v: 1,
      front: host.front,
      outcome: 'condensed',
      format: 'map',
      path: box.path('big.ts'),
    });
    expect(followUps.map(({ outcome, follows }) => [outcome, follows])).toEqual([
      ['exact-request', view.call],
      ['repeated', view.call],
    ]);
    expect(box.ledger('fault')).toEqual([]);
  });

  test('gives the text when repeated at once, and shows a change of the same size and time', async () => {
    const box = sandbox({ 'big.ts': bigSource(), 'other.ts': bigSource() });
    await withClaude(host, box, {}, async (claude) => {
      await claude.read('big.ts');
      expect((await claude.read('big.ts')).text).toContain("905\t  sum = mix(sum, 'note-45-3');");

      await claude.read('other.ts');
      const { atimeMs, mtimeMs } = statSync(box.path('other.ts'));
      box.write('other.ts', bigSource().replace('note-45-3', 'swap-45-3'));
      utimesSync(box.path('other.ts'), atimeMs / 1000, mtimeMs / 1000);
      expect((await claude.read('other.ts')).text).toContain('swap-45-3');
    });
  });

  test('books the bytes that the model really got', async () => {
    const box = sandbox({ 'big.ts': bigSource(), 'twin.ts': bigSource() });
    const results = [];
    await withClaude(host, box, {}, async (claude) => {
      results.push(await claude.read('big.ts'), await claude.read('twin.ts', { offset: 1 }));
    });
    const [map, whole] = results;
    const [view] = box.ledger('result');
    expect(view.shownBytes).toBe(Buffer.byteLength(map.text));
    expect(view.deliveredBytes).toBe(Buffer.byteLength(whole.text));
  });

  test("maps the whole of a file past the host's first page, and gives that page when repeated", async () => {
    const box = sandbox({ 'huge.ts': bigSource(300) });
    await withClaude(host, box, {}, async (claude) => {
      const { text } = await claude.read('huge.ts');
      const pageEnd = Number(text.match(/again gives lines 1-(\d+)\./)?.[1]);
      expect(text).toMatch(/5981-5999 .*step299/);
      const again = (await claude.read('huge.ts')).text;
      expect(again).toContain('note-0-0');
      expect(again).toMatch(new RegExp(`^${pageEnd}\t`, 'm'));
      expect(again).not.toMatch(new RegExp(`^${pageEnd + 1}\t`, 'm'));
    });
  });

  test('keeps open the bodies that the prompt and a search have just pointed at', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    await withClaude(host, box, {}, async (claude) => {
      await claude.prompt('Why is `step12` wrong?');
      await claude.bash('grep -Hn note-70-4 big.ts');
      // A command hook learns of the search from the transcript, which the host writes a moment later.
      await claude.bash('sleep 1');
      const { text } = await claude.read('big.ts');
      expect(text).toContain("242\t  sum = mix(sum, 'note-12-0');");
      expect(text).toContain('note-70-5');
      expect(text).not.toContain('note-45-3');
    });
  });

  test('passes small files, Markdown and text that no parser fits', async () => {
    const prose = Array.from({ length: 600 }, (_, i) => `# Part ${i}\n\nSome words on part ${i}.`).join('\n');
    const box = sandbox({ 'small.ts': bigSource(5), 'NOTES.MD': prose, 'notes.txt': prose });
    await withClaude(host, box, {}, async (claude) => {
      for (const name of ['small.ts', 'NOTES.MD', 'notes.txt'])
        expect((await claude.read(name)).text).not.toContain('[shunt]');
    });
    expect(box.ledger('result').map(({ outcome }) => outcome)).toEqual(['passthrough-glob', 'unrecognised']);
  });

  test('passes images, notebooks and a 5 MB line as the host gives them', async () => {
    const cells = Array.from({ length: 300 }, (_, n) => ({
      cell_type: 'code',
      metadata: {},
      outputs: [],
      source: [`total = step(${n})\n`],
    }));
    const files = {
      'pixel.png': PIXEL,
      'book.ipynb': JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }, null, 1),
      'one.js': 'a=1;'.repeat(1_250_000),
    };
    const { requests } = await withClaude(host, sandbox(files), {}, async (claude) => {
      await claude.read('pixel.png');
      expect((await claude.read('book.ipynb')).text).toContain('total = step(150)');
      expect((await claude.read('one.js')).text).toContain('exceeds maximum allowed size');
      expect((await claude.bash('cat one.js')).text).toMatch(/^<persisted-output>.*a=1;a=1;/s);
    });
    expect(JSON.stringify(requests.at(-1).messages)).toContain('"type":"image"');
    expect(JSON.stringify(requests.at(-1).messages)).not.toContain('[shunt]');
  });

  test('stops mapping once three of the last five maps were fetched back whole', async () => {
    const names = ['a.ts', 'b.ts', 'c.ts', 'd.ts'];
    const box = sandbox(Object.fromEntries(names.map((name) => [name, bigSource(30)])));
    await withClaude(host, box, {}, async (claude) => {
      for (const name of names.slice(0, 3)) {
        expect(isMap(await claude.read(name))).toBe(true);
        await claude.read(name);
      }
      expect((await claude.read('d.ts')).text).toContain('note-20-3');
    });
    expect(box.ledger('result').at(-1).outcome).toBe('backed-off');
  });

  test('of a denied file leaks nothing', async () => {
    const rules = JSON.stringify({ permissions: { deny: ['Read(./private/**)'] } });
    const box = sandbox({ 'private/big.ts': bigSource(), '.claude/settings.json': rules });
    const { requests } = await withClaude(host, box, {}, async (claude) => {
      expect((await claude.read('private/big.ts')).isError).toBe(true);
    });
    expect(JSON.stringify(requests)).not.toContain('step45');
    expect(box.ledger('result')).toEqual([]);
  });

  test('outside the project names a copy that needs no prompt', async () => {
    const box = sandbox({ '../elsewhere/big.ts': bigSource() });
    await withClaude(host, box, { allow: [`Read(/${box.root}/elsewhere/**)`] }, async (claude) => {
      const [, copy] = (await claude.read('../elsewhere/big.ts')).text.match(/A copy is kept in (\S+)/);
      expect((await claude.read(copy)).text).toContain("905\t  sum = mix(sum, 'note-45-3');");
    });
  });

  test('is untouched after /shunt off, and under dry_run, which only records', async () => {
    const box = sandbox(Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [`${name}.ts`, bigSource(30)])));
    await withClaude(host, box, {}, async (claude) => {
      expect(isMap(await claude.read('a.ts'))).toBe(true);
      await claude.say('Done.');
      const requestCount = claude.requests.length;
      expect(await claude.prompt('/shunt off')).toContain('shunt is off');
      expect(claude.requests).toHaveLength(requestCount);
      expect((await claude.read('a.ts')).text).toContain('note-20-3');
      expect((await claude.read('b.ts')).text).toContain('note-20-3');
      expect(await claude.prompt('/shunt on')).toContain('shunt is on');
      expect(isMap(await claude.read('c.ts'))).toBe(true);
      box.configure({ dry_run: true });
      expect((await claude.read('d.ts')).text).toContain('note-20-3');
    });
    expect(box.ledger('result').at(-1)).toMatchObject({ outcome: 'condensed', isDryRun: true });
  });
});
