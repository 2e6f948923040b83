import { readableBytes } from '../../conversation/pages.ts';
import { ASSUMED_PRICE, type Price, priceOf } from '../../cost/prices.ts';
import { requestUsd, rewriteUsd, STANDING_BYTES } from '../../cost/terms.ts';
import type { ResultEntry, ShedEntry, WorkerEntry } from '../../ledger/records.ts';
import { toolName } from '../replay/tally.ts';
import type { Account, Books, Place } from './account.ts';
import { byteUsd, NO_OUTLOOK, type Outlook, readUsd } from './outlook.ts';
import type { Scanned } from './scan.ts';
import type { Sums } from './sums.ts';

type Event<Kind> = Scanned<Place> & { entry: Kind };

function priceAt({ atMs, place }: Scanned<Place>, { remarks }: Books): Price | undefined {
  const latest = place.account.course?.latestAt(atMs);
  const model = latest?.model ?? place.account.model;
  const price = latest ? latest.price : priceOf(model);
  if (!price) remarks.unknownModels.add(model ?? 'a model that the host did not name');
  return price;
}

function outlookOf({ atMs, place, entry }: Scanned<Place>, price: Price | undefined): Outlook {
  const { course, laterRequests, isConversation } = place.account;
  if (course) return course.outlookAt(atMs, entry.type === 'shed');
  return isConversation ? { price, readsUsd: Math.max(0, laterRequests - 1) * readUsd(price) } : NO_OUTLOOK;
}

/** Books text that stayed out of the conversation or, if negative, came back in. Gives what it is worth. */
function keepOut(sums: Sums, bytes: number, event: Scanned<Place>, price: Price | undefined): number {
  sums.keptOutBytes += bytes;
  sums.keptOutTokens += bytes / (price ?? ASSUMED_PRICE).bytesPerToken;
  return bytes * byteUsd(outlookOf(event, price));
}

function extraRequestUsd(account: Account, contextTokens: number, price: Price | undefined): number {
  const isShared = account.course !== undefined && account.chargedTokens === contextTokens;
  account.chargedTokens = contextTokens;
  return price && !isShared ? requestUsd(contextTokens, price) : 0;
}

function bookResult(event: Event<ResultEntry>, books: Books): void {
  const { atMs, place, entry } = event;
  const { account } = place;
  const { outcome, call, deliveredBytes, shownBytes, contextTokens } = entry;
  const isReplaced = outcome === 'condensed' || outcome === 'refused';
  if (entry.isDryRun) books.remarks.dryRunViews += Number(isReplaced);
  else if (outcome === 'condensed' && (account.ignored?.has(call) || account.course?.shunted.has(call) === false)) {
    books.remarks.ignoredViews++;
  } else if (isReplaced || entry.follows) {
    const price = priceAt(event, books);
    const sums = books.table.cell(atMs, place.project, isReplaced ? toolName(entry.tool) : 'follow-up reads');
    if (isReplaced) {
      const sparedBytes = account.delegatedPaths?.has(entry.path) ? 0 : deliveredBytes;
      sums.savedUsd += keepOut(sums, sparedBytes - shownBytes, event, price);
      if (outcome === 'condensed') sums.views++;
      else {
        sums.refusals++;
        sums.refusalUsd += extraRequestUsd(account, contextTokens, price);
      }
    } else {
      sums.followUps++;
      sums.followUpUsd += extraRequestUsd(account, contextTokens, price) - keepOut(sums, -shownBytes, event, price);
    }
  }
}

/** One Read's worth of each file that no later question has been credited with. */
function firstSparedBytes({ files }: WorkerEntry, account: Account): number {
  account.delegatedPaths ??= new Set();
  let bytes = 0;
  for (const file of Array.isArray(files) ? files : []) {
    if (!account.delegatedPaths.has(file.path)) bytes += readableBytes(file.bytes);
    account.delegatedPaths.add(file.path);
  }
  return bytes;
}

