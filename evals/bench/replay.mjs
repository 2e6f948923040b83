// Time and memory of `shunt replay` on a folder of transcripts and on a gigabyte of copies of it, and of
// `shunt stats` on a million records.
// Usage: node evals/bench/replay.mjs [FOLDER]
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pluginRoot, sandbox } from '../harness/sandbox.mjs';

const HISTORY_BYTES = 1024 ** 3;
const RECORDS = 1_000_000;
const RECORDS_PER_SESSION = 200;
/** Records of this many conversations come in turn. */
const SESSIONS_AT_ONCE = 4;

const box = sandbox({
  'usage.mjs': "process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));",
});

function measure(title, args, describe) {
  const argv = ['--import', pathToFileURL(box.path('usage.mjs')), join(pluginRoot, 'scripts/shunt.mjs'), ...args];
  const startedAt = performance.now();
  const run = spawnSync(process.execPath, [...argv, '--json'], { env: box.env, encoding: 'utf8', maxBuffer: Infinity });
  const seconds = (performance.now() - startedAt) / 1000;
  if (run.status !== 0) throw new Error(run.stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr.trim().split('\n').at(-1));
  const cells = [seconds.toFixed(2), ((userCPUTime + systemCPUTime) / 1e6).toFixed(2), Math.round(maxRSS / 1024)];
  console.log(`| ${[title, ...cells, describe(JSON.parse(run.stdout))].join(' | ')} |`);
}

/** Of ten records, six are views, two are follow-ups and two are large results that passed. */
function recordAt(index) {
  const wave = Math.floor(index / (RECORDS_PER_SESSION * SESSIONS_AT_ONCE));
  const session = wave * SESSIONS_AT_ONCE + (index % SESSIONS_AT_ONCE);
  const callOf = (number) => `toolu_01${String(number).padStart(22, '0')}`;
  const project = `/home/someone/work/project-${session % 20}`;
  const kind = index % 10;
  const deliveredBytes = 8000 + (index % 30_000);
  const weighed = { viewBytes: 2000, savingUsd: 0.062755, costUsd: 0.003958 };
  return {
    v: 1,
    atMs: Date.parse('2027-01-01') + index * 80,
    front: 'module',
    session: `00000000-0000-4000-8000-${String(session).padStart(12, '0')}`,
    project,
    model: 'claude-opus-5-6',
    type: 'result',
    call: callOf(index),
    tool: index % 3 ? 'Read' : 'Bash',
    path: index % 3 ? `${project}/src/file-${index % 500}.ts` : undefined,
    outcome: kind < 6 ? 'condensed' : kind < 8 ? 'exact-request' : 'unrecognised',
    format: kind < 6 ? 'map' : undefined,
    deliveredBytes,
    shownBytes: kind < 6 ? 2000 : deliveredBytes,
    contextTokens: 20_000 + (index % 800) * 100,
    ...(kind < 6 && weighed),
    follows: kind === 6 || kind === 7 ? callOf(index - SESSIONS_AT_ONCE) : undefined,
  };
}

try {
  console.log('| Run | Seconds | CPU seconds | Peak MB | Result |\n| --- | --- | --- | --- | --- |');
  const [folder] = process.argv.slice(2);
  if (folder) {
    const saving = (report) => `${report.transcripts} conversations, net ${report.netSavingPercent.toFixed(2)}%`;
    measure('replay', ['replay', folder], saving);
    const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
    let bytes = 0;
    for (let copy = 0; bytes < HISTORY_BYTES && names.length > 0; copy++) {
      for (const name of names) {
        // With ids of their own, the copies are billed and remembered as other conversations would be.
        const text = readFileSync(join(folder, name), 'utf8').replace(
          /("id": ?"msg_)/g,
          `$1${String(copy).padStart(3, '0')}_${String(names.indexOf(name)).padStart(16, '0')}`,
        );
        box.write(`history/${copy}/${name}`, text);
        bytes += Buffer.byteLength(text);
      }
    }
    measure(`replay, ${(bytes / HISTORY_BYTES).toFixed(2)} GB`, ['replay', box.path('history')], saving);
  }
  mkdirSync(join(box.stateDir, 'ledger'), { recursive: true });
  for (let start = 0; start < RECORDS; start += 10_000) {
    const rows = Array.from({ length: 10_000 }, (_, offset) => `\n${JSON.stringify(recordAt(start + offset))}`);
    appendFileSync(join(box.stateDir, 'ledger/2027-01-01.jsonl'), rows.join(''));
  }
  measure('stats, a million records in one file', ['stats'], (stats) => `${stats.views} views`);
  measure('explain, the same ledger', ['explain'], (decisions) => `${decisions.length} decisions`);
} finally {
  rmSync(box.root, { recursive: true, force: true });
}
