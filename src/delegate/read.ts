import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { byteLength, counted } from '../condense/text.ts';
import { recordFault } from '../ledger/faults.ts';
import { saveFacts } from '../store/conversation.ts';
import type { Fact } from '../store/memory.ts';
import {
  type Account,
  type Call,
  type ConnectedJob,
  conclude,
  type Exchange,
  exchange,
  type Job,
  prepare,
} from './calls.ts';
import { type Cited, cite } from './citations.ts';
import { READER, readPrompt, type Source } from './prompts.ts';
import { loadSources, refuseSecrets, type SourceFile } from './sources.ts';
import { MAX_REQUESTS, requestsOf, split, tooLarge } from './split.ts';

const MAX_NAMED = 4;

/** `about` names the files or pieces that a request held. */
export type ReadCall = Call & { about: string };
export type ReadExchange = Exchange & { about: string };

export interface Reading extends Omit<Cited, 'text'> {
  answer: string;
  /** The answer under the line that says whose words it is. */
  shown: string;
  account: Account;
}

function namesOf(sources: readonly Source[]): string {
  const names = sources.map(({ name, piece }) => (piece ? `${name} (piece ${piece})` : name));
  return names.length > MAX_NAMED
    ? `${counted(names.length, 'file')}, ${names[0]} to ${names.at(-1)}`
    : names.join(', ');
}

/** Lifts redirect mode's slice budget. It comes before the call, so that a failing worker is no dead end. */
export function noteDelegated({ origin, settings }: Pick<Job, 'origin' | 'settings'>, names: readonly string[]): void {
  const { session, agent } = origin;
  if (!session) return;
  const paths = names
    .map((name) => resolve(name))
    .filter(existsSync)
    .flatMap((path) => [path, realpathSync.native(path)]);
  const facts = [...new Set(paths)].map((path): Fact => ({ type: 'delegated', path, atMs: Date.now() }));
  try {
    saveFacts(settings.state_dir, { session, agent }, facts);
  } catch (error) {
    recordFault(origin, 'worker', error);
  }
}

export const loadCorpus = (job: Job, names: readonly string[]): SourceFile[] =>
  loadSources(names, job.settings, MAX_REQUESTS);

/** The requests that put a question to some files. It throws where they are too large or hold a secret. */
export async function planRead(job: Job, question: string, files: readonly SourceFile[]): Promise<ReadCall[]> {
  const { settings } = job;
  if (files.every(({ text }) => !text.trim()))
    throw new Error(`There is no text in ${namesOf(files)}. Name other files.`);
  const system = settings.reader_instructions || READER;
  const roomBytes = settings.max_payload_bytes - byteLength(system + readPrompt([], question, true));
  const batches = split(files, roomBytes);
  if (!batches) throw tooLarge(files, `${requestsOf(MAX_REQUESTS, settings.max_payload_bytes)} with the question`);
  await refuseSecrets([...files, { name: 'the question', text: question }], settings);
  return batches.map((batch) => ({
    ...prepare(job, system, readPrompt(batch, question, batches.length > 1)),
    about: namesOf(batch),
  }));
}

/** Merges the answers, checks their quotes and books the job. It throws where a request failed. */
export async function finishRead(
  job: Job,
  files: readonly SourceFile[],
  exchanges: readonly ReadExchange[],
): Promise<Reading> {
  const isChecked = job.settings.citations;
  const parts = exchanges.map(({ reply, about }) => {
    const cited = isChecked ? cite(reply.text, files) : { text: reply.text.trim(), citations: [], unverifiedCount: 0 };
    return exchanges.length > 1 ? { ...cited, text: `From ${about}:\n${cited.text}` } : cited;
  });
  const answer = parts.map(({ text }) => text).join('\n');
  const checks = isChecked ? 'shunt found each (file:line) itself; the rest is unchecked.' : 'None of it is checked.';
  const shown = `[shunt] The worker's words on ${namesOf(files)}. ${checks}\n${answer}`;
  const sparedBytes = files.reduce((sum, { text }) => sum + byteLength(text), 0);
  return {
    answer,
    shown,
    citations: parts.flatMap(({ citations }) => citations),
    unverifiedCount: parts.reduce((sum, { unverifiedCount }) => sum + unverifiedCount, 0),
    account: await conclude(job, exchanges, { sparedBytes, shownBytes: byteLength(shown) }),
  };
}

/** A whole read, by a worker that this process can reach. */
export async function read(job: ConnectedJob, question: string, names: readonly string[]): Promise<Reading> {
  const files = loadCorpus(job, names);
  const calls = await planRead(job, question, files);
  const exchanges = await Promise.all(
    calls.map(async (call) => ({ ...(await exchange(job, call)), about: call.about })),
  );
  return finishRead(job, files, exchanges);
}
