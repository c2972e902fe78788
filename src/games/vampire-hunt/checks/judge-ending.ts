import { counted } from "../../../engine/words.js";
import { endOf, type Place } from "../../../referee/session.js";
import { isFatal } from "../rules.js";
import { type Level, levelsOf, lossOf, type TurnLevels } from "./blood-levels.js";
import type { HuntFacts } from "./facts.js";
import { type Cave, cellText, type HuntReferee, sameCell } from "./hunt.js";
import { possibleCells, type Trust } from "./judge-position.js";
import { untilDeath } from "./player.js";

/** Whether a guess is the victim's cell. Undefined when the witnesses do not tell. */
export function isRightGuess(game: HuntFacts, { turn }: TurnLevels, trust: Trust): boolean | undefined {
  const cells = possibleCells(game, trust);
  if (cells === undefined) return undefined;
  if (!cells.some((cell) => sameCell(cell, turn.guess))) return false;
  return cells.length === 1 ? true : undefined;
}

/** `ending`: the right guess wins, 0 or less loses, and nothing else ends the game. */
export function judgeEnding(referee: HuntReferee, games: readonly HuntFacts[], trust: Trust, cave: Cave): void {
  const levels = games.map((game) => levelsOf(game, referee.rules));
  // Where arrows are already charged for taking too much, an early death is no second mistake.
  const worstArrow = levels.flat().reduce((worst, turn) => Math.max(worst, lossOf(turn) ?? 0), referee.rules.arrowMax);
  const reached = { won: 0, lost: 0 };
  games.forEach((game, index) => {
    const { session } = game.hunt;
    if (game.turns.length === 0 && session.last.state === "exited") {
      referee.fail("ending", {
        kind: "ends before the first guess",
        message: "The program ended before it asked for a guess.",
        at: { exchange: session.last },
      });
    }
    for (const turn of levels[index] ?? []) {
      if (!turn.turn.ended && endOf(turn.turn.guess).state !== "waiting") break;
      const outcome = judgeTurn(referee, turn, isRightGuess(game, turn, trust), worstArrow, trust);
      if (outcome === "won" || outcome === "lost") reached[outcome] += 1;
      if (outcome !== "goes on") break;
    }
    const endless = game.turns.length >= untilDeath(cave) && session.waiting && referee.rules.arrowMax > 0;
    if (endless && game.turns.every(({ blood }) => blood === undefined)) {
      const message = `The game went on after ${game.turns.length} wrong guesses. The arrows should have ended it long before.`;
      referee.fail("ending", { kind: "the player never loses", message, at: { exchange: session.last } });
    }
  });
  if (reached.won + reached.lost > 0)
    referee.pass("ending", `${reached.won} wins and ${reached.lost} losses all came when they should.`);
}

function judgeTurn(
  referee: HuntReferee,
  { turn, before, after }: TurnLevels,
  right: boolean | undefined,
  worstArrow: number,
  trust: Trust,
): "won" | "lost" | "goes on" | "fault" {
  const { guess, ended, win, loss } = turn;
  const end = { exchange: endOf(guess) };
  const fail = (kind: string, message: string, at: Place, causedBy?: string): "fault" => {
    referee.fail("ending", { kind, message, at, causedBy });
    return "fault";
  };
  const failOnBlood = (level: Level, kind: string, message: string): "fault" => {
    if (level.basis !== "supposed") return fail(kind, message, turn.blood ?? end);
    referee.doubt("ending", "The game does not end when the arrow messages, as we read them, say that it should.");
    return "fault";
  };
  // A program that wins on a distance of 0 inherits the distance's fault.
  const contradictsDistance = turn.distance !== undefined && (turn.distance.value === 0) !== ended;
  const byDistance = trust.distances || contradictsDistance ? undefined : "distance";
  const cell = cellText(guess);
  if (right === true) {
    if (!ended)
      return fail(
        "the right guess does not end the game",
        `The victim is at ${cell}, but guessing it did not end the game.`,
        end,
        byDistance,
      );
    if (loss)
      return fail(
        "the right guess is called a loss",
        `The guess ${cell} was right, which wins, but the program said that the player lost.`,
        loss,
        byDistance,
      );
    return "won";
  }
  if (win && right === false)
    return fail(
      "a wrong guess wins",
      `The victim is not at ${cell}, but the program said that the player won.`,
      win,
      byDistance,
    );
  if (win && !ended)
    return fail("goes on after a win", "The program said that the player won, and then asked for another guess.", win);
  if (win) return "won";
  const unreliable = referee.hasFailed("blood") && turn.blood === undefined;
  const left = unreliable ? { ...before, low: before.low - worstArrow } : after;
  if (left.basis === "rules") return ended ? "lost" : "goes on";
  if (!ended) {
    if (loss)
      return fail(
        "goes on after a loss",
        "The program said that the player lost, and then asked for another guess.",
        loss,
      );
    if (!isFatal(left.high)) return "goes on";
    return failOnBlood(
      left,
      "goes on without blood",
      `Blood points were down to ${left.high}, but the game went on. It ends at 0 or below.`,
    );
  }
  if (isFatal(left.low)) return "lost";
  if (right === undefined && !loss) return "won";
  const points = `${left.low === left.high ? "" : "at least "}${counted(left.low, "blood point")}`;
  if (turn.distance?.value === 0 && !trust.distances)
    return fail("a wrong guess wins", `The victim is not at ${cell}, but the game ended.`, end, "distance");
  return failOnBlood(
    left,
    "ends too early",
    `The game ended on a wrong guess, with ${points} left. Only the right guess, or 0 or less, ends it.`,
  );
}
