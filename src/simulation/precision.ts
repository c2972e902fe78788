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

/** How far a run with a goal of `width` has come, from 0 to 1. An interval narrows with the square root of the games. */
export function progressToward(width: number, wins: readonly number[], games: number): number {
  return Math.min(1, (width / widestInterval(wins, games)) ** 2);
}

/** A warning for a run that `--games` stopped short of `width`. */
export function shortfallOf(width: number, wins: readonly number[], games: number): string | undefined {
  if (widestInterval(wins, games) <= width) return undefined;
  return `the interval is still wider than ${width} after ${games} games. Raise --games.`;
}

function widestInterval(wins: readonly number[], games: number): number {
  return Math.max(...wins.map((count) => wilsonInterval(count, games)).map(({ low, high }) => high - low));
}
