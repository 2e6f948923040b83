import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bashEvent, runHook } from '../../harness/hooks.mjs';
import { sandbox } from '../../harness/sandbox.mjs';

const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Gives each `.log` in a folder to the shipped hook as a command's whole output. One that passes has no view. */
export async function reportSizes(folder) {
  const box = sandbox();
  const rows = [];
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.log'))) {
    const output = readFileSync(join(folder, name), 'utf8');
    // The view names a file beside the transcript, whose name is as long as a real one.
    const event = bashEvent(box, 'check', output, crypto.randomUUID());
    box.write(event.transcript_path, '');
    const { stdout } = await runHook(box, 'PostToolUse', event);
    const view = stdout ? JSON.parse(stdout).hookSpecificOutput.updatedToolOutput.stdout : output;
    rows.push({ name, bytes: Buffer.byteLength(output), viewBytes: Buffer.byteLength(view) });
  }
  rmSync(box.root, { recursive: true });
  const sum = (measure) => rows.reduce((total, row) => total + measure(row), 0);
  const viewCount = rows.filter(({ bytes, viewBytes }) => viewBytes < bytes).length;
  const saved = ({ bytes, viewBytes }) => 1 - viewBytes / bytes;
  const all = { bytes: sum(({ bytes }) => bytes), viewBytes: sum(({ viewBytes }) => viewBytes) };
  console.table(rows.map((row) => ({ ...row, smaller: percent(saved(row)) })));
  console.log(
    `The ${viewCount} views, header included, are ${percent(sum(saved) / viewCount)} smaller on average.`,
    `All ${rows.length} runs are ${percent(sum(saved) / rows.length)} smaller on average, and ${percent(saved(all))} by bytes.`,
  );
}
