import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hosts, withClaude } from './harness/claude.mjs';
import { bashEvent, inSession, runHook } from './harness/hooks.mjs';
import { bigSource, noise } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';

const source = bigSource(20).replaceAll('note-3', 'café-3');
const utf16 = Buffer.from(`\uFEFF${source.replaceAll('\n', '\r\n')}`, 'utf16le');

/** The same source as people save and name it. */
const FILES: Record<string, string | Buffer> = {
  'crlf.ts': source.replaceAll('\n', '\r\n'),
  'mixed.ts': source.replaceAll(';\n', ';\r\n'),
  'bom.ts': `\uFEFF${source}`,
  'unended.ts': source.trimEnd(),
  'latin1.ts': Buffer.from(source, 'latin1'),
  'my notes/with space.ts': source,
  'it\'s "quoted" $HOME.ts': source,
  '注文/заказ 😀.TS': source,
};

const quoted = (name: string) => `'${name.replaceAll("'", "'\\''")}'`;
const overwrite = (box, name: string) => ['Write', { file_path: box.path(name), content: 'export {};\n' }];

/** Each Write is refused, and goes through after the Reads that its refusal names. */
async function expectGuarded(claude, box, names: string[]) {
  const refusals = await claude.calls(names.map((name) => overwrite(box, name)));
  const reads = names.flatMap((name, index) => {
    expect(refusals[index].text, name).toContain('[shunt] Not written');
    return [...refusals[index].text.matchAll(/offset=(\d+) limit=(\d+)/g)].map(([, offset, limit]) => [
      'Read',
      { file_path: box.path(name), offset: Number(offset), limit: Number(limit) },
    ]);
  });
  for (const { text } of await claude.calls(reads)) expect(text).toContain("'note-19-15'");
  const writes = await claude.calls(names.map((name) => overwrite(box, name)));
  for (const [index, name] of names.entries()) {
    expect(writes[index].text, name).not.toContain('[shunt]');
    // The newer host has a refusal of its own for a file that is not valid UTF-8.
    if (name === 'latin1.ts' && writes[index].text.includes('not valid UTF-8')) continue;
    expect(readFileSync(box.path(name), 'latin1').replaceAll('\0', ''), name).toContain('export {};');
  }
}

const expectMap = (text: string, name: string) => {
  expect(text, name).toContain(`[shunt] Map of ${name}: 399 lines`);
  expect(text, name).toMatch(/\b1-19 .*step0\(.*381-399 .*step19\b/s);
};

describe.each(hosts)('ordinary files on Claude Code $version', (host) => {
  const names = Object.keys(FILES);
  // Fetching three maps back whole makes shunt stop mapping, so every map is made before any is followed.

  test('get the same map from Read, and the guard lifts after the Reads that it names', async () => {
    const box = sandbox({ ...FILES, 'utf16.ts': utf16 });
    await withClaude(host, box, {}, async (claude) => {
      const views = await claude.calls(names.map((name) => ['Read', { file_path: box.path(name) }]));
      for (const [index, name] of names.entries()) expectMap(views[index].text, name);

      // Only the newer host decodes UTF-16. The other's text, a NUL in every character, passes.
      const { text } = await claude.read('utf16.ts');
      const isDecoded = host.front === 'module';
      if (isDecoded) expectMap(text, 'utf16.ts');
      else expect(text).not.toContain('[shunt]');
      await expectGuarded(claude, box, isDecoded ? [...names, 'utf16.ts'] : names);
    });
  });

  test('get it from cat, and from find and xargs, which arm the guard too', async () => {
    const found = { 'found/a.mts': source, 'found/deep/b.mts': source.replaceAll('step', 'stage') };
    const box = sandbox({ ...FILES, ...found, 'utf16.ts': utf16 });
    await withClaude(host, box, {}, async (claude) => {
      const views = await claude.calls(names.map((name) => ['Bash', { command: `cat ${quoted(name)}` }]));
      for (const [index, name] of names.entries()) expectMap(views[index].text, name);
      const { text } = await claude.bash("find found -name '*.mts' | xargs cat");
      for (const name of Object.keys(found)) expect(text).toContain(`Map of ${name}: 399 lines`);
      expect((await claude.bash('cat utf16.ts')).text).not.toContain('[shunt]');
      await expectGuarded(claude, box, [...names, ...Object.keys(found)]);
    });
  });
});

describe('results in the shapes of Windows', () => {
  async function replacementOf(event: (box) => object) {
    const box = sandbox();
    box.write(inSession(box).transcript_path, '');
    const { stdout, status } = await runHook(box, 'PostToolUse', event(box));
    expect([status, box.ledger('fault')]).toEqual([0, []]);
    return stdout && JSON.parse(stdout).hookSpecificOutput.updatedToolOutput.stdout;
  }
  const lines = (line: (n: number) => string) => Array.from({ length: 200 }, (_, n) => `${line(n)}\r\n`).join('');

  test("the PowerShell tool's output passes", async () => {
    const event = (box) => ({ ...bashEvent(box, 'Get-Content run.log', noise()), tool_name: 'PowerShell' });
    expect(await replacementOf(event)).toBe('');
  });

  test('a log with CRLF keeps its error', async () => {
    const log = noise(2000, 'Error: C:\\shop\\app.js is locked').replaceAll('\n', '\r\n');
    const view = await replacementOf((box) => bashEvent(box, 'npm test', log));
    expect(view).toContain('1001\tError: C:\\shop\\app.js is locked\n');
  });

  test('hits and paths with a drive letter and backslashes are grouped by folder', async () => {
    const hits = lines((n) => `C:\\shop\\src\\orders\\part${n >> 6}.ts:${n + 1}:  total += price;`);
    expect(await replacementOf((box) => bashEvent(box, 'rg -n total', hits))).toContain('\npart3.ts\n 193:  total');
    const paths = lines((n) => `C:\\shop\\packages\\store\\src\\area${n >> 6}\\part${n}.ts`);
    expect(await replacementOf((box) => bashEvent(box, 'rg --files', paths))).toContain(
      '\narea3\\: part192.ts, part193.ts',
    );
  });
});

test('a long log with a stray NUL gets its view, by Bash and by Read', async () => {
  const box = sandbox({ 'run.log': `${noise(3000)}\0\nError: no such table\n${noise(20)}` });
  await withClaude(hosts[0], box, {}, async (claude) => {
    expect((await claude.bash('cat run.log')).text).toMatch(/\[shunt\].*no such table/s);
    expect((await claude.read(box.write('copy.log', box.read('run.log')))).text).toMatch(/\[shunt\].*no such table/s);
  });
});
