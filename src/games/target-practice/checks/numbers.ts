import type { TargetMove } from "../rules.js";
import type { TargetRules } from "../settings.js";

/** What goes on one line: each number, a pair joined by a space or a comma, or all that the move has. */
export const GROUPINGS = ["single", "space", "comma", "all"] as const;
export type Grouping = (typeof GROUPINGS)[number];

interface PendingNumber {
  role: "x" | "y" | "z" | "shots" | "bearing" | "declination";
  value: number;
}

const CUES = {
  x: /\bx\d?\b/i,
  y: /\by\d?\b/i,
  z: /\bz\d?\b/i,
  shots: /\bshots?\b|ammo|ammun|\brounds?\b|\bshells?\b|balls?\b|bullet|\bload/i,
  bearing: /b[ea]+r+ing|direction|heading|azimuth|horizontal|compass/i,
  declination: /decl|elevat|inclin|tilt|vertical|pitch|launch|\bup\b/i,
} as const;

/** A move's numbers, in the handout's order. */
export function numbersOf(move: TargetMove): PendingNumber[] {
  const point = ({ x, y }: { x: number; y: number }): PendingNumber[] => [
    { role: "x", value: x },
    { role: "y", value: y },
  ];
  switch (move.type) {
    case "target":
      return [...point(move.first), ...point(move.second)];
    case "cannon":
      return [...point(move.at), { role: "shots", value: move.shots }];
    case "cannotAdd":
      return [...point({ x: 2101, y: 2203 }), ...point({ x: 2305, y: 2407 })];
    case "fire":
      return [
        { role: "bearing", value: move.bearing },
        { role: "declination", value: move.declination },
      ];
    default:
      return [];
  }
}

/** The line that answers `question`, taken out of `pending`. Undefined when we have nothing that it could want. */
export function answerFor(
  question: string,
  pending: PendingNumber[],
  grouping: Grouping,
  rules: TargetRules,
): string | undefined {
  const asks = (role: PendingNumber["role"]): boolean => CUES[role].test(question);
  if (/\b(?:width|height|radius|length)\b/i.test(question)) return undefined;
  if (asks("z") && !asks("x") && !asks("y")) return "0";
  const named = pending.filter(({ role }) => asks(role));
  if (named.length === 0 && /velocity|\bspeed\b|\bpower\b/i.test(question)) return String(rules.velocity);
  const coordinates = named.filter(({ role }) => role === "x" || role === "y");
  const first = coordinates[0] ?? named[0] ?? pending[0];
  if (first === undefined) return undefined;
  const start = pending.indexOf(first);
  if (asks("z") && first.role === "x") pending.splice(start + 2, 0, { role: "z", value: 0 });
  const alone = first.role === "shots" || (named.length > 0 && named.every(({ role }) => role === first.role));
  const size = first.role === "x" && asks("z") ? 3 : 2;
  const anglesApart = first.role === "bearing" && named.length < 2;
  const count = grouping === "single" || alone || anglesApart ? 1 : grouping === "all" ? pending.length : size;
  return pending
    .splice(start, count)
    .map(({ value }) => value)
    .join(grouping === "comma" ? "," : " ");
}
