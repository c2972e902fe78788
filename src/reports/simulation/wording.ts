import type { BatchResult } from "../../simulation/results.js";
import { groupBy } from "../../statistics/tally.js";

/** A rate that is not 0 or 1 is never shown as one. */
export function percent(rate: number, decimals = 2): string {
  const text = (100 * rate).toFixed(decimals);
  const least = 1 / 10 ** decimals;
  if (Number(text) === 100 && rate < 1 - 1e-12) return `>${(100 - least).toFixed(decimals)}%`;
  return Number(text) === 0 && rate > 1e-12 ? `<${least.toFixed(decimals)}%` : `${text}%`;
}

export function interval({ low, high }: { low: number; high: number }): string {
  return `${(Math.floor(low * 1e4) / 100).toFixed(2)}–${(Math.ceil(high * 1e4) / 100).toFixed(2)}`;
}

export function count(value: number): string {
  return String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function gamesWords(games: number): string {
  return `${count(games)} ${games === 1 ? "game" : "games"}`;
}

export function settingWords({ settings }: BatchResult, without?: string): string[] {
  return Object.entries(settings).flatMap(([name, value]) => (name === without ? [] : `${name}=${value}`));
}

export function lineUpWords({ seats }: BatchResult): string {
  return seats.length > 4 ? `${seats.length} players` : seats.join(" v ");
}

/** A title with the settings that all of one game's `results` share, and a label for each with the rest. */
export function labelsFor(results: readonly BatchResult[]): { title: string; labelOf(result: BatchResult): string } {
  const words = (result: BatchResult): string[] => [...settingWords(result), lineUpWords(result)].filter(Boolean);
  const [first] = results as [BatchResult];
  const shared = words(first).filter((word) => results.every((result) => words(result).includes(word)));
  return {
    title: [first.game.title, ...shared].join(", "),
    labelOf: (result) => [result.strategy, ...words(result).filter((word) => !shared.includes(word))].join(", "),
  };
}

export function byGame(results: readonly BatchResult[]): [BatchResult, ...BatchResult[]][] {
  return [...groupBy(results, ({ game }) => game.name).values()];
}
