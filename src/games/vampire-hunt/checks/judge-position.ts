import { pointText } from "../../../engine/words.js";
import type { Ledger } from "../../../referee/ledger.js";
import { many } from "../../../referee/odds/bias.js";
import { figuresIn } from "../../../referee/read/slots.js";
import { groupBy, neighbours } from "../../../statistics/tally.js";
import { type Cell, findDistance } from "../rules.js";
import type { HuntFacts, TurnFacts } from "./facts.js";
import { type Cave, fits, sameCell } from "./hunt.js";
import { setupFigures } from "./read-blood.js";

/** Which of the victim's witnesses can be believed. */
export type Trust = Record<"reveal" | "distances", boolean>;

type Witness = keyof Trust | "no cell" | undefined;

/**
 * `cheat` and `distance`. The victim has three witnesses: the cheat line, the distances and the winning guess.
 * Where they disagree, the odd one out is blamed. `causedBy` is a check that explains wrong distances.
 */
export function judgePosition(ledger: Ledger, games: readonly HuntFacts[], cave: Cave, causedBy?: string): Trust {
  judgeAsking(ledger, games, cave);
  const sides = groupBy(games.filter(isDisputed), (game) => oddOneOut(game, cave));
  const against = (witness: Witness): HuntFacts[] => sides.get(witness) ?? [];
  // A game that was lost on the revealed cell can look like a win, so a few votes against many are not believed.
  const outvoted = winsAgainstReveal(against("no cell"));
  const revealLies =
    outvoted.length > 0 || against("reveal").length > (against("distances").length + against("no cell").length) / 3;
  const distancesLie = against("distances").length > against("reveal").length / 3;
  for (const game of against("no cell"))
    blameDistance(ledger, game, revealLies ? undefined : game.reveal?.cell, cave, causedBy);
  judgeRepeats(ledger, against("no cell"), causedBy);
  for (const game of distancesLie ? against("distances") : [])
    blameDistance(ledger, game, game.reveal?.cell, cave, causedBy);
  const witnesses = outvoted.length > 0 ? "the winning guess puts" : "the distances and the winning guess put";
  for (const game of outvoted.length > 0 ? outvoted : revealLies ? against("reveal") : []) {
    const [shown, won] = [game.reveal?.cell, winningGuess(game)].map((cell) => cell && pointText(cell));
    const message = `The cheat line says ${shown}, but ${witnesses} the victim at ${won}.`;
    ledger.fail("cheat", { kind: "the position shown is not the victim's", message, at: game.reveal?.at });
  }
  if (sides.has(undefined) && !ledger.hasFailed("distance") && !revealLies) {
    const message = "The cheat line and the distances disagree, and no won game shows which is right.";
    for (const check of ["cheat", "distance"]) ledger.doubt(check, message, against(undefined)[0]?.reveal?.at);
    return { reveal: false, distances: false };
  }
  judgePresence(
    ledger,
    games.flatMap(({ guesses }) => guesses),
  );
  return { reveal: !revealLies, distances: !ledger.hasFailed("distance") };
}

/** Where the victim can be, by the witnesses that can be believed; undefined when they say nothing. */
export function possibleCells({ reveal, candidates, guesses }: HuntFacts, trust: Trust): readonly Cell[] | undefined {
  if (trust.reveal && reveal) return [reveal.cell];
  return trust.distances && guesses.some(({ distance }) => distance) ? candidates : undefined;
}

/** Whether a guess is the victim's cell. Undefined when the witnesses do not tell. */
export function isRightGuess(cells: readonly Cell[] | undefined, guess: Cell): boolean | undefined {
  const mayBe = cells?.some((cell) => sameCell(cell, guess));
  return mayBe && cells?.length !== 1 ? undefined : mayBe;
}

// A victim drawn outside the cave is a fault of the odds, not of the distances.
function isDisputed({ reveal, candidates, guesses }: HuntFacts): boolean {
  if (reveal === undefined) return candidates.length === 0;
  return guesses.some((guess) => guess.distance && !fits(guess.distance, guess, reveal.cell));
}

function oddOneOut(game: HuntFacts, cave: Cave): Witness {
  const winner = winningGuess(game);
  if (!game.candidates.some(cave.has)) return "no cell";
  if (winner !== undefined && sameCell(winner, game.reveal?.cell)) return "distances";
  return game.candidates.some((cell) => sameCell(cell, winner)) ? "reveal" : undefined;
}

function winningGuess({ guesses }: HuntFacts): Cell | undefined {
  return guesses.find(({ ended, win, loss, claim, blood, distance }) =>
    ended ? win || !(loss || claim || (blood?.value ?? 1) <= 0) : win && distance?.value === 0,
  );
}

