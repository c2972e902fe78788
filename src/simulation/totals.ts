/** What a run of games adds up to. All are whole numbers, so the way that games are shared out cannot change them. */
export interface Totals {
  games: number;
  /** By seat. */
  wins: Counts;
  /** Games, by their number of turns. */
  lengths: Counts;
  /** The game's tally, by group. */
  amounts: Counts;
  pers: Counts;
}

export type Lengths = Pick<Totals, "games" | "lengths">;

/** Holds no zeros. */
export type Counts = Map<number, number>;

export function noTotals(): Totals {
  return { games: 0, wins: new Map(), lengths: new Map(), amounts: new Map(), pers: new Map() };
}

export function addTotals(sum: Totals, more: Totals): void {
  sum.games += more.games;
  for (const part of ["wins", "lengths", "amounts", "pers"] as const) {
    for (const [key, count] of more[part]) sum[part].set(key, (sum[part].get(key) ?? 0) + count);
  }
}

export function shortestFirst({ lengths }: Lengths): [turns: number, games: number][] {
  return [...lengths].sort(([a], [b]) => a - b);
}

/** The fewest turns within which `share` of the games were over. */
export function turnsWithin(totals: Lengths, share: number): number {
  let seen = 0;
  for (const [turns, count] of shortestFirst(totals)) {
    seen += count;
    if (seen >= share * totals.games) return turns;
  }
  return 0;
}

const SMALL_KEYS = 256;

/** Builds `Counts` without a map look-up for the small keys that nearly every game has. */
export class Counter {
  private readonly small = new Float64Array(SMALL_KEYS);
  private readonly large: Counts = new Map();

  add(key: number, amount: number): void {
    if (key < SMALL_KEYS) this.small[key] = (this.small[key] as number) + amount;
    else this.large.set(key, (this.large.get(key) ?? 0) + amount);
  }

  counts(): Counts {
    return new Map([...this.small.entries(), ...this.large].filter(([, count]) => count !== 0));
  }
}
