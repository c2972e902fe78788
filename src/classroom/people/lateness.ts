import { DateTime } from "luxon";
import type { Assignment } from "../../assignment/assignment.js";
import { counted } from "../../engine/words.js";
import { roundPoints } from "../../grading/results.js";
import type { Lateness } from "../class-results.js";
import type { HandIn } from "../downloads/hand-ins.js";

const MINUTES_A_DAY = 24 * 60;

export function latenessOf(
  { time, late }: Pick<HandIn, "time" | "late">,
  { due, latePenalty }: Pick<Assignment, "due" | "latePenalty">,
  maxScore: number,
): Lateness | undefined {
  if (time === undefined || due === undefined) return late ? { penalty: latePenalty ? null : 0 } : undefined;
  const minutes = Math.ceil(DateTime.fromISO(time, { zone: due.at.zone }).diff(due.at).as("minutes"));
  if (minutes <= 0) return undefined;
  if (latePenalty === undefined || minutes <= latePenalty.graceMinutes) return { minutes, penalty: 0 };
  const percent = Math.min(latePenalty.maxPercent, Math.ceil(minutes / MINUTES_A_DAY) * latePenalty.percentPerDay);
  return { minutes, penalty: roundPoints((maxScore * percent) / 100) };
}

/** "1 day 2 hours late", or just "late". */
export function describeLateness({ minutes = 0 }: Lateness): string {
  const units = { day: Math.floor(minutes / MINUTES_A_DAY), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  const parts = Object.entries(units).flatMap(([unit, count]) => (count === 0 ? [] : counted(count, unit)));
  return [...parts, "late"].join(" ");
}
