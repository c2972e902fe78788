import { distance } from "fastest-levenshtein";
import { bestBy } from "../statistics/tally.js";
import type { Exchange } from "./session.js";

const LEAST_LIKENESS = 0.2;
const RULED_LINE = /[-=*~_]{8}/;

/** Which of `lines` a program most likely printed in place of a message, for the wording diff. */
export function nearestLine(
  expected: { text: string; prompt: boolean },
  lines: readonly string[],
  exchanges: readonly Exchange[],
): string | undefined {
  const isPrompt = (line: string): boolean =>
    exchanges.some(({ output, state }) => state === "waiting" && output.trimEnd().endsWith(line));
  const scoreOf = (line: string): number =>
    likeness(line, expected.text) * (isPrompt(line) === expected.prompt ? 1 : 0.5);
  const nearest = bestBy(
    lines.filter((line) => line !== "" && !RULED_LINE.test(line)),
    scoreOf,
  );
  return nearest !== undefined && scoreOf(nearest) >= LEAST_LIKENESS ? nearest : undefined;
}

/** From 0 to 1: by letters for a slip of the pen, by shared words for a rewording, and less if one lacks the numbers. */
function likeness(printed: string, expected: string): number {
  const [a = "", b = ""] = [printed, expected].map((text) => text.toLowerCase());
  const [first = [], second = []] = [a, b].map(
    (text) => text.match(/(?<!\p{L})\p{L}{4}|\d[\d.]*\d/gu) ?? ([] as string[]),
  );
  const byLetters = 1 - distance(a, b) / Math.max(a.length, b.length);
  const byWords =
    first.filter((word) => second.includes(word)).length / Math.max(1, Math.min(first.length, second.length));
  return ((byLetters + byWords) / 2) * (/\d/.test(a) === /\d/.test(b) ? 1 : 0.6);
}
