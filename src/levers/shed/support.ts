import { isAtLeast } from '../../base/text.ts';

/** Earlier hosts can shed too, but a resume then brings the bulk back beside the stubs. */
const OLDEST_SHEDDING_HOST = '2.1.358';

/** Why this Claude Code cannot shed, if it cannot. */
export function whyHostCannotShed(version: string | undefined, front: string | undefined): string | undefined {
  if (version && !isAtLeast(version, OLDEST_SHEDDING_HOST))
    return `shedding needs Claude Code ${OLDEST_SHEDDING_HOST} or later, and this is ${version}`;
  return front === 'command-hook'
    ? "shedding needs shunt's in-process module, which this session has not loaded"
    : undefined;
}
