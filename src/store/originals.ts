import { join } from 'node:path';

/** The folder beside a transcript where the host saves large outputs. The model may Read there unasked. */
export const toolResultsDir = (transcriptPath: string): string =>
  join(transcriptPath.replace(/\.jsonl$/, ''), 'tool-results');

/** Where shunt keeps a session's originals. Everything in it is shunt's own. */
export const originalsDir = (transcriptPath: string): string => join(toolResultsDir(transcriptPath), 'shunt');
