// The levels of detail that a map can have, from the richest down.

/** How much a map says. Short declarations lose their detail first, since they are cheap to read instead. */
export interface Detail {
  /** Entries at least this long show what is in them. */
  parentLines: number;
  /** Entries at least this long show a signature; the others, a name. */
  signatureLines: number;
  /** Shorter neighbours share a row. At the top level they do so only past the cap. */
  ownRowLines: number;
  /** Past this many rows in one list, runs of it show only their first and last names. */
  maxRows: number;
  /** A class, router or suite of any length shows its members. */
  namesMembers?: true;
}

/** From this `ownRowLines` on, top-level entries share rows too. */
export const CAPPED_ROW_LINES = 25;

const NEVER = Number.POSITIVE_INFINITY;

const step = (parentLines: number, signatureLines: number, ownRowLines: number, maxRows = NEVER): Detail => ({
  parentLines,
  signatureLines,
  ownRowLines,
  maxRows,
});

export const FULL_DETAIL = step(0, 0, 0);

/** For the one record that stands for a long list: its own keys and no deeper. */
export const sampleDetail = (recordLines: number): Detail => step(recordLines, 0, 0, 40);

/** The least that still finds any function or method by name. */
export const LEAN_DETAIL = step(160, 200, 10);

/** Tried in turn until the map is within its aim. */
export const RICHER_DETAILS = [
  FULL_DETAIL,
  step(25, 0, 0),
  step(50, 0, 0),
  step(50, 10, 2),
  step(50, 25, 2),
  step(75, 50, 2),
  step(100, 100, 2),
  step(100, 200, 4),
  step(100, 200, 10),
  step(160, 200, 4),
];

/** Tried before those, since a method's name is worth more than any signature. */
export const METHOD_DETAILS = [...RICHER_DETAILS, LEAN_DETAIL, step(160, 200, CAPPED_ROW_LINES - 1)].map(
  (detail): Detail => ({ ...detail, namesMembers: true }),
);

/** Tried in turn only where even the lean map is past the cap. */
export const POORER_DETAILS = [
  step(400, 400, 16),
  step(400, 400, CAPPED_ROW_LINES),
  step(400, NEVER, 60, 80),
  step(400, NEVER, 60, 40),
  step(400, NEVER, 60, 12),
  step(NEVER, NEVER, 60, 12),
];
