import type { Sweep } from "../exploration.js";
import type { RecordedGame } from "../recording.js";
import type { Deck } from "./decks.js";
import type { Label } from "./labels.js";

/** One piece of the solution's luck: a die's face, or a deck's next item. */
export interface Pick {
  site: string;
  fraction: number;
  /** 0 where it is a real number. */
  faces: number;
  item: number;
  label?: Label | undefined;
}

/** The picks that the solution made at one moment: one for a die, and the whole order for a deck. */
export interface Run {
  turn: number;
  picks: Pick[];
  /** How many of a deck's picks were drawn, where another deal follows in the same turn. */
  drawn?: number | undefined;
}

/** Some of the solution's luck, in order, as it can be fed to a student's dice. */
export interface Stream {
  id: string;
  sites: readonly string[];
  /** Absent for dice. */
  deck?: Deck | undefined;
  /** True for the digits of a number, which need not be free of each other. */
  isDigits?: boolean;
  /** True where some game has luck in more than one turn. */
  comesAgain: boolean;
  /** How many of its dice a game first rolls together, as the cards of a deal, or 0 where that varies. */
  firstRoll: number;
  /** 0 where that varies or is unknown. */
  faces: number;
  /** The first that bears on it, with what each of its faces shows. */
  sweep: LabelledSweep | undefined;
  runsIn(game: RecordedGame): Run[];
}

export type LabelledSweep = Sweep & { labels: readonly Label[] };

export type StreamPart = Omit<Stream, "comesAgain" | "firstRoll">;

/** The ten digits. */
export const MOST_HIDDEN = 10;

export function constantSize(draws: readonly { faces: number }[]): number {
  const faces = draws[0]?.faces ?? 0;
  return draws.every((draw) => draw.faces === faces) ? faces : 0;
}
