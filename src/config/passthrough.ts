// The files that the user wants left as they are.
import picomatch from 'picomatch';
import type { Settings } from './settings.ts';

/** Whether the user wants this file never condensed. A glob matches from any folder down, in any letter case. */
export function isPassthrough(path: string, { passthrough_globs }: Pick<Settings, 'passthrough_globs'>): boolean {
  const globs = passthrough_globs.map((glob) => `**/${glob.replace(/^(\.?\/|\*\*\/)/, '')}`);
  return picomatch(globs, { dot: true, nocase: true })(path.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, ''));
}
