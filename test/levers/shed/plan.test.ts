import fc from 'fast-check';
import { parse } from 'unbash';
import { describe, expect, test } from 'vitest';
import { ASSUMED_PRICE } from '../../../src/cost/prices.ts';
import { mostFreedTokens } from '../../../src/levers/shed/limits.ts';
import { INPUT_NOTICE } from '../../../src/levers/shed/stubs.ts';
import { numbered } from '../../../src/transcript/result-frame.ts';
import { bash, bulk, call, planOf, read, write } from './calls.ts';

const going = (...calls) => planOf(...calls).results.map(({ call }) => call);
const stubOf = (call, ...others) => planOf(call, ...others).results[0].stub;

describe('which results go', () => {
  test('old bulk goes, and what is recent, small or beyond rebuilding stays', () => {
    const old = bash('make', bulk(), { request: 13 });
    const stay = [
      bash('a', bulk(), { request: 14 }),
      bash('b', 'ok\n'.repeat(60)),
      bash('c', bulk(), { canRebuildResult: false }),
    ];
    expect(going(old, ...stay)).toEqual([old]);
  });

  test('superseded reads come first, then repeated runs, then reads since edited', () => {
    const recent = { request: 19 };
    const calls = [bash('ls'), read('/p/edited.ts'), bash('npm test'), read('/p/again.ts')];
    const later = [
      write('/p/edited.ts', 'x', recent),
      bash('npm test', 'ok', recent),
      read('/p/again.ts', 'x', recent),
    ];
    expect(planOf(...calls, ...later).results.map(({ call, staleness }) => [calls.indexOf(call), staleness])).toEqual([
      [3, 'superseded'],
      [2, 'repeated'],
      [1, 'edited'],
      [0, 'old'],
    ]);
  });

  test.each(['Agent', 'Task', 'TaskOutput', 'Skill', 'ExitPlanMode', 'AskUserQuestion', 'mcp__shunt__read', 'NewTool'])(
    'a result of %s stays',
    (tool) => expect(going(call(tool, {}, bulk()))).toEqual([]),
  );

  test.each([
    '/p/CLAUDE.md',
    '/p/sub/claude.local.md',
    '/p/AGENTS.md',
    '/p/.claude/rules/style.md',
    '/p/.claude/skills/x/reference.md',
    '/p/skills/x/SKILL.md',
    '/home/u/.claude/plans/quiet-fox.md',
    '/p/IMPLEMENTATION_PLAN.md',
    'C:\\p\\.claude\\rules\\style.md',
    '/tmp/claude/tasks/a1b2c3.output',
  ])('%s stays, however it was read or written', (path) => {
    expect(planOf(read(path), bash(`cat '${path}'`), write(path)).freedBytes).toBe(0);
  });

  test("the worker's answer, a refusal with the user's words and a background task's start stay", () => {
    const refusal = `The user doesn't want to proceed with this tool use. The user said:\n${bulk()}`;
    const calls = [
      bash('shunt read a.ts -q why'),
      bash('rm x', refusal, { isError: true }),
      bash('serve', `Command running in background with ID: b1. ${bulk()}`),
      bash('false', 'Exit code 1', { isError: true }),
    ];
    expect(going(...calls)).toEqual([]);
  });

  test('the latest failure stays even if it exited 0, and an earlier one goes', () => {
    const earlier = bash('npm test | tail', `${bulk()}2 failed\n`);
    const latest = bash('pytest | tail', `${bulk()}1 failed, 9 passed\n`);
    const passing = bash('go test', `${bulk()}0 failed\n`);
    expect(going(earlier, latest, passing)).toEqual([earlier, passing]);
  });

  test.each(['a.c:3:1: error: no such type', 'error[E0308]: mismatched types', ' FAIL  a.test.ts > adds'])(
    'source that speaks of an error does not take the place of the failure "%s"',
    (line) => {
      const diff = bash('git diff', `${bulk()}+\treturn fmt.Errorf("dump error: %v", err)\n`);
      const search = bash('grep -rn dump', `${bulk()}a.go:7:\tlog("dump error: %v", err)\n`);
      expect(going(bash('make | tail', `${bulk()}${line}\n`), diff, search)).toEqual([diff, search]);
    },
  );

  test('text that a Read could not give back stays', () => {
    const texts = ['x'.repeat(50_000), `${bulk()}\0`, `${bulk()}\ud800`];
    expect(going(...texts.map((text) => bash('show', text)))).toEqual([]);
  });
});

