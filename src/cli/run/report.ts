import { byteLength } from '../../base/text.ts';
import { draftLog, isLog } from '../../formats/log/condense-log.ts';
import { isEntry, type Scan } from '../../formats/log/scan.ts';
import { composeView } from '../../formats/view.ts';

/** Claude Code cuts a longer result, and that of a failed command sooner. Each leaves room for a header. */
export const MAX_SHOWN_BYTES = 23_000;
const MAX_FAILED_SHOWN_BYTES = 9000;

export interface FinishedRun {
  scan: Scan;
  status: number;
  lineCount: number;
  bytes: number;
  logPath: string;
  isNoisy: boolean;
}

/** The view of a finished run; nothing if its output is better printed whole. */
export function viewOf(
  { scan, status, lineCount, bytes, logPath, isNoisy }: FinishedRun,
  minBytes: number,
): string | undefined {
  const roomBytes = status === 0 ? MAX_SHOWN_BYTES : MAX_FAILED_SHOWN_BYTES;
  const fitsWhole = bytes <= roomBytes;
  if (fitsWhole && (bytes <= minBytes || !(isNoisy || isLog(scan)))) return undefined;
  // Sparse: it has only the lines that the scan held, each at its true place.
  const lines: string[] = [];
  for (const { line, text } of scan.items.filter(isEntry)) lines[line - 1] = text;
  lines[lineCount - 1] ??= '';
  const draft = draftLog(scan, lines, roomBytes);
  if (!draft) return undefined;
  const { text } = composeView(
    { kind: 'command', command: '', text: '', deliveredBytes: bytes, isError: status !== 0 },
    [{ draft: { ...draft, summary: `${draft.summary}. Exit status ${status}` }, lines }],
    { reader: 'shell', cwd: process.cwd(), keptPath: logPath },
  );
  return fitsWhole && byteLength(text) > bytes / 2 ? undefined : text;
}
