import type { Part } from '../src/condense/draft.ts';
import { markGaps, renderRow } from '../src/condense/render.ts';
import type { Aids } from '../src/condense/result.ts';
import { readGrammar } from '../src/store/grammars.ts';
import { loadSettings } from '../src/store/settings.ts';

/** Aids with default settings, no conversation, and only `files` (absolute path to text) on disk. */
export function aidsWith({ files = {}, settings = {}, recent = {}, cwd = '/project' } = {}): Aids {
  return {
    settings: { ...loadSettings({ HOME: '/nowhere' }).settings, ...settings },
    cwd,
    recent: { words: [], queries: [], results: [], ...recent },
    readFile: (path) => files[path],
    readFolder: (folder) => [
      ...new Set(
        Object.keys(files)
          .filter((path) => path.startsWith(`${folder}/`))
          .map((path) => path.slice(folder.length + 1).split('/')[0]),
      ),
    ],
    readGrammar,
  };
}

/** A part's rows as the model reads them. */
export const shown = (part: Part) =>
  markGaps(part)
    .map((row) => renderRow(row, part.lines))
    .join('\n');
