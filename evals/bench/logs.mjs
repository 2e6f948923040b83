// Measures how much smaller the views of captured runs are, and then the peak memory and CPU time of `shunt run`
// on growing output of several kinds.
// Usage: node evals/bench/logs.mjs [--runs DIR] [--sizes-only] [--mb 1,10,100,1000] [--kind NAME]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { reportSizes } from './logs/sizes.mjs';
import { usageProbe } from './usage.mjs';

const CLI = fileURLToPath(new URL('../../scripts/shunt.mjs', import.meta.url));
const MAX_PEAK_MB = 150;

/** Shell commands that print without end. */
const KINDS = {
  service: `awk 'BEGIN { for (;;) print "2026-03-04T10:00:00Z INFO request " ++n " served from /api/orders/" n " in " n % 97 "ms" }'`,
  errors: `awk 'BEGIN { for (;;) print "src/orders/item" ++n ".ts(4,2): error TS2339: Property price does not exist on type Line" }'`,
  unique: 'base64 < /dev/urandom',
  'no-newline': `yes 'some words and no line break' | tr -d '\\n'`,
  redrawn: `yes 'Receiving objects:  42% (420/1000)' | tr '\\n' '\\r'`,
};

const { values } = parseArgs({
  options: {
    mb: { type: 'string', default: '1,10,100,1000' },
    kind: { type: 'string' },
    runs: { type: 'string', default: fileURLToPath(new URL('../../test/samples/log', import.meta.url)) },
    'sizes-only': { type: 'boolean' },
  },
});
if (values.kind && !Object.hasOwn(KINDS, values.kind)) {
  console.error(`The kinds are ${Object.keys(KINDS).join(', ')}.`);
  process.exit(2);
}

function measure(kind, megabytes) {
  const home = mkdtempSync(join(tmpdir(), 'shunt-logs-'));
  try {
    const probe = usageProbe(home);
    const script = `${KINDS[kind]} | head -c ${megabytes * 1e6}`;
    const env = { PATH: process.env.PATH, HOME: home };
    const { status, stdout, stderr } = spawnSync(process.execPath, [...probe.args, CLI, 'run', '--', script], { env });
    if (status !== 0) throw new Error(`shunt run exited with ${status}: ${stderr}`);
    const { peakMb, cpuMs } = probe.read();
    return {
      kind,
      megabytes,
      peakMb,
      cpuMs,
      msPerMb: Math.round(cpuMs / megabytes),
      viewBytes: stdout.length,
    };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

await reportSizes(values.runs);
if (values['sizes-only']) process.exit();

const kinds = values.kind ? [values.kind] : Object.keys(KINDS);
const rows = kinds.flatMap((kind) => values.mb.split(',').map((megabytes) => measure(kind, Number(megabytes))));
console.table(rows);
if (rows.some(({ peakMb }) => peakMb >= MAX_PEAK_MB)) {
  console.error(`A run took ${MAX_PEAK_MB} MB or more.`);
  process.exitCode = 1;
}
