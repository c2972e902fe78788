import type { Ledger } from "../../../referee/ledger.js";
import { many } from "../../../referee/odds.js";
import { figuresIn } from "../../../referee/sentences.js";
import { endOf } from "../../../referee/session.js";
import { groupBy } from "../../../statistics/tally.js";
import { type Cell, findDistance } from "../rules.js";
import type { HuntFacts, TurnFacts } from "./facts.js";
import { type Cave, cellText, fits, isInCave, sameCell } from "./hunt.js";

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
  const disputes = games.filter((game) => !agrees(game) && (game.reveal || game.candidates.length === 0));
  const sides = groupBy(disputes, (game) => oddOneOut(game, cave));
  // A game that was lost on the revealed cell can look like a win, so a few votes against many are not believed.
  const votes = (witness: Witness): number => sides.get(witness)?.length ?? 0;
  const revealLies = votes("reveal") > (votes("distances") + votes("no cell")) / 3;
  for (const game of sides.get("no cell") ?? [])
    blameDistance(referee, game, revealLies ? undefined : game.reveal?.cell, cave);
  if (votes("distances") > votes("reveal") / 3) {
    for (const game of sides.get("distances") ?? []) blameDistance(referee, game, game.reveal?.cell, cave);
  }
  for (const game of revealLies ? (sides.get("reveal") ?? []) : []) blameReveal(referee, game);
  const distances = !referee.hasFailed("distance");
  if (sides.has(undefined) && distances && !revealLies) {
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

type Witness = "reveal" | "distances" | "no cell" | undefined;

// A victim drawn outside the cave is a fault of the odds, not of the distances.
function agrees({ reveal, candidates, turns }: HuntFacts): boolean {
  if (reveal === undefined) return candidates.length > 0;
  return turns.every(({ distance, guess }) => distance === undefined || fits(distance, guess, reveal.cell));
}

function oddOneOut(game: HuntFacts, { rules }: Cave): Witness {
  const { reveal, candidates } = game;
  const winner = winningGuess(game);
  if (!candidates.some((cell) => isInCave(cell, rules))) return "no cell";
  if (winner === undefined) return undefined;
  if (sameCell(winner, reveal?.cell)) return "distances";
  return candidates.some((cell) => sameCell(cell, winner)) ? "reveal" : undefined;
}

function winningGuess({ turns }: HuntFacts): Cell | undefined {
  const survived = ({ loss, arrow, blood }: TurnFacts): boolean => !loss && !arrow.claim && (blood?.value ?? 1) > 0;
  return turns.find((turn) => turn.ended && (turn.win || survived(turn)))?.guess;
}

function blameReveal(referee: Ledger, game: HuntFacts): void {
  const [shown, won] = [game.reveal?.cell, winningGuess(game)].map((cell) => cell && cellText(cell));
  const message = `The cheat line says ${shown}, but the distances and the winning guess put the victim at ${won}.`;
  referee.fail("cheat", { kind: "the position shown is not the victim's", message, at: game.reveal?.at });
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
  if (unanswered.some(({ guess }) => figuresIn(reader.of(guess.exchanges)).some(({ decimals }) => decimals > 0)))
    return;
  const message = "No number with a decimal was printed after any guess, so the distance to the victim is not shown.";
  referee.fail("distance", { kind: "no distance is printed", message, at: { exchange: endOf(first.guess) } });
}
