// Measures maps on real files: their size, the declarations they name, and their ranges.
// Usage: node evals/bench/maps.mjs [--verbose] DIR…
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { report, score } from './maps/score.mjs';

const CLI = fileURLToPath(new URL('../../scripts/shunt.mjs', import.meta.url));
const SOURCE =
  /\.([cm]?[jt]sx?|pyi?|go|rs|java|c|h|cc|cpp|hpp|cs|rb|php|kt|sh|bash|css|json|ya?ml|tf|toml|html|scala|vue|svelte)$|(Cargo|uv|poetry)\.lock$/;
const VENDORED = /(^|[\\/])(node_modules|\.git)[\\/]/;
const MIN_LINES = 350;
const MIN_BYTES = 16_000;
/** The host refuses a whole Read of a larger file, so it gets no map. */
const MAX_BYTES = 256 * 1024;

const { values, positionals } = parseArgs({ options: { verbose: { type: 'boolean' } }, allowPositionals: true });
if (positionals.length === 0) {
  console.error('Usage: node evals/bench/maps.mjs [--verbose] DIR…');
  process.exit(2);
}

const paths = positionals.flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => SOURCE.test(path) && !VENDORED.test(path))
    .map((path) => join(folder, path))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile()),
);

// An empty home keeps the user's own settings out of the figures.
const home = mkdtempSync(join(tmpdir(), 'shunt-bench-'));
const results = paths.flatMap((path) => {
  const text = readFileSync(path, 'utf8');
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  if (lines.length <= MIN_LINES && Buffer.byteLength(text) <= MIN_BYTES) return [];
  if (Buffer.byteLength(text) > MAX_BYTES) return [];
  const { stdout, stderr, status } = spawnSync(process.execPath, [CLI, 'map', path], {
    encoding: 'utf8',
    env: { HOME: home },
  });
  if (status !== 0) console.error(`${path}: ${stderr.trim()}`);
  return { path, score: stdout.startsWith('[shunt]') ? score(path, lines, stdout) : undefined };
});
rmSync(home, { recursive: true });
report(results, values.verbose);
