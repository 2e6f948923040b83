/** What shunt did, added up. Costs are positive. */
export interface Sums {
  /** Net of what was fetched back. */
  keptOutBytes: number;
  keptOutTokens: number;
  savedUsd: number;
  followUpUsd: number;
  workerUsd: number;
  /** Refused calls' requests, and cache rewrites after a warm shed. */
  refusalUsd: number;
  rewriteUsd: number;
  standingUsd: number;
  views: number;
  followUps: number;
  refusals: number;
  sheds: number;
  workerCalls: number;
}

export const emptySums = (): Sums => ({
  keptOutBytes: 0,
  keptOutTokens: 0,
  savedUsd: 0,
  followUpUsd: 0,
  workerUsd: 0,
  refusalUsd: 0,
  rewriteUsd: 0,
  standingUsd: 0,
  views: 0,
  followUps: 0,
  refusals: 0,
  sheds: 0,
  workerCalls: 0,
});

const KEYS = Object.keys(emptySums()) as (keyof Sums)[];

export function addSums(total: Sums, part: Sums): Sums {
  for (const key of KEYS) total[key] += part[key];
  return total;
}

export const netUsdOf = (sums: Sums): number =>
  sums.savedUsd - sums.followUpUsd - sums.workerUsd - sums.refusalUsd - sums.rewriteUsd - sums.standingUsd;

export function entryFor<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** Sums by local day, project and tool. */
export class Table {
  readonly days = new Map<string, Map<string, Map<string, Sums>>>();
  #day = { startMs: 0, endMs: 0, projects: new Map<string, Map<string, Sums>>() };

  cell(atMs: number, project: string, tool: string): Sums {
    if (atMs < this.#day.startMs || atMs >= this.#day.endMs) {
      const date = new Date(atMs);
      const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
      const name = parts.map((part) => String(part).padStart(2, '0')).join('-');
      const projects = entryFor(this.days, name, () => new Map());
      this.#day = { startMs: date.setHours(0, 0, 0, 0), endMs: date.setHours(24), projects };
    }
    return entryFor(
      entryFor(this.#day.projects, project, () => new Map()),
      tool,
      emptySums,
    );
  }
}
