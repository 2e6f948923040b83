// What replay counts besides money, over all conversations.

export const emptyTally = () => ({
  requests: 0,
  /** Rows that are torn, overlong or not objects, and rows of a kind that replay has no use for. */
  tornRows: 0,
  otherRows: 0,
  /** Requests that a resumed or forked transcript repeats from another. */
  copiedRequests: 0,
  /** Results that already are shunt's views or stubs. */
  shuntedResults: 0,
  /** Outputs of which the host showed only a preview. */
  previews: 0,
  /** Results on which the decision threw. They pass, as in a hook. */
  faults: 0,
  /** Requests by model, for models with no price. */
  unknownModels: new Map<string, number>(),
  /** Bytes of all results, by tool. */
  resultBytes: new Map<string, number>(),
  /** Bytes of large Bash and Grep results, by the format of their view or the reason they passed. */
  largeOutputBytes: new Map<string, number>(),
  /** Results that were replaced: their size, and that of what took their place. */
  replacedBytes: 0,
  shownBytes: 0,
  /** Edits of mapped text with no Read since, and those whose text the map had open. */
  editsAfterMap: 0,
  editsAlreadyOpen: 0,
});

export type Tally = ReturnType<typeof emptyTally>;
