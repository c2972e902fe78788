import { means, type Said, type Shown } from "../../../referee/sentences.js";
import { shareOf } from "../../../statistics/tally.js";
import type { Cell } from "../rules.js";
import { type Cave, endsGame, type Guess, type Hunt, saidAfter, sameCell } from "./hunt.js";
import { type ArrowModel, type ArrowReport, learnArrows, readArrow } from "./read-arrows.js";
import { type BloodModel, learnBlood, readBlood } from "./read-blood.js";
import { candidatesOf, distanceIn } from "./read-distance.js";
import { learnPosition, type PositionModel, revealIn } from "./read-position.js";

/** What the sentences of one program mean. */
export interface Model {
  position: PositionModel;
  blood: BloodModel;
  arrows: ArrowModel;
  /** Sentences in the student's own words that end a won game, and a lost one. */
  wins: ReadonlySet<string>;
  losses: ReadonlySet<string>;
}

/** What a program reported in one game. */
export interface HuntFacts {
  hunt: Hunt;
  reveal: { cell: Cell; at: Shown } | undefined;
  start: Shown | undefined;
  /** The cells that fit all its distances. */
  candidates: readonly Cell[];
  turns: TurnFacts[];
}

export interface TurnFacts {
  guess: Guess;
  distance: Shown | undefined;
  arrow: ArrowReport;
  blood: Shown | undefined;
  ended: boolean;
  win: Said | undefined;
  loss: Said | undefined;
}

const WIN_CUE = /\b(?:win|won|bit|bite|bitten|congrat\w*|victory|found|caught)\b/;
const LOSS_CUE = /\b(?:lose|lost|dead|died?|dust|too many|out of blood|perish\w*|killed)\b/;
const NEGATION = /\b(?:not?|never|without|before|hunter)\b/;

export function learnModel(hunts: readonly Hunt[], cave: Cave): Model {
  const position = learnPosition(hunts, cave);
  const blood = learnBlood(hunts, position, cave);
  const endings = learnEndings(hunts, position, cave);
  return { position, blood, arrows: learnArrows(hunts, blood, cave), ...endings };
}

export function readHunt(hunt: Hunt, model: Model, cave: Cave): HuntFacts {
  const { start, after } = readBlood(hunt, model.blood, cave);
  const turns = hunt.guesses.map((guess, turn) => {
    const said = saidAfter(guess, cave);
    return {
      guess,
      distance: distanceIn(guess, model.position, cave),
      arrow: readArrow(guess, model.arrows, cave),
      blood: after[turn],
      ended: endsGame(guess),
      win: said.find((one) => means(one, "bite") || model.wins.has(one.sentence.template)),
      loss: said.find((one) => means(one, "death") || model.losses.has(one.sentence.template)),
    };
  });
  const candidates = candidatesOf(hunt, model.position, cave);
  return { hunt, reveal: revealIn(hunt, model.position, cave), start, candidates, turns };
}

// Only a sentence that both sounds like an ending and keeps to last turns counts. "Game over" fits either kind.
function learnEndings(hunts: readonly Hunt[], position: PositionModel, cave: Cave): Pick<Model, "wins" | "losses"> {
  const templatesOf = (guess: Guess): string[] =>
    saidAfter(guess, cave).flatMap(({ sentence }) => (sentence.meanings.length === 0 ? [sentence.template] : []));
  const turns = hunts.flatMap((hunt) => {
    const revealed = revealIn(hunt, position, cave)?.cell;
    const candidates = candidatesOf(hunt, position, cave);
    return hunt.guesses.map((guess) => ({
      templates: templatesOf(guess),
      ended: endsGame(guess),
      mayBeRight: sameCell(guess, revealed) || candidates.some((cell) => sameCell(guess, cell)),
    }));
  });
  const midGame = new Set(
    turns.filter(({ ended, mayBeRight }) => !ended && !mayBeRight).flatMap(({ templates }) => templates),
  );
  const last = turns.filter(({ ended, mayBeRight }) => ended || mayBeRight);
  const finals = [...new Set(last.flatMap(({ templates }) => templates))].filter((template) => !midGame.has(template));
  const wrongEnds = last.filter(({ mayBeRight }) => !mayBeRight);
  const usualInLosses = (template: string): boolean =>
    shareOf(wrongEnds, ({ templates }) => templates.includes(template)) >= 0.5;
  const usualInAll = (template: string): boolean =>
    shareOf(last, ({ templates }) => templates.includes(template)) >= 0.95;
  const sounds = (cue: RegExp, other: RegExp) => (template: string) =>
    cue.test(template) && !other.test(template) && !NEGATION.test(template) && !template.includes("#");
  return {
    wins: new Set(
      finals.filter(
        (template) =>
          sounds(WIN_CUE, LOSS_CUE)(template) && (!usualInLosses(template) || /\byou (?:win|won)\b/.test(template)),
      ),
    ),
    losses: new Set(
      finals.filter(
        (template) =>
          sounds(LOSS_CUE, WIN_CUE)(template) &&
          usualInLosses(template) &&
          (!usualInAll(template) || /\byou los[et]\b/.test(template)),
      ),
    ),
  };
}
