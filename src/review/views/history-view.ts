import { ADJUST, LATE, TOTAL } from "../../classroom/decisions/overrides.js";
import type { Entry, EntryOf } from "../../classroom/record/record-schema.js";
import { worksOf } from "../../classroom/record/standing.js";
import { counted } from "../../engine/words.js";
import type { ClassState } from "../desk/class-state.js";
import type { HistoryItem } from "./types.js";

export function historyItem(entry: Entry, state: ClassState): HistoryItem {
  const students = worksOf(entry).map(({ id }) => id);
  return { id: entry.id, at: entry.at, ...describe(entry, state), students, isUndone: entry.undone !== undefined };
}

function describe(entry: Entry, state: ClassState): Pick<HistoryItem, "what" | "reason"> {
  const titleOf = (check: string): string => state.results.rubric.find(({ id }) => id === check)?.title ?? check;
  switch (entry.kind) {
    case "points":
      return { what: entry.lines.map((line) => pointsText(line, titleOf)).join("; "), reason: entry.reason };
    case "fault":
      return {
        what: `Everybody with the fault “${entry.fault}” gets ${entry.points} of ${entry.outOf}`,
        reason: entry.reason,
      };
    case "pairing":
      return {
        what: `“${entry.said}” ${entry.verdict === "approved" ? "means" : "does not mean"} “${entry.means}”`,
        reason: entry.reason,
      };
    case "comment":
      return { what: `Wrote a comment${costing(entry.deduction)}`, reason: entry.text };
    case "placement":
      return {
        what: `Commented on line ${entry.line}`,
        reason: state.standing.comments.get(entry.comment)?.text ?? "",
      };
    case "mend":
      return { what: `Mended the program${costing(entry.deduction)}`, reason: entry.reason };
  }
}

function pointsText(
  { check, points, outOf }: EntryOf<"points">["lines"][number],
  titleOf: (id: string) => string,
): string {
  if (check === TOTAL) return `Set the score to ${points}`;
  if (check === LATE) return `Set the late penalty to ${points}`;
  if (check === ADJUST) return `${points < 0 ? "Took off" : "Added"} ${counted(Math.abs(points), "point")}`;
  return `${titleOf(check)}: ${points} of ${outOf}`;
}

function costing(deduction: number): string {
  return deduction > 0 ? `, at a cost of ${counted(deduction, "point")}` : "";
}
