import { type Interval, wilsonInterval } from "../statistics/wilson.js";
import type { Batch } from "./plan.js";
import type { Lengths, Totals } from "./totals.js";

export interface BatchResult extends Batch {
  totals: Totals;
  /** A rate a seat, or one for a game without seats. */
  rates: Rate[];
  meanTurns: number;
}

export interface Rate extends Interval {
  /** Such as `1:balrog`, or empty for a game without seats. */
  player: string;
  wins: number;
  rate: number;
  exact: number | undefined;
}

export function resultOf(batch: Batch, totals: Totals, exact: readonly number[] = []): BatchResult {
  const { games } = totals;
  const rates = winsBySeat(batch, totals).map((wins, seat) => {
    const player = batch.seats.length === 0 ? "" : `${seat + 1}:${batch.seats[seat]}`;
    return { player, wins, rate: wins / games, ...wilsonInterval(wins, games), exact: exact[seat] };
  });
  return { ...batch, totals, rates, meanTurns: meanTurnsOf(totals) };
}

export function meanTurnsOf({ lengths, games }: Lengths): number {
  return [...lengths].reduce((sum, [length, count]) => sum + length * count, 0) / games;
}

export function winsBySeat({ seats }: Batch, { wins }: Totals): number[] {
  return Array.from({ length: Math.max(1, seats.length) }, (_, seat) => wins.get(seat) ?? 0);
}

/** True less than once in a billion for honest dice, at any rate and number of games, by Chernoff's bound. */
export function isImplausible({ rate, exact }: Rate, games: number): boolean {
  if (exact === undefined) return false;
  const surprise = (seen: number, expected: number): number => (seen === 0 ? 0 : seen * Math.log(seen / expected));
  return games * (surprise(rate, exact) + surprise(1 - rate, 1 - exact)) > Math.log(2e9);
}
