import { DateTime } from "luxon";
import type { Assignment } from "../../assignment/assignment.js";
import { counted } from "../../engine/words.js";
import { roundPoints } from "../../grading/results.js";
import type { Lateness } from "../class-results.js";
import type { HandIn } from "../downloads/hand-ins.js";

const MINUTES_A_DAY = 24 * 60;

type Timing = Pick<HandIn, "lms" | "time" | "late" | "unreadDate">;
type Policy = Pick<Assignment, "due" | "latePenalty">;

export function latenessOf(
  { time, late, unreadDate }: Timing,
  { due, latePenalty }: Policy,
  maxScore: number,
): Lateness | undefined {
  if (unreadDate !== undefined) return due && latePenalty && { penalty: null, unreadDate };
  if (time === undefined || due === undefined) return late ? { penalty: latePenalty ? null : 0 } : undefined;
  // Of an hour that comes twice as the clocks go back, the student gets the earlier.
  const at = DateTime.min(...DateTime.fromISO(time, { zone: due.at.zone }).getPossibleOffsets()) as DateTime;
  const minutes = Math.ceil(at.diff(due.at).as("minutes"));
  if (minutes <= 0) return undefined;
  if (latePenalty === undefined || minutes <= latePenalty.graceMinutes) return { minutes, penalty: 0 };
  // A late day ends at the due time's hour, and so has 23 or 25 hours when the clocks change.
  const days = Math.ceil(at.diff(due.at, "days").days);
  const percent = Math.min(latePenalty.maxPercent, days * latePenalty.percentPerDay);
  const penalty = roundPoints((maxScore * percent) / 100);
  return days === Math.ceil(minutes / MINUTES_A_DAY) ? { minutes, penalty } : { minutes, days, penalty };
}

/** Whether the download shows that the work came by the due time, or in the grace after it. */
export function isOnTime(timing: Timing, policy: Policy): boolean {
  const { due, latePenalty } = policy;
  const canTell = timing.lms === "canvas" ? (due ?? latePenalty) : timing.time && due;
  if (!canTell || timing.unreadDate !== undefined) return false;
  const late = latenessOf(timing, policy, 0);
  return late === undefined || (late.minutes ?? Number.POSITIVE_INFINITY) <= (latePenalty?.graceMinutes ?? 0);
}

/** "1 day 2 hours late", or just "late". */
export function describeLateness({ minutes = 0, days, unreadDate }: Lateness): string {
  if (unreadDate !== undefined) return `on ${unreadDate}`;
  const units = { day: Math.floor(minutes / MINUTES_A_DAY), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  const parts = Object.entries(units).flatMap(([unit, count]) => (count === 0 ? [] : counted(count, unit)));
  const charged = days === undefined ? [] : [`(${counted(days, "late day")}, as the clocks changed)`];
  return [...parts, "late", ...charged].join(" ");
}
