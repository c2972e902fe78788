import { wilsonInterval } from "../statistics/wilson.js";

const FIRST_LOOK = 1000;

/**
 * How many games to have played before looking again at whether every rate's interval is at most `width` wide.
 * It is `games` once they are. It depends on the counts alone, so any number of jobs stops at the same game.
 */
export function gamesForPrecision(wins: readonly number[], games: number, width: number): number {
  if (games === 0) return FIRST_LOOK;
  const isWide = (total: number): boolean =>
    wins.some((count) => {
      const { low, high } = wilsonInterval(total === games ? count : (count / games) * total, total);
      return high - low > width;
    });
  let total = games;
  // An early rate is rough, so it is trusted for only ten times the games.
  while (isWide(total) && total < 10 * games) total = Math.ceil(total * 1.01);
  return total;
}
