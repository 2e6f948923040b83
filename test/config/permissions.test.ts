import { chmodSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { sandbox } from '../../evals/harness/sandbox.mjs';
import { toolPath } from '../../src/base/paths.ts';
import { deviceSettings, setHostReport } from '../../src/config/host-settings.ts';
import { findProgram, programCandidates } from '../../src/config/on-path.ts';
import { accessCheckFor, coversPath, lacksTool, parseRules } from '../../src/config/permissions.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  setHostReport();
});

function covers(list, file, context) {
  const rules = parseRules('deny', [list].flat(), context.project);
  return rules.some((rule) => coversPath(rule, [file], { ...context, realPath: (path) => path }));
}

const windows = { path: win32, cwd: 'D:\\proj', project: 'D:\\proj', home: 'C:\\Users\\me' };

test.each([
  ['Read(//c/Users/me/keys/**)', 'C:\\Users\\me\\keys\\a.txt', true],
  ['Read(//c/Users/me/keys/**)', 'c:\\users\\ME\\keys\\deep\\a.txt', true],
  ['Read(//c/Users/me/keys/**)', 'D:\\Users\\me\\keys\\a.txt', false],
  ['Read(//c/**/.env)', 'C:\\any\\where\\.env', true],
  ['Read(C:\\Users\\me\\keys\\**)', 'C:\\Users\\me\\keys\\a.txt', true],
  ['Read(C:/Users/me/keys/**)', 'C:\\Users\\me\\keys\\a.txt', true],
  ['Read(//**/.env)', 'C:\\other\\.env', true],
  ['Read(~\\diary\\**)', 'C:\\Users\\me\\diary\\a.txt', true],
  ['Read(/private/**)', 'D:\\proj\\private\\a.txt', true],
  ['Read(./private/**)', 'D:\\proj\\open\\a.txt', false],
  ['Read(*.pem)', 'C:\\elsewhere\\a.pem', false],
])('on Windows, %s covers %s: %s', (rule, file, isCovered) => {
  expect(covers(rule, file, windows)).toBe(isCovered);
});

test.each([
  ['a.ts', 'C:\\proj\\a.ts'],
  ['src/../a.ts', 'C:\\proj\\a.ts'],
  ['C:\\proj\\a.ts', 'C:\\proj\\a.ts'],
  ['D:/other/a.ts', 'D:\\other\\a.ts'],
  ['/d/other/a.ts', 'd:\\other\\a.ts'],
  ['\\\\server\\share\\a.ts', '\\\\server\\share\\a.ts'],
])('on Windows, the read tool takes %s for %s', (name, path) => {
  expect(toolPath('C:\\proj', name, win32)).toBe(path);
});

test('on Windows, a program is looked for with each ending of PATHEXT, and never in the project', () => {
  const env = { Path: 'C:\\bin;.;"C:\\my tools";C:\\proj\\node_modules\\.bin', PATHEXT: '.EXE;.CMD' };
  expect(programCandidates('claude', env, win32)).toEqual(
    ['C:\\bin', 'C:\\my tools'].flatMap((folder) => [`${folder}\\claude.EXE`, `${folder}\\claude.CMD`]),
  );
  expect(programCandidates('C:\\bin\\claude.exe', env, win32)).toEqual(['C:\\bin\\claude.exe']);
  const box = sandbox({ 'bin/tool': '' });
  chmodSync(box.path('bin/tool'), 0o755);
  expect(findProgram('tool', { PATH: box.path('bin'), PATHEXT: '.EXE' })).toBe(box.path('bin/tool'));
});

test('a ! pattern lifts the relative rules before it', () => {
  const context = { path: posix, cwd: '/p', project: '/p', home: '/h' };
  const list = [
    'Read(*.log)',
    'Read(logs/*.txt)',
    'Read(/kept.md)',
    'Read(!kept.*)',
    'Read(!late.md)',
    'Read(late.md)',
  ];
  const files = ['a.log', 'kept.log', 'logs/a.txt', 'logs/kept.txt', 'kept.md', 'late.md'];
  expect(files.filter((file) => covers(list, `/p/${file}`, context))).toEqual([
    'a.log',
    'logs/a.txt',
    'kept.md',
    'late.md',
  ]);
});

test("the host's own list binds, with each rule where its source puts it", () => {
  const box = sandbox();
  vi.stubEnv('HOME', box.home);
  vi.stubEnv('CLAUDE_CONFIG_DIR', '');
  vi.stubEnv('CLAUDE_PID', '');
  const rules = [
    { behavior: 'deny', rule: 'Read(/pay/**)', source: 'policy' },
    { behavior: 'ask', rule: 'Read(/notes/**)', source: 'user' },
    { behavior: 'deny', rule: 'Ed*', source: 'session' },
    { behavior: 'deny', rule: 'Ba*h', source: 'cli' },
  ];
  setHostReport({ rules });
  const folders = { cwd: box.project, project: box.project };
  const check = accessCheckFor(folders);
  expect(check('Read', 'pay/a')?.behavior).toBe('deny');
  expect(check('Read', `${box.home}/.claude/notes/a`)?.behavior).toBe('ask');
  expect(check('Read', 'notes/a')).toBeUndefined();
  expect(check('Edit', 'notes/a')?.text).toBe('Ed*');
  expect(['Bash', 'Agent'].map((tool) => lacksTool(tool, folders))).toEqual([true, false]);
});

test("device management's settings are read from the registry and from managed preferences", () => {
  const settings = { permissions: { deny: ['Read(pay/**)'] } };
  const listing = `\r\nHKEY_LOCAL_MACHINE\\SOFTWARE\\Policies\\ClaudeCode\r\n    Settings    REG_SZ    ${JSON.stringify(settings)}\r\n`;
  expect(deviceSettings('win32', (_, [, key]) => (key.startsWith('HKLM') ? listing : ''))).toEqual([settings, {}]);
  const isForDevice = (path) => path === '/Library/Managed Preferences/com.anthropic.claudecode.plist';
  expect(deviceSettings('darwin', () => JSON.stringify(settings), isForDevice)).toEqual([settings]);
  expect(deviceSettings('linux')).toEqual([]);
});
