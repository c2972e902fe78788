import type { Ledger } from "../../../referee/ledger.js";
import { many } from "../../../referee/odds.js";
import { figuresIn } from "../../../referee/sentences.js";
import { type Cell, findDistance } from "../rules.js";
import type { HuntFacts, TurnFacts } from "./facts.js";
import { type Cave, cellText, endOf, fits, sameCell } from "./hunt.js";

/** Which of the victim's witnesses can be believed. */
export interface Trust {
  reveal: boolean;
  distances: boolean;
}

/**
 * `cheat` and `distance`. The victim has three witnesses: the cheat line, the distances and the winning guess.
 * Where they disagree, the odd one out is blamed.
 */
export function judgePosition(referee: Ledger, games: readonly HuntFacts[], cave: Cave): Trust {
  judgeAsking(referee, games, cave);
  let revealLies = false;
  let disputes = 0;
  for (const game of games) {
    const { reveal, candidates, turns } = game;
    const winner = turns.find(({ ended, win }) => ended && win)?.guess ?? turns.find(isUnexplainedEnd)?.guess;
    const agree = reveal === undefined || candidates.some((cell) => sameCell(cell, reveal.cell));
    const revealIsInCave = cave.cells.some((cell) => sameCell(cell, reveal?.cell));
    if (
      reveal &&
      !revealIsInCave &&
      turns.every((turn) => !turn.distance || fits(turn.distance, turn.guess, reveal.cell))
    )
      continue;
    if (candidates.length === 0 && (reveal || !fitsOutside(turns, cave)))
      blameDistance(referee, game, reveal?.cell, cave);
    else if (agree || reveal === undefined) continue;
    else if (winner && sameCell(winner, reveal.cell)) blameDistance(referee, game, reveal.cell, cave);
    else if (winner && candidates.some((cell) => sameCell(cell, winner))) {
      revealLies = true;
      referee.fail("cheat", {
        kind: "the position shown is not the victim's",
        message: `The cheat line says ${cellText(reveal.cell)}, but the distances and the winning guess put the victim at ${cellText(winner)}.`,
        at: reveal.at,
      });
    } else disputes += 1;
  }
  const distances = !referee.hasFailed("distance");
  if (disputes > 0 && distances && !revealLies) {
    const message = "The cheat line and the distances disagree, and no won game shows which is right.";
    for (const check of ["cheat", "distance"]) referee.doubt(check, message);
    return { reveal: false, distances: false };
  }
  judgePresence(referee, games, cave);
  return { reveal: !revealLies, distances: distances && !referee.hasFailed("distance") };
}

/** Where the victim can be, by the witnesses that can be believed; undefined when they say nothing. */
export function possibleCells({ reveal, candidates, turns }: HuntFacts, trust: Trust): readonly Cell[] | undefined {
  if (trust.reveal && reveal) return [reveal.cell];
  return trust.distances && turns.some(({ distance }) => distance) ? candidates : undefined;
}

function isUnexplainedEnd({ ended, loss, arrow, blood }: TurnFacts): boolean {
  return ended && !loss && !arrow.claim && (blood?.value ?? 1) > 0;
}

// A victim drawn outside the cave is a fault of the odds, not of the distances.
function fitsOutside(turns: readonly TurnFacts[], { cells }: Cave): boolean {
  const fitsAll = (cell: Cell): boolean =>
    turns.every(({ distance, guess }) => !distance || fits(distance, guess, cell));
  return [-1, 1].some((dx) => [-1, 1].some((dy) => cells.some(({ x, y }) => fitsAll({ x: x + dx, y: y + dy }))));
}

function blameDistance(referee: Ledger, { turns }: HuntFacts, victim: Cell | undefined, cave: Cave): void {
  let cells = victim === undefined ? cave.cells : [victim];
  for (const { distance, guess } of turns) {
    if (distance === undefined) continue;
    cells = cells.filter((cell) => fits(distance, guess, cell));
    if (cells.length > 0) continue;
    const printed = `For the guess ${cellText(guess)} the program printed ${distance.value.toFixed(Math.min(20, distance.decimals))}`;
    const truth = victim && findDistance(guess.x, guess.y, victim.x, victim.y).toFixed(2);
    const why = victim
      ? `but the cheat line put the victim at ${cellText(victim)}, which is ${truth} away`
      : "but no cell is at that distance and at every earlier one in this game";
    referee.fail("distance", { kind: "a distance is wrong", message: `${printed}, ${why}.`, at: distance });
    return;
  }
}

function judgeAsking(referee: Ledger, games: readonly HuntFacts[], { reader, rules }: Cave): void {
  const honest = games.filter(({ hunt }) => hunt.cheated === false);
  for (const { hunt, reveal } of games) {
    const at = { exchange: hunt.setup.at(-1) ?? hunt.session.opening };
    if (hunt.cheated === undefined && hunt.guesses.length > 0) {
      referee.fail("cheat", {
        kind: "never asks about cheating",
        message: "The program asked for a guess without asking whether to cheat.",
        at,
      });
    } else if (hunt.cheated === false && reveal) {
      const message = "The victim's position was shown although the player chose not to cheat.";
      referee.fail("cheat", { kind: "shows the position unasked", message, at: reveal.at });
    } else if (hunt.cheated && reveal) {
      referee.pass("cheat", "The true position is shown when asked for, and only then.");
    } else if (hunt.cheated && at.exchange.state === "waiting") {
      const usual = new Set(
        honest.slice(0, 20).flatMap((game) => figuresIn(reader.of(game.hunt.setup)).map(({ slot }) => slot)),
      );
      const extra = figuresIn(reader.of(hunt.setup)).filter(
        ({ slot, sentence }) => !usual.has(slot) && sentence.meanings.length === 0,
      );
      const drawsMap = at.exchange.output.split("\n").length > rules.caveSize;
      if (extra.length >= 2 || drawsMap)
        referee.doubt("cheat", "We could not find the position in what cheating prints.");
      else
        referee.fail("cheat", {
          kind: "does not show the position",
          message: "The player chose to cheat, and no position was shown.",
          at,
        });
    }
  }
}

function judgePresence(referee: Ledger, games: readonly HuntFacts[], { reader }: Cave): void {
  const turns = games.flatMap((game) => game.turns);
  const read = turns.filter(({ distance }) => distance).length;
  const unanswered = turns.filter(({ ended, guess }) => !ended && endOf(guess).state === "waiting");
  const [first] = unanswered;
  if (read > 0) referee.pass("distance", `All ${many(read)} distances fit one unmoving victim a game.`);
  if (read > 0 || first === undefined) return;
  const unexplained = unanswered.some(({ guess, blood }) =>
    figuresIn(reader.of(guess.exchanges)).some(({ decimals }) => decimals > 0 && blood !== undefined),
  );
  if (unexplained) return;
  const message = "No number with a decimal was printed after any guess, so the distance to the victim is not shown.";
  referee.fail("distance", { kind: "no distance is printed", message, at: { exchange: endOf(first.guess) } });
}
