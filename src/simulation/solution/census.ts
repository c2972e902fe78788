import { countBy } from "../../statistics/tally.js";
import { type Interval, wilsonInterval } from "../../statistics/wilson.js";
import type { Counts } from "../totals.js";
import { type Told, UNFINISHED } from "./phrasebook.js";

/** How often a message or an ending occurred. */
export interface Frequency extends Interval {
  text: string;
  /** The games that had it. */
  games: number;
  /** Their share of all games. */
  rate: number;
  timesAGame: number;
}

/** A solution that makes up ever new text must not fill the memory. */
const MOST_NAMES = 1000;
const OTHERS = "(all others)";

/** What a solution's games add up to. Add them in order, and the result is the same however they were played. */
export class Census {
  games = 0;
  /** Games, by their number of turns. */
  readonly lengths: Counts = new Map();
  private readonly said: Register;
  private readonly ended = new Register([]);

  /** `expected` messages are listed even if no game has them. */
  constructor(expected: readonly string[]) {
    this.said = new Register(expected);
  }

  add({ messages, ending, turns }: Told): void {
    this.games += 1;
    this.lengths.set(turns, (this.lengths.get(turns) ?? 0) + 1);
    this.said.addGame(messages);
    this.ended.addGame([ending]);
  }

  get messages(): Frequency[] {
    return this.said.frequencies(this.games);
  }

  /** The commonest first. */
  get endings(): Frequency[] {
    return this.ended.frequencies(this.games).sort((a, b) => b.games - a.games);
  }

  /** In how many games each message and each ending occurred. */
  get counts(): number[] {
    return [...this.messages, ...this.endings].map(({ games }) => games);
  }
}

class Register {
  private readonly rows: Map<string, { games: number; times: number }>;

  constructor(names: readonly string[]) {
    this.rows = new Map(names.slice(0, MOST_NAMES).map((name) => [name, { games: 0, times: 0 }]));
  }

  addGame(names: readonly string[]): void {
    for (const [row, times] of countBy(names, (name) => this.rowOf(name))) {
      row.games += 1;
      row.times += times;
    }
  }

  frequencies(total: number): Frequency[] {
    return [...this.rows].map(([text, { games, times }]) => ({
      text,
      games,
      rate: games / total,
      ...wilsonInterval(games, total),
      timesAGame: times / total,
    }));
  }

  private rowOf(name: string): { games: number; times: number } {
    const key = this.rows.has(name) || this.rows.size < MOST_NAMES || name === UNFINISHED ? name : OTHERS;
    const row = this.rows.get(key) ?? { games: 0, times: 0 };
    this.rows.set(key, row);
    return row;
  }
}