/** With wrong distances, wins still expose a cheat line that is always off in one way: turned round, or shifted. */
function winsAgainstReveal(games: readonly HuntFacts[]): HuntFacts[] {
  const wins = games.flatMap((game) => {
    const won = game.guesses.find(({ win }) => win);
    return won && game.reveal && !sameCell(won, game.reveal.cell) ? [{ game, won, shown: game.reveal.cell }] : [];
  });
  const isTurned = wins.every(({ won, shown }) => won.x === shown.y && won.y === shown.x);
  const isShifted = new Set(wins.map(({ won, shown }) => `${won.x - shown.x} ${won.y - shown.y}`)).size === 1;
  // A distance of 0 at the cell shown backs the cheat line, and leaves the fault with the test for a win.
  const isBacked = games.some(({ reveal, guesses }) =>
    guesses.some((guess) => sameCell(guess, reveal?.cell) && guess.distance?.value === 0 && !guess.win),
  );
  return wins.length >= 2 && (isTurned || isShifted) && !isBacked ? wins.map(({ game }) => game) : [];
}

function blameDistance(ledger: Ledger, game: HuntFacts, victim: Cell | undefined, cave: Cave, causedBy?: string): void {
  let cells = victim === undefined ? cave.cells : [victim];
  for (const { distance: at, ...guess } of game.guesses) {
    cells = cells.filter((cell) => at === undefined || fits(at, guess, cell));
    if (cells.length > 0 || at === undefined) continue;
    const truth = victim && findDistance(guess.x, guess.y, victim.x, victim.y).toFixed(2);
    const why = victim
      ? `the cheat line put the victim at ${pointText(victim)}, which is ${truth} away`
      : `no cell is at that distance${at === game.guesses[0]?.distance ? " from it" : " and at every earlier one in this game"}`;
    const message = `For the guess ${pointText(guess)} the program printed ${at.value.toFixed(Math.min(20, at.decimals))}, but ${why}.`;
    ledger.fail("distance", { kind: "a distance is wrong", message, at, causedBy, blocks: true });
    return;
  }
}

function judgeRepeats(ledger: Ledger, games: readonly HuntFacts[], causedBy?: string): void {
  for (const [first, again] of games.flatMap(({ guesses }) => neighbours(guesses))) {
    const before = first.distance?.value;
    const at = again.distance;
    if (!sameCell(first, again) || at === undefined || !(Math.abs(Number(before) - at.value) > 0.1)) continue;
    const message = `The guess ${pointText(again)} was made twice in a row, and got the distances ${before?.toFixed(2)} and ${at.value.toFixed(2)}. The victim should stay where it is.`;
    ledger.fail("distance", { kind: "a distance is wrong", occasion: "moves", message, at, causedBy, blocks: true });
  }
}

function judgeAsking(ledger: Ledger, games: readonly HuntFacts[], cave: Cave): void {
  const honest = games.filter(({ cheated }) => cheated === false).slice(0, 20);
  const usual = new Set(honest.flatMap((game) => setupFigures(game, cave).map(({ slot }) => slot)));
  for (const game of games) {
    const { cheated, reveal, setup } = game;
    const at = reveal?.at ?? { exchange: setup.end };
    const fail = (kind: string, message: string): void => ledger.fail("cheat", { kind, message, at });
    if (cheated === undefined && game.guesses.length > 0)
      fail("never asks about cheating", "The program asked for a guess without asking whether to cheat.");
    else if (cheated && reveal) ledger.pass("cheat", "The true position is shown when asked for, and only then.");
    else if (cheated === false && reveal)
      fail("shows the position unasked", "The victim's position was shown although the player chose not to cheat.");
    else if (cheated && setup.end.state === "waiting") {
      const extra = setupFigures(game, cave).filter(({ slot, sentence }) => !usual.has(slot) && !sentence.meanings[0]);
      const drawsMap = setup.end.output.split(/\n+/).length > cave.rules.caveSize;
      if (extra.length >= 2 || drawsMap)
        ledger.doubt("cheat", "We could not find the position in what cheating prints.", at);
      else fail("does not show the position", "The player chose to cheat, and no position was shown.");
    }
  }
}

function judgePresence(ledger: Ledger, turns: readonly TurnFacts[]): void {
  const read = turns.filter(({ distance }) => distance).length;
  const unanswered = turns.filter(({ ended, end }) => !ended && end.state === "waiting");
  if (read > 0) ledger.pass("distance", `All ${many(read)} distances fit one unmoving victim a game.`);
  if (read > 0 || !unanswered[0] || unanswered.some(({ said }) => figuresIn(said).some(({ decimals }) => decimals > 0)))
    return;
  const message =
    "We found no distance after any guess: no number there has decimals, or follows the guess as a distance does.";
  ledger.fail("distance", {
    kind: "no distance is printed",
    message,
    at: { exchange: unanswered[0].end },
    blocks: true,
  });
}
