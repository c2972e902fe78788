import { TELLS } from "../../../referee/english.js";
import { means, type Said } from "../../../referee/read/sentences.js";
import type { Shown } from "../../../referee/read/slots.js";
import { shareOf } from "../../../statistics/tally.js";
import type { Cell } from "../rules.js";
import { type Cave, type Guess, type Hunt, sameCell } from "./hunt.js";
import { type ArrowModel, type ArrowReport, exactly, learnArrows, readArrow, type Span } from "./read-arrows.js";
import { type BloodModel, learnBlood, readBlood } from "./read-blood.js";
import { candidatesOf, distanceIn, learnPosition, type PositionModel, revealIn } from "./read-position.js";

/** What the sentences of one program mean. */
export interface Model {
  position: PositionModel;
  blood: BloodModel;
  arrows: ArrowModel;
  /** Sentences in the student's own words that end a won game, and a lost one. */
  wins: readonly string[];
  losses: readonly string[];
}

/** What a program reported in one game. */
export interface HuntFacts extends Hunt {
  reveal: { cell: Cell; at: Shown } | undefined;
  start: Shown | undefined;
  /** The cells that fit all its distances. */
  candidates: readonly Cell[];
  guesses: TurnFacts[];
}

export interface TurnFacts extends Guess, ArrowReport, Record<"distance" | "blood", Shown | undefined> {
  win: Said | undefined;
  loss: Said | undefined;
  before: Level;
  after: Level;
  /** The points that the turn took, from the blood shown or else from the messages. */
  cost: number | undefined;
}

/** The blood at one moment. A `supposed` level rests on our reading of the student's words, and `rules` on nothing. */
export type Level = Span & { basis: "shown" | "supposed" | "rules" };

export function learnModel(hunts: readonly Hunt[], cave: Cave): Model {
  const position = learnPosition(hunts, cave);
  const blood = learnBlood(hunts, position, cave);
  return { position, blood, arrows: learnArrows(hunts, blood, cave), ...learnEndings(hunts, position, cave) };
}

/** The blood is followed through the game, always taking up from what the program itself last showed. */
export function readHunt(hunt: Hunt, { position, arrows, wins, losses, ...model }: Model, cave: Cave): HuntFacts {
  const { bloodMin, bloodMax, arrowMax } = cave.rules;
  const [start, ...shown] = readBlood(hunt, model.blood, cave);
  let after: Level = start
    ? { ...exactly(start.value), basis: "shown" }
    : { low: bloodMin, high: bloodMax, basis: "rules" };
  const guesses = hunt.guesses.map((guess, turn): TurnFacts => {
    const before = after;
    const blood = shown[turn];
    const arrow = readArrow(guess, arrows, arrowMax);
    const { low, high } = arrow.damage;
    const basis = arrow.solid || before.basis === "rules" ? before.basis : "supposed";
    after = blood
      ? { ...exactly(blood.value), basis: "shown" }
      : { low: before.low - high, high: before.high - low, basis };
    const cost =
      blood && blood.value > 0 && isExact(before) ? before.low - blood.value : low === high ? low : undefined;
    const win = guess.said.find((one) => means(one, "bite") || wins.includes(one.sentence.template));
    const loss = guess.said.find((one) => means(one, "death") || losses.includes(one.sentence.template));
    return { ...guess, ...arrow, distance: distanceIn(guess, position), blood, win, loss, before, after, cost };
  });
  return {
    ...hunt,
    reveal: revealIn(hunt, position, cave),
    start,
    candidates: candidatesOf(hunt, position, cave),
    guesses,
  };
}

export function isExact({ low, high, basis }: Level): boolean {
  return low === high && basis !== "rules";
}

// Only a sentence that both sounds like an ending and keeps to last turns counts. "Game over" fits either kind.
function learnEndings(hunts: readonly Hunt[], position: PositionModel, cave: Cave): Pick<Model, "wins" | "losses"> {
  const turns = hunts.flatMap((hunt) => {
    const suspects = [revealIn(hunt, position, cave)?.cell, ...candidatesOf(hunt, position, cave)];
    return hunt.guesses.map((guess) => ({
      templates: guess.said.flatMap(({ sentence }) => (sentence.meanings.length === 0 ? [sentence.template] : [])),
      ended: guess.ended,
      mayBeRight: suspects.some((cell) => sameCell(guess, cell)),
    }));
  });
  const last = turns.filter(({ ended, mayBeRight }) => ended || mayBeRight);
  const midGame = new Set(turns.flatMap(({ ended, mayBeRight, templates }) => (ended || mayBeRight ? [] : templates)));
  const finals = [...new Set(last.flatMap(({ templates }) => templates))].filter(
    (one) => !midGame.has(one) && !TELLS.noEnding.test(one) && TELLS.win.test(one) !== TELLS.loss.test(one),
  );
  const lost = last.filter(({ mayBeRight }) => !mayBeRight);
  const shareIn = (some: typeof last, one: string): number => shareOf(some, ({ templates }) => templates.includes(one));
  const isOwnToLosses = (one: string): boolean => shareIn(last, one) < 0.95 || TELLS.plainLoss.test(one);
  return {
    wins: finals.filter((one) => TELLS.win.test(one) && (shareIn(lost, one) < 0.5 || TELLS.plainWin.test(one))),
    losses: finals.filter((one) => TELLS.loss.test(one) && shareIn(lost, one) >= 0.5 && isOwnToLosses(one)),
  };
}
