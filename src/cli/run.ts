// `shunt run`: runs a command, keeps its whole output in a log, and prints a view of that.
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { quote } from '../base/text.ts';
import { isSandboxed } from '../config/host-process.ts';
import { mayChangeResult } from '../config/other-hooks.ts';
import { loadSettings, type Settings } from '../config/settings.ts';
import { isNoisyCommand } from '../config/thresholds.ts';
import { cliOrigin, enclosingHooks, whyNotAllowed } from '../conversation/cli-access.ts';
import { logsDir } from '../conversation/originals.ts';
import { openWorkspace } from '../conversation/workspace.ts';
import { createSampler } from '../formats/log/sample.ts';
import { tidy } from '../ledger/tidy.ts';
import { analyse } from '../shell/analyse.ts';
import { UsageError } from './invocation.ts';
import { runChild } from './run/child.ts';
import { createLineReader } from './run/lines.ts';
import { type LogFile, openLog, warnUnlogged } from './run/log-file.ts';
import { SAMPLE_PART_LENGTH, viewOfRun } from './run/report.ts';

/** The names in `<project>/<session>/tool-results/shunt`. */
const SESSION_FOLDER_DEPTH = 4;

type Argv = [string, ...string[]];

/** The statuses that a shell gives for a program that it cannot start. */
const START_FAULTS: Record<string, { status: number; advice: string }> = {
  ENOENT: { status: 127, advice: 'was not found. Check its name and PATH' },
  EACCES: { status: 126, advice: 'cannot be run. Check that it is an executable file' },
};

/** A new log, unless the model could not Read it or a hook may redact the output. */
function tryOpenLog(settings: Settings): LogFile | undefined {
  const { session } = cliOrigin();
  // The log would keep what a hook hides from the command's output.
  if (enclosingHooks().some((hook) => mayChangeResult(hook, 'Bash', 'shunt'))) return undefined;
  try {
    const usual = logsDir(settings.state_dir, session);
    // The sandbox's TMPDIR has a folder for each project, named as its transcripts' is, and the model may Read there.
    const folder = isSandboxed() ? join(tmpdir(), ...usual.split(sep).slice(-SESSION_FOLDER_DEPTH)) : usual;
    if (whyNotAllowed('Read', join(folder, 'run.log'))) return undefined;
    if (!isSandboxed()) tidy(settings.state_dir);
    return openLog(folder);
  } catch (error) {
    warnUnlogged(error);
    return undefined;
  }
}

async function runLogged(argv: Argv, log: LogFile, settings: Settings): Promise<number> {
  const isNoisy = isNoisyCommand(argv.join(' '), settings);
  const sampler = createSampler(SAMPLE_PART_LENGTH);
  const lines = createLineReader(sampler.push);
  const status = await runChild(argv, {
    pipePath: `${log.path}.pipe`,
    take(chunk) {
      log.write(chunk);
      if (!log.isAbandoned) lines.write(chunk);
    },
  });
  if (log.isAbandoned) return status;
  const lineCount = lines.end();
  const steps = analyse(argv.map(quote).join(' '), openWorkspace({ settings, cwd: process.cwd() }))?.steps ?? [];
  const isAnswer =
    !isNoisy &&
    steps.some((step) =>
      step.kind === 'other' ? step.isAsked : /^(search|diff|history|listing|answer)$/.test(step.kind),
    );
  const finished = {
    sampled: sampler.finish(),
    status,
    lineCount,
    bytes: log.bytes,
    logPath: log.path,
    isNoisy,
    isAnswer,
  };
  const view = viewOfRun(finished, settings.output_min_bytes);
  console.log(view ?? `[shunt] Exit status ${status}. The whole output follows, and is kept in ${log.path}`);
  if (!view) log.print();
  return status;
}

export async function run(args: string[]): Promise<number> {
  const [program, ...rest] = args[0] === '--' ? args.slice(1) : args;
  if (!program || program.startsWith('-')) throw new UsageError('Give the command to run after --.');
  const argv: Argv = [program, ...rest];
  const { settings } = loadSettings();
  const log = settings.disabled || settings.dry_run ? undefined : tryOpenLog(settings);
  try {
    return await (log ? runLogged(argv, log, settings) : runChild(argv));
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    const fault = syscall?.startsWith('spawn') ? START_FAULTS[code] : undefined;
    if (!fault) throw error;
    log?.remove();
    console.error(`shunt: ${program} ${fault.advice}.`);
    return fault.status;
  }
}