describe('a stub', () => {
  test("names a Read's lines, and its original has no numbers", () => {
    const slice = call('Read', { file_path: '/p/a.ts', offset: 41 }, numbered(bulk(), 41));
    const { text, keep } = stubOf(slice);
    expect(text).toBe(`[shunt] Shed lines 41-140 as read, kept in ${keep.path.replace('/home/u', '~')}`);
    expect(keep.text).toBe(bulk());
  });

  test("keeps the exit code and the host's notices", () => {
    const text = `Exit code 7\n${bulk()}Shell cwd was reset to /p`;
    const stub = stubOf(bash('make', text, { isError: true }), bash('false', 'Exit code 1', { isError: true }));
    expect(stub.text).toMatch(/^\[shunt\] Shed 102 lines of output \(exit code 7\), .*\nShell cwd was reset to \/p$/);
    expect(stub.keep.text).toBe(text);
  });

  test('still names the output that the host saved', () => {
    const preview = `<persisted-output>\nOutput too large. Full output saved to: /s/b1.txt\n\nPreview:\n${bulk()}\n</persisted-output>`;
    expect(stubOf(bash('make', preview)).text).toMatch(/\nThe host saved the whole output to \/s\/b1.txt$/);
  });

  test('of a map leads to the whole map, not to its open lines', () => {
    const map = `[shunt] Map of a.ts: 900 lines.\n${numbered(bulk(), 7)}\n200-900 …`;
    expect(stubOf(call('Read', { file_path: '/p/a.ts' }, map)).keep.text).toBe(map);
  });

  test('names the pages of an original that one Read cannot hold', () => {
    expect(stubOf(bash('make', bulk('x', 2000))).text).toMatch(
      /\nIts pages: offset=1 limit=\d+; offset=\d+ limit=\d+$/,
    );
  });
});

describe('inputs', () => {
  test('a Write and an Edit keep their fields, and their share is given apart', () => {
    const edit = call(
      'Edit',
      { file_path: '/p/a', old_string: 'short', new_string: bulk(), replace_all: true },
      'Done.',
    );
    const plan = planOf(write('/p/b'), edit, write('/p/c', bulk(), { canRebuildInput: false }), bash('ls'));
    const stub = expect.stringMatching(/^\[shunt\] Shed later.*\n100 lines, kept in ~/);
    expect(plan.inputs.map(({ input }) => input)).toEqual([
      { file_path: '/p/b', content: stub },
      { ...edit.input, new_string: stub },
    ]);
    expect(plan.inputBytes).toBe(plan.freedBytes - plan.results[0].freedBytes);
  });

  test.each([
    `cat > a <<'END'\n${bulk()}END\nwc -l a`,
    `cat <<-END > a && cat <<TWO > b\n${bulk()}\tEND\n${bulk('y')}TWO`,
    `git commit -m "$(cat <<'END'\n${bulk()}END\n)"`,
  ])('a command loses only the bodies of its here-documents (%#)', (command) => {
    const [{ input, stubs }] = planOf(bash(command, 'ok')).inputs;
    expect(input.command).not.toContain('line 50');
    expect(parse(input.command).errors).toBeUndefined();
    expect(stubs.reduce((text, stub) => text.replace(`${stub.text}\n`, stub.keep.text), input.command)).toBe(command);
    expect(stubs.every(({ text }) => text.startsWith(`${INPUT_NOTICE}\n`))).toBe(true);
  });

  test.each([`cat <<END\n${bulk()}`, `echo "<<END\n${bulk()}END\n"`])(
    'what is no closed here-document stays (%#)',
    (command) => {
      expect(planOf(bash(command, 'ok')).inputs).toEqual([]);
    },
  );
});

test('for any output, the original is exact, the count is right and within the cheap bound, and a second plan is empty', () => {
  const lines = fc.array(fc.string({ unit: 'grapheme', maxLength: 60 }), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(lines, (parts) => {
      const text = parts.join('\n');
      const calls = [call('WebFetch', {}, text), write('/p/a', text)];
      const { results, inputs, freedBytes } = planOf(...calls);
      for (const { keep } of [...results.map(({ stub }) => stub), ...inputs.flatMap(({ stubs }) => stubs)])
        expect(keep.text).toBe(text);
      const [shown, content] = [results[0]?.stub.text ?? text, inputs[0]?.input.content ?? text];
      expect(freedBytes).toBe(Buffer.byteLength(text + text) - Buffer.byteLength(shown + content));
      expect(freedBytes / ASSUMED_PRICE.bytesPerToken).toBeLessThanOrEqual(
        mostFreedTokens({ calls, requestCount: 20 }),
      );
      expect(planOf(call('WebFetch', {}, shown), write('/p/a', content)).freedBytes).toBe(0);
    }),
    { numRuns: 50 },
  );
});
