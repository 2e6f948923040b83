// Runs the tasks with and without shunt on the login of the `claude` on PATH, and compares the arms.
// Arguments go on to `claude plugin eval`.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { summarise } from './summary.mjs';

const given = process.argv.slice(2);
const { values } = parseArgs({ args: given, strict: false, options: { 'output-dir': { type: 'string' } } });
// The host's default is inside the plugin, where results would be linted and installed with it.
const outputDir = String(values['output-dir'] ?? mkdtempSync(join(tmpdir(), 'shunt-live-')));
const plugin = fileURLToPath(new URL('../..', import.meta.url));

const args = ['plugin', 'eval', plugin, '--eval-dir', 'evals/live/cases', '--allow-tools', 'Bash', 'Edit', 'Write'];
// A task that the model fails is a result here, so no score fails the command.
args.push('--scaffold', '--no-publish', '--threshold', '0', '--output-dir', outputDir, ...given);

const startedAt = new Date().toISOString();
const { error, status } = spawnSync('claude', args, { stdio: 'inherit' });
if (error) console.error(`Could not start claude (${error.code}). Install Claude Code and put it on PATH.`);

const resultPath = join(outputDir, 'aggregate-result.json');
const result = existsSync(resultPath) ? JSON.parse(readFileSync(resultPath, 'utf8')) : undefined;
// A folder named with --output-dir may still hold an earlier result.
if (!result || result.startedAt < startedAt) process.exit(status || 1);

console.log(`\n${summarise(result)}\n\nEvery run: ${resultPath}`);
const runs = result.cases.flatMap(({ arms }) => Object.values(arms).flat());
process.exitCode = status || Number(runs.some((run) => run.error));
