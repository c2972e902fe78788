import type { Deck } from "./dice/decks.js";
import type { RecordedGame } from "./recording.js";

/** All that grading needs to know of a solution: games that it played, and none of its code. */
export interface Exploration {
  /** Put to every student's program. Shorter ones come first. */
  games: readonly RecordedGame[];
  decks: readonly Deck[];
  sweeps: readonly Sweep[];
  /** The outcomes of its first luck, for a program whose dice cannot be matched face by face. */
  sample?: readonly { game: RecordedGame; count: number }[] | undefined;
  /** True where it seeds its own dice, so that a program which does the same is right. */
  isSeeded: boolean;
  /** An input after which it drew too much to be recorded, so that no game has it. */
  overdrawn?: readonly string[] | undefined;
}

/** One game played again with each value of one draw. */
export interface Sweep {
  /** The draw's site, or a deck's first. */
  site: string;
  place: string;
  /** The turn of the draw. */
  turn: number;
  /** 0 where the values are evenly spaced fractions. */
  faces: number;
  games: readonly RecordedGame[];
}
