// Measures `shunt run`: its peak memory and CPU time on growing output of several kinds.
// Usage: node evals/bench/logs.mjs [--mb 1,10,100,1000] [--kind NAME]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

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
  options: { mb: { type: 'string', default: '1,10,100,1000' }, kind: { type: 'string' } },
});
if (values.kind && !Object.hasOwn(KINDS, values.kind)) {
  console.error(`The kinds are ${Object.keys(KINDS).join(', ')}.`);
  process.exit(2);
}

function measure(kind, megabytes) {
  const home = mkdtempSync(join(tmpdir(), 'shunt-logs-'));
  try {
    const [probe, usagePath] = [join(home, 'probe.cjs'), join(home, 'usage.json')];
    const save = `require('fs').writeFileSync(${JSON.stringify(usagePath)}, JSON.stringify(process.resourceUsage()))`;
    writeFileSync(probe, `process.on('exit', () => ${save});`);
    const script = `${KINDS[kind]} | head -c ${megabytes * 1e6}`;
    const env = { PATH: process.env.PATH, HOME: home };
    const { status, stdout, stderr } = spawnSync(process.execPath, ['-r', probe, CLI, 'run', '--', script], { env });
    if (status !== 0) throw new Error(`shunt run exited with ${status}: ${stderr}`);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(readFileSync(usagePath, 'utf8'));
    const cpuMs = Math.round((userCPUTime + systemCPUTime) / 1000);
    return {
      kind,
      megabytes,
      peakMb: Math.round((maxRSS * 1024) / 1e6),
      cpuMs,
      msPerMb: Math.round(cpuMs / megabytes),
      viewBytes: stdout.length,
    };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

const kinds = values.kind ? [values.kind] : Object.keys(KINDS);
const rows = kinds.flatMap((kind) => values.mb.split(',').map((megabytes) => measure(kind, Number(megabytes))));
console.table(rows);
if (rows.some(({ peakMb }) => peakMb >= MAX_PEAK_MB)) {
  console.error(`A run took ${MAX_PEAK_MB} MB or more.`);
  process.exitCode = 1;
}
