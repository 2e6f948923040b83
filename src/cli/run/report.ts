// Makes what `shunt run` prints once its command has ended.
import { byteLength } from '../../base/text.ts';
import { MAX_CUT_VIEW_BYTES } from '../../conversation/pages.ts';
import { HEADER_BYTES } from '../../formats/draft.ts';
import { draftLog } from '../../formats/log/condense-log.ts';
import type { NumberedLine } from '../../formats/log/read.ts';
import { composeView } from '../../formats/view.ts';

/** Claude Code cuts a longer result, and that of a failed command sooner. Each leaves room for a header. */
const MAX_SHOWN_BYTES = 23_000;
const MAX_FAILED_SHOWN_BYTES = 9000;

/** Keeps the process under 150 MB, however long the command prints. */
export const SAMPLE_PART_LENGTH = 1_000_000;

interface FinishedCommand {
  sampled: NumberedLine[];
  status: number;
  lineCount: number;
  bytes: number;
  logPath: string;
  isNoisy: boolean;
  /** The command prints an answer, such as a search's hits or a diff, and no log. */
  isAnswer: boolean;
}

/** The view of a finished run; nothing if its output is better printed whole. */
export function viewOfRun(
  { sampled, status, lineCount, bytes, logPath, isNoisy, isAnswer }: FinishedCommand,
  minBytes: number,
): string | undefined {
  const maxBytes = status === 0 ? MAX_SHOWN_BYTES : MAX_FAILED_SHOWN_BYTES;
  const fitsWhole = bytes <= maxBytes;
  if (fitsWhole && (isAnswer || bytes <= minBytes)) return undefined;
  // The array is sparse: it has only the lines that were sampled, each at its own number.
  const lines: string[] = [];
  for (const [number, text] of sampled) lines[number - 1] = text;
  lines[lineCount - 1] ??= '';
  const roomBytes = fitsWhole ? undefined : Math.min(maxBytes, MAX_CUT_VIEW_BYTES - HEADER_BYTES);
  const draft = draftLog(sampled, lines, { isNoisy, roomBytes });
  if (!draft) return undefined;
  const { text } = composeView(
    { kind: 'command', command: '', text: '', deliveredBytes: bytes, isError: status !== 0 },
    [{ draft: { ...draft, summary: `${draft.summary}. Exit status ${status}` }, lines }],
    { reader: 'shell', cwd: process.cwd(), keptPath: logPath },
  );
  return fitsWhole && byteLength(text) > bytes / 2 ? undefined : text;
}
