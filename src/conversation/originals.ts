// Where the text that shunt takes out of a conversation is kept.
import { join } from 'node:path';
import { loadTranscriptPath } from './state.ts';

/** The folder beside a transcript where the host saves large outputs. The model may Read there unasked. */
export const toolResultsDir = (transcriptPath: string): string =>
  join(transcriptPath.replace(/\.jsonl$/, ''), 'tool-results');

/** Where shunt keeps a session's originals. Everything in it is shunt's own. */
export const originalsDir = (transcriptPath: string): string => join(toolResultsDir(transcriptPath), 'shunt');

/** Logs of `shunt run` outside Claude Code. */
export const runsDir = (stateDir: string): string => join(stateDir, 'runs');

/** The worker's answers, and anything else that can be made again. */
export const cacheDir = (stateDir: string): string => join(stateDir, 'cache');

/** Where a command keeps a log: beside the transcript of the session that runs it, if there is one. */
export function logsDir(stateDir: string, session: string | undefined): string {
  const transcriptPath = session && loadTranscriptPath(stateDir, session);
  return transcriptPath ? originalsDir(transcriptPath) : runsDir(stateDir);
}
