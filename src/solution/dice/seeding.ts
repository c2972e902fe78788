import { chanceOfAtLeast } from "../../statistics/binomial.js";
import { neighbours } from "../../statistics/tally.js";
import { faceOf, type TimedDraw } from "./decks.js";

/** True where games that should each have had luck of their own all began with the same draws. */
export function isSeeded(games: readonly TimedDraw[][], alpha = 1e-9): boolean {
  const firsts = games.flatMap((draws) => draws.filter(({ faces }) => faces !== 1).slice(0, 1));
  // Draws of different sizes are compared by the half of the range in which they fall.
  const isAlike = (half: boolean): boolean =>
    firsts.every(({ fraction }) => fraction < 0.5 === half || fraction === 0.5);
  const [first] = firsts;
  if (first === undefined) return false;
  if (firsts.every(({ faces, fraction }) => faces === first.faces && fraction === first.fraction)) {
    return (1 / (first.faces || 2 ** 20)) ** (firsts.length - 1) <= alpha;
  }
  return (isAlike(true) || isAlike(false)) && 2 * (2 / 3) ** firsts.length <= alpha;
}

/** True where a draw repeats the one before it far too often, as when each is seeded afresh from the clock. */
export function repeatsItself(games: readonly TimedDraw[][], alpha: number): boolean {
  const pairs = games.flatMap((draws) =>
    neighbours(draws)
      .filter(([one, other]) => one.turn === other.turn && one.faces === other.faces && one.faces !== 1)
      .slice(0, 1),
  );
  const same = pairs.filter(([one, other]) =>
    one.faces === 0 ? one.fraction === other.fraction : faceOf(one) === faceOf(other),
  );
  const chance = 1 / Math.min(...pairs.map(([{ faces }]) => faces || 2 ** 20));
  return (
    pairs.length > 0 && same.length === pairs.length && chanceOfAtLeast(same.length, pairs.length, chance) <= alpha
  );
}
