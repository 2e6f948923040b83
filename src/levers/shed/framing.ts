import { frame } from '../../transcript/result-frame.ts';
import type { PastCall } from './past-call.ts';

const SAVED_PATH = /^<persisted-output>\n[^\n]*? saved to: ([^\n]+)\n/;

/** Adds what Claude Code's wording of a result tells: a Read's own lines, and the notices that must stay. */
export function withFraming(call: PastCall): PastCall {
  const savedPath = call.text.match(SAVED_PATH)?.[1];
  if (savedPath) return { ...call, notices: `\nThe host saved the whole output to ${savedPath}` };
  // The open lines of a map are numbered like a Read's.
  if (call.tool === 'Read' && /^(\d+\t)?\[shunt\] (Map|Digest|Log|Shed) /.test(call.text)) return call;
  const framed = frame(call, '/', () => undefined);
  if (!framed) return call;
  const { head, result, tail } = framed;
  if (result.kind !== 'file') return { ...call, notices: tail };
  const notices = `${head && `\n${head}`}${tail}`.trimEnd();
  return { ...call, file: { text: result.text, startLine: result.startLine }, notices };
}
