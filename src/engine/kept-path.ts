// Keeps the paths in old views and stubs working. The host moves a session's folder when the session enters or leaves a
// worktree, lets the model read unasked only in the present project's, and deletes a fork's parent in time.
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Fields } from '../base/fields.ts';
import { makePrivateFolder } from '../base/files.ts';
import { isInside, toolPath } from '../base/paths.ts';
import type { ToolUse } from '../conversation/call.ts';
import type { HookContext } from '../conversation/context.ts';
import { toolResultsDir } from '../conversation/originals.ts';
import { loadMemory } from '../conversation/state.ts';

/** A project's folder and a session's, as a path of kept text names them. */
const KEPT_PATH = /([\w.-]+)[/\\]([\w-]+)[/\\]tool-results\b/g;

/** shunt never rewrites a command, so a link leads it on. The host judges a command's path by where it leads. */
function link(former: string, present: string): void {
  const name = ['', 'shunt'].find((each) => !existsSync(join(former, each)));
  if (name === undefined || !existsSync(join(present, name))) return;
  const path = join(former, name);
  makePrivateFolder(dirname(path));
  // An earlier link may lead to a folder that has moved again.
  rmSync(path, { force: true });
  symlinkSync(join(present, name), path, 'junction');
}

/** A Read's or Grep's input with the present path of the kept text that it names; nothing if that has not changed. */
export function findKeptText(context: HookContext, { input }: ToolUse): Fields | undefined {
  const { settings, session, transcriptPath, cwd } = context;
  const field = ['command', 'file_path', 'path'].find((name) => typeof input[name] === 'string');
  if (!transcriptPath || !field) return undefined;
  const [text, present] = [String(input[field]), toolResultsDir(transcriptPath)];
  const sessions = [session, ...loadMemory(settings.state_dir, { session }).parents];
  for (const [, project = '', id = ''] of text.matchAll(KEPT_PATH)) {
    const former = join(dirname(dirname(transcriptPath)), project, id, 'tool-results');
    if (former === present || !sessions.includes(id)) continue;
    if (field === 'command') {
      link(former, present);
      continue;
    }
    const path = toolPath(cwd, text);
    const copy = join(present, relative(former, path));
    if (isInside(former, path) && existsSync(copy)) return { ...input, [field]: copy };
  }
  return undefined;
}
