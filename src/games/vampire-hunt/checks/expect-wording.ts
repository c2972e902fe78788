import { BLANK_LINE } from "../../../engine/messages.js";
import { asked, type Expected } from "../../../referee/expected-text.js";
import { endOf } from "../../../referee/session.js";
import { guessPrompt, render } from "../dialogue.js";
import { isFatal } from "../rules.js";
import { levelsOf, lossOf, type TurnLevels } from "./blood-levels.js";
import type { HuntFacts } from "./facts.js";
import type { HuntReferee } from "./hunt.js";
import { isRightGuess } from "./judge-ending.js";
import type { Trust } from "./judge-position.js";

export const OPENING: Expected[] = [...render({ type: "welcome" }), ...asked({ prompt: { message: "cheatPrompt" } })];

/** Tells the wording check what the engine prints for the events that each game reported. */
export function expectWording(referee: HuntReferee, games: readonly HuntFacts[], trust: Trust): void {
  const nextGuess = asked({ intro: [BLANK_LINE], prompt: guessPrompt(referee.rules) });
  const showsDistance =
    games.some(({ turns }) => turns.some(({ distance }) => distance)) || !referee.hasFailed("distance");
  for (const game of games) {
    const { hunt, reveal, start } = game;
    const opening = hunt.cheated === undefined && hunt.guesses.length > 0 ? render({ type: "welcome" }) : OPENING;
    if (hunt.setup.at(-1)?.state === "waiting") {
      const revealed = reveal && hunt.cheated ? render({ type: "reveal", ...reveal.cell }) : [];
      const blood = render({ type: "start", blood: start?.value ?? referee.rules.bloodMin });
      referee.wording.expect(hunt.setup, [...opening, ...revealed, ...blood, ...nextGuess]);
    } else if (hunt.setup.length > 1) referee.wording.expect(hunt.setup.slice(0, 1), opening);
    for (const levels of levelsOf(game, referee.rules)) {
      const { guess, ended, distance } = levels.turn;
      const outcome = outcomeLines(referee, levels, isRightGuess(game, levels, trust));
      if (outcome === undefined || (!ended && endOf(guess).state !== "waiting")) break;
      const value = distance && Number.isFinite(distance.value) ? distance.value : 1;
      const lines = [...(showsDistance ? render({ type: "distance", distance: value }) : []), ...outcome];
      referee.wording.expect(guess.exchanges, ended ? lines : [...lines, ...nextGuess]);
    }
  }
}

// Undefined where the turn broke a rule, which a logic check charges.
function outcomeLines(referee: HuntReferee, levels: TurnLevels, right: boolean | undefined): Expected[] | undefined {
  const { turn, after } = levels;
  if (turn.ended && (turn.win || right)) return right === false || turn.loss ? undefined : render({ type: "bite" });
  if (right || turn.win || (turn.loss && !turn.ended)) return undefined;
  if (turn.ended ? !isFatal(after.low) || (!turn.loss && right === undefined) : isFatal(after.high)) return undefined;
  const damage = turn.arrow.claim?.low ?? (referee.hasFailed("blood") ? undefined : lossOf(levels));
  const either = [1, 2].map((amount) => ({ optional: render({ type: "arrow", damage: amount }) }));
  const arrow = damage === undefined ? either : render({ type: "arrow", damage });
  return [...arrow, ...render(turn.ended ? { type: "death" } : { type: "blood", blood: Math.round(after.low) })];
}
