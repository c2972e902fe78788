import { counted, pointText } from "../../../engine/words.js";
import { turnOf } from "../../../referee/converse/conversation.js";
import { allOf, type Due, diceShowing, Hearing } from "../../../referee/judge/hearing.js";
import type { Place } from "../../../referee/session.js";
import { type Expected, withPairings } from "../../../referee/wording/expected-text.js";
import type { Cell, VampireEvent, VampireState } from "../rules.js";
import type { HuntFacts, TurnFacts } from "./facts.js";
import type { Cave } from "./hunt.js";
import { judgeBlood } from "./judge-blood.js";
import { isRightGuess, judgePosition, possibleCells, type Trust } from "./judge-position.js";

/** The checks whose faults explain wrong distances, and an impossible loss. */
export interface Causes {
  distance?: string | undefined;
  loss?(points: number): string | undefined;
}

interface HuntHearing extends Hearing<VampireState, VampireEvent> {
  trust: Trust;
  cells: readonly Cell[] | undefined;
  worstArrow: number;
  showsDistance: boolean;
  /** True when no game gets far, so that a wrong ending keeps other checks from being tested. */
  blocks: boolean;
}

/** Every check that single games decide. */
export function judgeHunts(cave: Cave, games: readonly HuntFacts[], causes: Causes = {}): void {
  const { referee, rules } = cave;
  const turns = games.flatMap(({ guesses }) => guesses);
  const trust = judgePosition(referee, games, cave, causes.distance);
  judgeBlood(cave, turns, (points) => causes.loss?.(points));
  // Where arrows are already charged for taking too much, an early death is no second mistake.
  const worstArrow = turns.reduce((worst, { cost = 0 }) => Math.max(worst, cost), rules.arrowMax);
  const showsDistance = turns.some(({ distance }) => distance) || !referee.hasFailed("distance");
  if (referee.hasFailed("distance") && !turns.some(({ distance }) => distance?.decimals))
    referee.wording.anyFormat.add("distance");
  const blocks = games.every(({ guesses }) => guesses.length <= 3);
  for (const game of games) {
    const known = { trust, cells: possibleCells(game, trust), worstArrow, showsDistance, blocks };
    const hearing = Object.assign(new Hearing<VampireState, VampireEvent>(referee), known);
    if (!judgeSetup(hearing, game)) continue;
    const goesOn = hearing.follow(
      game.guesses,
      (turn) => judgeGuess(hearing, turn),
      (due, turn) => wordsOf(hearing, due, turn),
    );
    if (
      goesOn &&
      game.guesses.length >= cave.untilDeath &&
      rules.arrowMax > 0 &&
      !game.guesses.some(({ blood }) => blood)
    )
      hearing.fail(
        "ending",
        "the player never loses",
        `The game went on after ${game.guesses.length} wrong guesses. The arrows should have ended it long before.`,
      );
  }
  const won = referee.coverage.count("won");
  const lost = referee.coverage.count("lost");
  if (won + lost > 0) referee.pass("ending", `${won} wins and ${lost} losses all came when they should.`);
}

function judgeSetup(hearing: HuntHearing, { setup, cheated, reveal, start, guesses }: HuntFacts): boolean {
  const isWhole = setup.end.state === "waiting";
  const at = { exchange: setup.end };
  if (setup.end.state === "exited")
    hearing.fail("ending", "ends before the first guess", "The program ended before it asked for a guess.", {
      at,
      blocks: true,
    });
  const judge = (): boolean => {
    if (reveal) [hearing.state.victimX, hearing.state.victimY] = [reveal.cell.x, reveal.cell.y];
    if (isWhole) hearing.step({ cheat: Boolean(cheated && reveal) }, diceShowing(start && { blood: start.value }));
    return isWhole || setup.exchanges.length > 1;
  };
  const { bloodMin, bloodMax } = hearing.state.rules;
  const isLegalStart = start !== undefined && start.value >= bloodMin && start.value <= bloodMax;
  const words = (due: Due<VampireEvent>): Expected[] | undefined => {
    const asks = isWhole && (cheated !== undefined || guesses.length === 0) ? due.questions : [];
    const all = due.lines.toSpliced(1, 0, ...asks).concat(due.next);
    return setup.exchanges[0]?.state === "waiting"
      ? withPairings(all, { reveal: reveal?.at, start }, isLegalStart ? [] : ["blood"])
      : undefined;
  };
  return hearing.follow([isWhole ? setup : turnOf(setup.exchanges.slice(0, 1))], judge, words) && isWhole;
}

