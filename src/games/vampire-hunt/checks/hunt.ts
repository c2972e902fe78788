import type { Turn } from "../../../referee/converse/conversation.js";
import { type Figure, type Said, SentenceReader } from "../../../referee/read/sentences.js";
import type { Referee } from "../../../referee/referee.js";
import { range } from "../../../statistics/tally.js";
import { type Cell, findDistance } from "../rules.js";
import type { VampireRules } from "../settings.js";

/** One game, cut into what was printed before the first guess and after each. */
export interface Hunt {
  /** Undefined when it never asked. */
  cheated: boolean | undefined;
  setup: Turn;
  guesses: Guess[];
}

export interface Guess extends Cell, Turn {
  said: readonly Said[];
}

const BEYOND = 12;
const FLOAT_ERROR = 1e-5;
/** The last place shown, by the count of decimals. A table, as every cell is tried for every distance. */
const UNITS = range(0, 15).map((decimals) => 10 ** -Math.max(1, decimals));

/** What every step of one grading works with. */
export class Cave {
  readonly rules: VampireRules;
  readonly reader: SentenceReader;
  readonly cells: readonly Cell[];
  /** The cells around the cave, where a program with other rules may have put its victim. */
  readonly beyond: readonly Cell[];
  /** So many wrong guesses that surviving them all under fair arrows is out of the question. */
  readonly untilDeath: number;

  constructor(readonly referee: Referee<VampireRules>) {
    this.rules = referee.rules;
    // In a small cave, "4,12" cannot be a pair of coordinates.
    this.reader = referee.reader = new SentenceReader(referee.messages, { decimalComma: this.rules.caveSize <= 10 });
    const side = range(-1, this.rules.caveSize - 1 + BEYOND);
    const all = side.flatMap((x) => side.map((y) => ({ x, y })));
    [this.cells, this.beyond] = [all.filter(this.has), all.filter((cell) => !this.has(cell))];
    this.untilDeath = this.rules.arrowMax === 0 ? 10 : 4 * this.rules.bloodMax + 20;
  }

  readonly has = ({ x, y }: Cell): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < this.rules.caveSize;

  /** A guess with what was printed in answer, less the rows of a log that repeat earlier turns. */
  guessOf({ x, y }: Cell, turn: Turn): Guess {
    const said = this.reader.of(turn.exchanges);
    const before = turn.end.session.exchanges[(turn.exchanges[0]?.position ?? 0) - 1];
    const rows = said.filter(({ sentence }) => sentence.figures.length >= 3);
    if (rows.length < 2 || before === undefined) return { ...turn, x, y, said };
    const old = new Set(this.reader.in(before).map(({ line }) => line));
    const widths = rows.filter(({ line }) => !old.has(line)).map(({ sentence }) => sentence.figures.length);
    const isLogged = ({ line, sentence }: Said): boolean => old.has(line) && widths.includes(sentence.figures.length);
    return { ...turn, x, y, said: said.filter((one) => !isLogged(one)) };
  }
}

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a.x === b?.x && a.y === b.y;
}

/** True when `shown` is the distance from `guess` to `victim`, rounded or cut to its decimals (one at least). */
export function fits(shown: Figure, guess: Cell, victim: Cell): boolean {
  const unit = UNITS[shown.decimals] ?? 0;
  const error = findDistance(guess.x, guess.y, victim.x, victim.y) - shown.value;
  return error > -unit / 2 - FLOAT_ERROR && error < unit + FLOAT_ERROR;
}