function bookWorker(event: Event<WorkerEntry>, books: Books): void {
  const { atMs, place, entry } = event;
  const sums = books.table.cell(atMs, place.project, `worker ${entry.task}`);
  sums.workerCalls++;
  if (typeof entry.workerUsd === 'number') sums.workerUsd += entry.workerUsd;
  else if (!entry.isCached && !entry.isFailed) books.remarks.unknownModels.add(String(entry.workerModel));
  // A digest's saving is in its view's record.
  if (entry.isFailed || !place.account.isConversation || (entry.task !== 'read' && entry.task !== 'write')) return;
  const price = priceAt(event, books);
  const sparedBytes = entry.task === 'read' ? firstSparedBytes(entry, place.account) : entry.sparedBytes;
  sums.savedUsd += keepOut(sums, sparedBytes - entry.shownBytes, event, price);
  if (entry.task === 'write' && price) {
    // Code printed into the conversation is still for the model to write.
    sums.savedUsd += (((sparedBytes - entry.shownBytes) / price.bytesPerToken) * price.output) / 1e6;
  }
}

function bookShed(event: Event<ShedEntry>, books: Books): void {
  const { atMs, place, entry } = event;
  const price = priceAt(event, books);
  const outlook = outlookOf(event, price);
  const { shedBytes, rewrittenTokens } = entry;
  // While the cache is warm, the text that goes would have been read from it and not written.
  const savedUsd = shedBytes * (rewrittenTokens > 0 ? readUsd(outlook.price) + outlook.readsUsd : byteUsd(outlook));
  const costUsd = outlook.price ? rewriteUsd(rewrittenTokens, outlook.price) : 0;
  if (entry.outcome !== 'shed') {
    place.account.offerUsd = Math.max(place.account.offerUsd, savedUsd - costUsd);
    return;
  }
  const sums = books.table.cell(atMs, place.project, 'shed');
  keepOut(sums, shedBytes, event, price);
  sums.sheds++;
  sums.savedUsd += savedUsd;
  sums.rewriteUsd += costUsd;
  place.account.laterRequests = 0;
}

/** Books one record. Records come newest first, so what became of a view is known when the view is met. */
export function bookRecord(event: Scanned<Place>, books: Books): void {
  const { atMs, place, entry } = event;
  const { account } = place;
  account.model = place.model ?? account.model;
  if (place.isHost) {
    account.first.atMs = atMs;
    account.first.project = place.project;
  }
  if (entry.type === 'result' || entry.type === 'guarded') {
    if (account.contextTokens > 0 && account.contextTokens !== entry.contextTokens) account.laterRequests++;
    account.contextTokens = entry.contextTokens;
    account.hasResults = true;
  }
  if (entry.type === 'result') bookResult(event as Event<ResultEntry>, books);
  else if (entry.type === 'worker') bookWorker(event as Event<WorkerEntry>, books);
  else if (entry.type === 'shed') bookShed(event as Event<ShedEntry>, books);
  else if (entry.type === 'ignored') account.ignored = (account.ignored ?? new Set<string>()).add(entry.call);
  else if (entry.type === 'compacted')
    Object.assign(account, { laterRequests: 0, contextTokens: 0, delegatedPaths: undefined });
  else if (entry.type === 'guarded') {
    const sums = books.table.cell(atMs, place.project, 'write guard');
    sums.refusals++;
    sums.refusalUsd += extraRequestUsd(account, entry.contextTokens, priceAt(event, books));
  }
}

/** Charges a conversation for shunt's standing prompt text, once all its records are booked. */
export function bookStanding({ first, course, isSubagent }: Account, sinceMs: number, { table }: Books): void {
  if (!course || first.atMs === Infinity) return;
  // Only a main conversation has a record of its start.
  const usd = STANDING_BYTES * course.standingUsd(isSubagent ? sinceMs : first.atMs);
  if (usd > 0) table.cell(first.atMs, first.project, 'prompt text').standingUsd += usd;
}