/** `ending`: the right guess wins, 0 or less loses, and nothing else ends the game. */
function judgeGuess(hearing: HuntHearing, turn: TurnFacts): boolean {
  const { state, referee, trust, cells, blocks } = hearing;
  const fail = (kind: string, message: string, at?: Place, causedBy?: string): false =>
    hearing.fail("ending", kind, message, { at, causedBy, blocks });
  const { ended, win, loss, distance, before } = turn;
  if (!ended && turn.end.state !== "waiting") return false;
  const right = isRightGuess(cells, turn);
  const left =
    referee.hasFailed("blood") && !turn.blood ? { ...before, low: before.low - hearing.worstArrow } : turn.after;
  const victim = (right ?? win) ? turn : cells?.length === 1 ? cells[0] : undefined;
  // Where the output leaves the blood open, the rules are run on the amount that suits the program.
  const blood = left.basis === "rules" ? Number(!ended) : ended ? left.low : left.high;
  const arrow = turn.claim?.low ?? turn.cost ?? 0;
  Object.assign(state, { victimX: victim?.x ?? -1, victimY: victim?.y ?? -1, blood: blood + arrow });
  hearing.step(turn, diceShowing({ arrow }));
  // A program that wins on a distance of 0 inherits the distance's fault.
  const causedBy = trust.distances || (distance && (distance.value === 0) !== ended) ? undefined : "distance";
  const cell = pointText(turn);
  // With wrong distances the victim may have moved, so the sentence names its one witness.
  const theVictim = trust.distances ? "The victim" : "By the cheat line, the victim";
  if (right && !ended)
    return fail(
      "the right guess does not end the game",
      `${theVictim} is at ${cell}, but guessing it did not end the game.`,
      undefined,
      causedBy,
    );
  if (right && loss)
    return fail(
      "the right guess is called a loss",
      `${theVictim} is at ${cell}, so that guess wins, but the program ${win ? "also " : ""}said that the player lost.`,
      loss,
      win || trust.distances || distance?.value === 0 ? undefined : "distance",
    );
  if (win && state.phase !== "won")
    return fail(
      "a wrong guess wins",
      `${theVictim} is not at ${cell}, but the program said that the player won.`,
      win,
      causedBy,
    );
  if (!ended && (win || (loss && left.basis !== "rules"))) {
    const message = `The program said that the player ${win ? "won" : "lost"}, and then asked for another guess.`;
    return fail(`goes on after a ${win ? "win" : "loss"}`, message, win ?? loss);
  }
  if (ended === (state.phase !== "hunt") || (ended && right === undefined && !loss)) {
    if (ended) hearing.reach("ending", state.phase === "lost" ? "lost" : "won");
    return !ended;
  }
  if (ended && distance?.value === 0 && !trust.distances)
    return fail(
      "a wrong guess wins",
      `The game ended on the guess ${cell}, where the program printed a distance of 0.`,
      turn.distance,
      "distance",
    );
  if (left.basis === "supposed")
    return hearing.doubt(
      "ending",
      "The game does not end when the arrow messages, as we read them, say that it should.",
    );
  const points = `${left.low === left.high ? "" : "at least "}${counted(blood, "blood point")}`;
  const [kind, message] = ended
    ? [
        "ends too early",
        `The game ended on a wrong guess, with ${points} left. Only the right guess, or 0 points or fewer, should end it.`,
      ]
    : [
        "goes on without blood",
        `Blood points were down to ${blood}${left.low === left.high ? "" : " or less"}, but the game went on. It should end at 0 or below.`,
      ];
  return fail(kind, message, turn.blood);
}

function wordsOf(
  { state, referee, cells, showsDistance }: HuntHearing,
  due: Due<VampireEvent>,
  turn: TurnFacts,
): Expected[] | undefined {
  const { ended, win, loss, claim, after } = turn;
  const isClear =
    state.phase === "won"
      ? !loss
      : ended === (state.phase === "lost") && (!ended || loss || isRightGuess(cells, turn) === false);
  if (!isClear) return undefined;
  const isOpen = claim === undefined && (referee.hasFailed("blood") || turn.cost === undefined);
  const lines = due.lines.flatMap((line): Expected[] => {
    const id = "message" in line ? line.message : "";
    if (id === "distance")
      return [
        ...(showsDistance ? [line] : []),
        ...(isOpen ? [{ optional: [{ message: "graze" }] }, { optional: [{ message: "hit" }] }] : []),
      ];
    return isOpen && (id === "graze" || id === "hit") ? [] : [line];
  });
  const pairings = {
    distance: turn.distance,
    graze: claim?.said,
    hit: claim?.said,
    blood: turn.blood,
    bite: win,
    death: loss,
  };
  const isBloodKnown = after.low === after.high && state.blood === after.low && after.low <= state.rules.bloodMax;
  return withPairings(allOf({ ...due, lines }), pairings, [
    ...(state.victimX === -1 ? ["distance"] : []),
    ...(isBloodKnown ? [] : ["blood"]),
  ]);
}
