// Puts a question about files to the worker.
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { sum } from '../../base/sums.ts';
import { byteLength } from '../../base/text.ts';
import { isSandboxed } from '../../config/host-process.ts';
import { saveFacts } from '../../conversation/state.ts';
import { cheapRequestBytes } from '../../cost/prices.ts';
import { recordFault } from '../../ledger/ledger.ts';
import { modelFor } from '../../worker/choose.ts';
import { leaveRecords } from '../../worker/sandbox-records.ts';
import { bookJob, type ConnectedJob, exchange, type Job, prepare, type WorkerCall, type WorkerCost } from './calls.ts';
import { READER, readPrompt } from './prompts.ts';
import { type CheckedAnswer, mapInTurns, mergeAnswers, namesOf } from './reading.ts';
import { refuseSecrets, type SourceFile } from './sources.ts';
import { MAX_REQUESTS, requestsOf, split, tooLarge } from './split.ts';

/** `about` names the files or pieces that a request held. */
export type QuestionCall = WorkerCall & { about: string };

/** Lifts redirect mode's slice budget. It comes before the call, so that a failing worker is no dead end. */
export function noteDelegated({ origin, settings }: Pick<Job, 'origin' | 'settings'>, names: readonly string[]): void {
  const { session, agent } = origin;
  if (!session) return;
  const paths = names
    .map((name) => resolve(name))
    .filter(existsSync)
    .flatMap((path) => [path, realpathSync.native(path)]);
  const facts = [...new Set(paths)].map((path) => ({ type: 'delegated', path, atMs: Date.now() }) as const);
  try {
    if (isSandboxed()) leaveRecords(settings.state_dir, origin, facts);
    else saveFacts(settings.state_dir, { session, agent }, facts);
  } catch (error) {
    recordFault(origin, 'worker', error);
  }
}

/** The requests that put a question to some files. It throws where they are too large or hold a secret. */
export async function planRead(job: Job, question: string, files: readonly SourceFile[]): Promise<QuestionCall[]> {
  const { settings } = job;
  if (files.every(({ text }) => !text.trim()))
    throw new Error(`There is no text in ${namesOf(files)}. Name other files.`);
  const system = settings.reader_instructions || READER;
  const requestBytes = Math.min(settings.max_payload_bytes, cheapRequestBytes(modelFor(job.transport, settings.model)));
  const roomBytes = requestBytes - byteLength(system + readPrompt([], question, true));
  const batches = split(files, roomBytes, Math.ceil((MAX_REQUESTS * settings.max_payload_bytes) / requestBytes));
  if (!batches) throw tooLarge(files, `${requestsOf(MAX_REQUESTS, settings.max_payload_bytes)} with the question`);
  await refuseSecrets([...files, { name: 'the question', text: question }], settings);
  return batches.map((batch) => ({
    ...prepare(job, system, readPrompt(batch, question, batches.length > 1)),
    about: namesOf(batch),
  }));
}

export type Spared = Required<Pick<WorkerCost, 'sparedBytes' | 'files'>>;

/** What asking about these files spares the main model. */
export function sparedBy(sources: readonly SourceFile[]): Spared {
  const files = sources.map(({ path, text }) => ({ path, bytes: byteLength(text) }));
  return { files, sparedBytes: sum(files, ({ bytes }) => bytes) };
}

/** Makes a plan's calls and books the job. It throws where a request failed. */
export async function askWorker(
  job: ConnectedJob,
  files: readonly SourceFile[],
  calls: readonly QuestionCall[],
): Promise<CheckedAnswer & { account: WorkerCost }> {
  const exchanges = await mapInTurns(calls, async (call) => ({ ...(await exchange(job, call)), about: call.about }));
  const checked = mergeAnswers(files, exchanges, job.settings.citations);
  const sizes = { ...sparedBy(files), shownBytes: byteLength(checked.shown) };
  return { ...checked, account: await bookJob(job, exchanges, sizes) };
}
