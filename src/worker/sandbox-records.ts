// In Claude Code's Bash sandbox a command cannot write to the state folder. It leaves its records in the sandbox's
// folder for temporary files, and the next hook moves them over.
import { existsSync, lstatSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { appendRows, readRows } from '../base/files.ts';
import { fingerprint } from '../base/fingerprint.ts';
import { saveFacts } from '../conversation/state.ts';
import { book } from '../ledger/ledger.ts';

const count = v.number();

/** Any sandboxed command can write there, so only these two shapes are taken. */
const rowSchema = v.object({
  origin: v.object({ session: v.optional(v.string()), project: v.optional(v.string()) }),
  record: v.variant('type', [
    v.object({ type: v.literal('delegated'), path: v.string(), atMs: count }),
    v.object({
      type: v.literal('worker'),
      atMs: count,
      task: v.picklist(['read', 'write', 'digest', 'probe']),
      transport: v.string(),
      workerModel: v.string(),
      inputTokens: count,
      outputTokens: count,
      workerUsd: v.optional(count),
      sparedBytes: count,
      shownBytes: count,
      files: v.optional(v.array(v.object({ path: v.string(), bytes: count }))),
      isCached: v.optional(v.literal(true)),
      isFailed: v.optional(v.literal(true)),
    }),
  ]),
});

type SandboxRow = v.InferOutput<typeof rowSchema>;

const nameFor = (stateDir: string): string => `shunt-${fingerprint(stateDir)}.jsonl`;

export function leaveRecords(
  stateDir: string,
  origin: SandboxRow['origin'],
  records: readonly SandboxRow['record'][],
): void {
  const { session, project } = origin;
  appendRows(
    join(tmpdir(), nameFor(stateDir)),
    records.map((record) => ({ origin: { session, project }, record })),
  );
}

export function collectRecords(stateDir: string): void {
  const uid = process.getuid?.();
  for (const folder of new Set([process.env.CLAUDE_CODE_TMPDIR || tmpdir(), '/tmp'])) {
    const path = join(folder, `claude-${uid}`, nameFor(stateDir));
    if (!existsSync(path)) continue;
    // Of several hooks, one wins the rename.
    const taken = `${path}.${process.pid}`;
    try {
      renameSync(path, taken);
    } catch {
      continue;
    }
    const stats = lstatSync(taken);
    const rows = stats.isFile() && stats.uid === uid ? readRows(taken) : [];
    rmSync(taken, { force: true, recursive: true });
    for (const row of rows) {
      const { success, output } = v.safeParse(rowSchema, row);
      if (!success) continue;
      const { origin, record } = output;
      if (record.type === 'worker') book(stateDir, { ...origin, front: 'cli' }, record);
      else if (origin.session) saveFacts(stateDir, { session: origin.session }, [record]);
    }
  }
}
