// Feeds the shipped hook hostile and mutated output at one and ten times a size, under a memory cap.
// Usage: node evals/bench/growth.mjs [--kb 300] [--seed 1] [--heap-mb 256] [--only TEXT]
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bashEvent } from '../harness/hooks.mjs';
import { pluginRoot, sandbox } from '../harness/sandbox.mjs';
import { CASES, seeded } from './growth/cases.mjs';
import { usageProbe } from './usage.mjs';

/** Ten times the input may take this many times the CPU, start-up aside. Quadratic time would take a hundred. */
const MAX_RATIO = 25;
/** Less work than this is mostly noise, and counts as this much. */
const MIN_WORK_MS = 40;
const TIMEOUT_MS = 30_000;

const text = (fallback) => ({ type: 'string', default: fallback });
const { values } = parseArgs({ options: { kb: text('300'), seed: text('1'), 'heap-mb': text('256'), only: text('') } });

function measure({ command, output, isSaved }) {
  const box = sandbox();
  try {
    const event = { ...bashEvent(box, command, output), hook_event_name: 'PostToolUse', tool_use_id: 'call' };
    box.write(event.transcript_path, '');
    if (isSaved) {
      const path = box.write(event.transcript_path.replace(/\.jsonl$/, '/tool-results/saved.txt'), output);
      const saved = { stdout: output.slice(0, 30_000), persistedOutputPath: path, persistedOutputSize: output.length };
      Object.assign(event.tool_response, saved);
    }
    const probe = usageProbe(box.root);
    const args = [`--max-old-space-size=${values['heap-mb']}`, ...probe.args, join(pluginRoot, 'hooks/hook.mjs')];
    const env = { ...box.env, CLAUDE_PLUGIN_ROOT: pluginRoot };
    const options = { env, input: JSON.stringify(event), timeout: TIMEOUT_MS, maxBuffer: 1 << 30 };
    const { status, signal, stdout } = spawnSync(process.execPath, args, options);
    if (status !== 0) return { problem: `ended by ${signal ?? `status ${status}`}` };
    const [fault] = box.ledger('fault');
    return { ...probe.read(), isCondensed: stdout.length > 0, problem: fault && `fault: ${fault.message}` };
  } finally {
    rmSync(box.root, { recursive: true, force: true });
  }
}

const startMs = measure({ command: 'make', output: 'x'.repeat(7000) }).cpuMs;
const workMs = ({ cpuMs }) => Math.max(MIN_WORK_MS, cpuMs - startMs);
const row = (cells) => console.log(`| ${cells.join(' | ')} |`);

row(['Parser', 'Input', 'CPU ms, 1x', '10x', 'Ratio', 'Peak MB', 'Result']);
row(['---', '---', '--:', '--:', '--:', '--:', '---']);
for (const { parser, name, make } of CASES.filter((each) => `${each.parser} ${each.name}`.includes(values.only))) {
  const [small, large] = [1, 10].map((times) =>
    measure(make({ length: times * 1000 * Number(values.kb), times, random: seeded(Number(values.seed)) })),
  );
  const ratio = workMs(large) / workMs(small);
  const problem = small.problem ?? large.problem ?? (ratio > MAX_RATIO ? 'grows faster than its input' : undefined);
  const outcome = [small, large].map(({ isCondensed }) => (isCondensed ? 'view' : 'passes')).join(', ');
  row([parser, name, small.cpuMs, large.cpuMs, ratio.toFixed(1), large.peakMb, problem ?? outcome]);
  if (problem) process.exitCode = 1;
}
