import type { Referee } from "../../../referee/referee.js";
import { type Figure, type Said, SentenceReader } from "../../../referee/sentences.js";
import { type Exchange, endOf, type Session } from "../../../referee/session.js";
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
  /** The cells around the cave, where a program with other rules may have put its victim. */
  beyond: readonly Cell[];
  reader: SentenceReader;
}

const BEYOND = 12;

export function caveOf({ rules, messages }: HuntReferee): Cave {
  // In a small cave, "4,12" cannot be a pair of coordinates.
  const reader = new SentenceReader(messages, { decimalComma: rules.caveSize <= 10 });
  const side = range(-1, rules.caveSize - 1 + BEYOND);
  const all = side.flatMap((x) => side.map((y) => ({ x, y })));
  const inside = (cell: Cell): boolean => isInCave(cell, rules);
  return { rules, reader, cells: all.filter(inside), beyond: all.filter((cell) => !inside(cell)) };
}

export function isInCave({ x, y }: Cell, { caveSize }: VampireRules): boolean {
  return Math.min(x, y) >= 0 && Math.max(x, y) < caveSize;
}

/** What was printed in answer to a guess, less the rows of a log that repeat earlier turns. */
export function saidAfter({ exchanges }: Guess, { reader }: Cave): Said[] {
  const said = reader.of(exchanges);
  const [first] = exchanges;
  const before = first?.session.exchanges[first.position - 1];
  const rows = said.filter(({ sentence }) => sentence.figures.length >= 3);
  if (rows.length < 2 || before === undefined) return said;
  const old = new Set(reader.in(before).map(({ line }) => line));
  const widths = rows.filter(({ line }) => !old.has(line)).map(({ sentence }) => sentence.figures.length);
  return said.filter(({ line, sentence }) => !(old.has(line) && widths.includes(sentence.figures.length)));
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
/** The last place shown, by the count of decimals. A table, as every cell is tried for every distance. */
const UNITS = range(0, 15).map((decimals) => 10 ** -Math.max(1, decimals));

/** True when `shown` is the distance from `guess` to `victim`, rounded or cut to its decimals (one at least). */
export function fits(shown: Figure, guess: Cell, victim: Cell): boolean {
  const unit = UNITS[shown.decimals] ?? 0;
  const error = findDistance(guess.x, guess.y, victim.x, victim.y) - shown.value;
  return error > -unit / 2 - FLOAT_ERROR && error < unit + FLOAT_ERROR;
}
