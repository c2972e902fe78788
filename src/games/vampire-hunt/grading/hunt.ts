import type { Referee } from "../../../referee/referee.js";
import type { Figure, SentenceReader } from "../../../referee/sentences.js";
import type { Exchange, Session } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { range } from "../../../statistics/tally.js";
import { type Cell, findDistance } from "../rules.js";
import type { VampireRules } from "../settings.js";

export type HuntReferee = Referee<VampireRules>;

/** One game, cut into what was printed before the first guess and after each. */
export interface Hunt {
  session: Session;
  /** Undefined when it never asked. */
  cheated: boolean | undefined;
  setup: Exchange[];
  guesses: Guess[];
}

export interface Guess extends Cell {
  exchanges: Exchange[];
}

export interface Cave {
  rules: VampireRules;
  cells: readonly Cell[];
  reader: SentenceReader;
}

export function caveOf(rules: VampireRules, reader: SentenceReader): Cave {
  const side = range(0, rules.caveSize - 1);
  return { rules, reader, cells: side.flatMap((x) => side.map((y) => ({ x, y }))) };
}

export function endOf(guess: Guess): Exchange {
  return guess.exchanges.at(-1) as Exchange;
}

export function endsGame(guess: Guess): boolean {
  return hasEnded(endOf(guess));
}

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a.x === b?.x && a.y === b.y;
}

export function cellText({ x, y }: Cell): string {
  return `(${x}, ${y})`;
}

const FLOAT_ERROR = 1e-5;

/** True when `shown` is the distance from `guess` to `victim`, rounded or cut to its decimals (one at least). */
export function fits(shown: Figure, guess: Cell, victim: Cell): boolean {
  const unit = 10 ** -Math.max(1, shown.decimals);
  const error = findDistance(guess.x, guess.y, victim.x, victim.y) - shown.value;
  return error > -unit / 2 - FLOAT_ERROR && error < unit + FLOAT_ERROR;
}
