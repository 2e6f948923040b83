import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadSettings } from '../../../src/config/settings.ts';
import { originalsDir } from '../../../src/conversation/originals.ts';
import { loadMemory } from '../../../src/conversation/state.ts';
import { beforeCall } from '../../../src/engine/before-call.ts';
import { filterOf, mayRefuse } from '../../../src/engine/filter.ts';
import { numbered } from '../../../src/transcript/result-frame.ts';

export const notes = (name, lineCount = 100) =>
  Array.from({ length: lineCount }, (_, n) => `${name} line ${n + 1} of some old text\n`).join('');

let count = 0;
export const call = (tool, input, text = '') => ({ id: `call-${++count}`, tool, input, text, isError: false });
export const bash = (command, text = '') => call('Bash', { command }, text);

/** A conversation in a project on disk that holds `files`. */
export function conversationWith(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'guard-')));
  const cwd = join(root, 'project');
  const at = (name) => join(cwd, name);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text);
  }
  const { settings } = loadSettings({ HOME: root });
  const transcriptPath = join(root, 'one.jsonl');
  const where = { cwd, project: cwd, transcriptPath, originalsDir: originalsDir(transcriptPath) };
  const context = { front: 'module', session: 'one', settings, ...where };
  const memory = () => loadMemory(settings.state_dir, context);
  return {
    root,
    context,
    at,
    memory,
    read: (name) => call('Read', { file_path: at(name) }, numbered(files[name], 1)),
    write: (name, content = 'x') => call('Write', { file_path: at(name), content }),
    /** As a front asks: the filter first, then the engine. */
    refusal: async (use) =>
      mayRefuse(use.tool, use.input, filterOf(settings, memory())) ? beforeCall(context, use) : undefined,
  };
}
