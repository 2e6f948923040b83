import type { Origin } from '../../conversation/context.ts';
import type { Course } from './outlook.ts';
import type { Table } from './sums.ts';

/** What stats says besides its sums. */
export interface Remarks {
  /** Views that the host or another plugin did not keep. */
  ignoredViews: number;
  dryRunViews: number;
  unknownModels: Set<string>;
}

/** One conversation, as far as its records have been met, newest first. */
export interface Account {
  course: Course | undefined;
  isSubagent: boolean;
  /** False for the command line outside any conversation. */
  isConversation: boolean;
  model: string | undefined;
  /** Without a transcript: later requests that the ledger proves, each by a context of another size. */
  laterRequests: number;
  contextTokens: number;
  /** The size of the request last charged for. Calls side by side share one, where the host tells sizes. */
  chargedTokens: number;
  hasResults: boolean;
  ignored: Set<string> | undefined;
  /** Files that later worker reads were credited with. An earlier question, map or refusal earns nothing for them. */
  delegatedPaths: Set<string | undefined> | undefined;
  /** The best offer to shed. Offers overlap, so they are not added up. */
  offerUsd: number;
  /** The oldest record from a host so far. Its time is infinite until there is one. */
  first: { atMs: number; project: string };
}

export interface Place {
  account: Account;
  project: string;
  model: string | undefined;
  isHost: boolean;
}

export interface Books {
  table: Table;
  remarks: Remarks;
}

export const openAccount = ({ session, agent }: Origin, course: Course | undefined): Account => ({
  course,
  isSubagent: Boolean(agent),
  isConversation: Boolean(session),
  model: undefined,
  laterRequests: 0,
  contextTokens: 0,
  chargedTokens: 0,
  hasResults: false,
  ignored: undefined,
  delegatedPaths: undefined,
  offerUsd: 0,
  first: { atMs: Infinity, project: '' },
});
