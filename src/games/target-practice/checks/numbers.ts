import { ASKS } from "../../../referee/english.js";
import type { TargetMove } from "../rules.js";
import { cornersOf } from "./round.js";

/** What goes on one line: each number, a pair joined by a space or a comma, or all that the move has. */
export const GROUPINGS = ["single", "space", "comma", "all"] as const;
export type Grouping = (typeof GROUPINGS)[number];

type Role = "x" | "y" | "z" | "shots" | "bearing" | "declination";
type Pending = { role: Role; value: number }[];

/** A move's numbers, in the handout's order. Adding something unknown has some ready, for a program that asks. */
export function numbersOf(move: TargetMove): Pending {
  const as = (values: number[], ...roles: Role[]): Pending =>
    values.map((value, at) => ({ role: roles[at % roles.length] as Role, value }));
  if (move.type === "cannon") return as([move.at.x, move.at.y, move.shots], "x", "y", "shots");
  if (move.type === "fire") return as([move.bearing, move.declination], "bearing", "declination");
  return as(move.type === "target" ? cornersOf(move) : [2101, 2203, 2305, 2407], "x", "y");
}

/** The line that answers `question`, taken out of `pending`. Undefined when we have nothing that it could want. */
export function answerFor(
  question: string,
  pending: Pending,
  grouping: Grouping,
  velocity: number,
): string | undefined {
  const asks = (role: Role): boolean => ASKS[role].test(question);
  if (ASKS.size.test(question)) return undefined;
  if (asks("z") && !asks("x") && !asks("y")) return "0";
  const named = pending.filter(({ role }) => asks(role));
  if (named.length === 0 && ASKS.velocity.test(question)) return String(velocity);
  const first = named.find(({ role }) => role === "x" || role === "y") ?? named[0] ?? pending[0];
  if (first === undefined) return undefined;
  const start = pending.indexOf(first);
  const hasZ = asks("z") && first.role === "x";
  if (hasZ) pending.splice(start + 2, 0, { role: "z", value: 0 });
  const alone = first.role === "shots" || (named.length > 0 && named.every(({ role }) => role === first.role));
  const anglesApart = first.role === "bearing" && named.length < 2;
  const count =
    grouping === "single" || alone || anglesApart ? 1 : grouping === "all" ? pending.length : 2 + Number(hasZ);
  const values = pending.splice(start, count).map(({ value }) => value);
  return values.join(grouping === "comma" ? "," : " ");
}
