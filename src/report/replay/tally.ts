// What replay counts besides money, over all conversations.

export interface Tally {
  requests: number;
  /** Rows that are torn, overlong or not objects, and rows of a kind that replay has no use for. */
  tornRows: number;
  otherRows: number;
  /** Requests that a resumed or forked transcript repeats from another. */
  copiedRequests: number;
  /** Results that already are shunt's views or stubs. */
  shuntedResults: number;
  /** Outputs of which the host showed only a preview. */
  previews: number;
  /** Results on which the decision threw. They pass, as in a hook. */
  faults: number;
  /** Requests by model, for models with no price. */
  unknownModels: Map<string, number>;
  /** Bytes of all results, by tool. */
  resultBytes: Map<string, number>;
  /** Bytes of large Bash and Grep results, by the format of their view or the reason they passed. */
  largeOutputBytes: Map<string, number>;
  /** Results that were replaced: their size, and that of what took their place. */
  replacedBytes: number;
  shownBytes: number;
  /** Edits of mapped text with no Read since, and those whose text the map had open. */
  editsAfterMap: number;
  editsAlreadyOpen: number;
}

export const emptyTally = (): Tally => ({
  requests: 0,
  tornRows: 0,
  otherRows: 0,
  copiedRequests: 0,
  shuntedResults: 0,
  previews: 0,
  faults: 0,
  unknownModels: new Map(),
  resultBytes: new Map(),
  largeOutputBytes: new Map(),
  replacedBytes: 0,
  shownBytes: 0,
  editsAfterMap: 0,
  editsAlreadyOpen: 0,
});
