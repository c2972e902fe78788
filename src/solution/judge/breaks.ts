import type { Clause } from "../../referee/read/clauses.js";
import type { Value } from "../../referee/read/values.js";
import type { Message } from "../script.js";
import type { Slot } from "../slots.js";
import type { Meeting } from "./hearing.js";

/** A place where a program parts from the solution. */
export type Break = {
  /** The turn. */
  at: number;
  /** Orders the breaks of one turn, as the solution's lines are ordered. */
  rank: number;
  /** False where the program may be right, and a person must say. */
  isSure: boolean;
  /** The message whose rubric line it falls under. Absent where it is a matter of asking and ending. */
  message?: Message | undefined;
  /** Another message whose line is charged in its place. */
  owner?: Message | undefined;
  due?: Clause | undefined;
  said?: Clause | undefined;
  /** How many equal lines come before each of those two. */
  repeats?: Record<"due" | "said", number | undefined>;
} & (
  | { kind: "value"; slot: Slot; wanted: Value; shown: Value; isRow?: boolean }
  | { kind: "unshown" | "short"; slot: Slot; wanted: Value }
  | { kind: "drawing"; text: string }
  | { kind: "order" | "unsaid" | "instead" | "extra" | "question" | "early" | "late" | "broken" }
);

export const LAST_RANK = 1e6;

export function isLater(one: Break | undefined, other: Break): boolean {
  return one === undefined || one.at > other.at || (one.at === other.at && one.rank > other.rank);
}

/** Names a kind of break without its particulars. */
export function kindOf(found: Break): string {
  return [found.kind, found.message?.family, "slot" in found ? found.slot.index : ""].join(" ");
}

/** The rank of a break at a value of the solution's. */
export function rankOf({ row }: { row: number }, { index }: { index: number }): number {
  return row + index / 1000;
}

/** Where luck decides between "…: heads" and "…: tails", it also decides which words stand in each. */
export function lacksWord(found: Break): boolean {
  return "wanted" in found && found.wanted.number === undefined;
}

/** The place in the program's turn of the line that a break quotes, or -1. */
export function rowOf({ said: clause }: Break, { said }: Meeting): number {
  return clause === undefined ? -1 : said.clauses.indexOf(clause);
}
