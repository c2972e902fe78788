import { distance } from "fastest-levenshtein";
import { bestBy, shareOf } from "../../statistics/tally.js";
import type { Exchange } from "../session.js";

/** A message that a program did not print exactly. */
export interface Wanted {
  text: string;
  prompt: boolean;
  /** Whether reading took this line for it. */
  isRead?(line: string): boolean;
  /** False for a line that other turns show to be about something else. */
  admits?(line: string): boolean;
}

const LEAST_LIKENESS = 0.2;
const TYPO = 0.8;
const RULED_LINE = /[-=*~_]{8}/;

/**
 * Which of the spare `lines` stands for each of `wanted`. What reading found comes first. The rest are paired by
 * likeness, the likest first, so that a line which was left out cannot take another's typo.
 */
export function pairLines(
  wanted: readonly Wanted[],
  lines: readonly string[],
  exchanges: readonly Exchange[],
): (string | undefined)[] {
  const asking = exchanges.flatMap(({ output, state }) => (state === "waiting" ? [output.trimEnd()] : []));
  const prompts = wanted.filter(({ prompt }) => prompt);
  const scoreOf = (one: Wanted, line: string): number => {
    const asked = asking.findIndex((output) => output.endsWith(line));
    const score = RULED_LINE.test(line) && !holds(line, one.text) ? 0 : likeness(line, one.text);
    if (one.isRead?.(line)) return 2 + score;
    if (score < TYPO && one.admits?.(line) === false) return 0;
    if (asked === -1 || !one.prompt) return asked === -1 && !one.prompt ? score : score / 2;
    // Whatever its words, the line that a program waits at is its prompt.
    const isInPlace = asking.length - asked === prompts.length - prompts.indexOf(one);
    return score + (isInPlace ? LEAST_LIKENESS : 0);
  };
  const offers = wanted.flatMap((one) => lines.map((line) => ({ one, line, score: line ? scoreOf(one, line) : 0 })));
  const pairs = new Map<Wanted, string>();
  for (const { one, line, score } of offers.sort((a, b) => b.score - a.score)) {
    const isFree = score >= 2 || ![...pairs.values()].includes(line);
    if (!pairs.has(one) && isFree && score >= LEAST_LIKENESS) pairs.set(one, line);
  }
  // Messages that were run together share their line.
  const sharedBy = (one: Wanted): string | undefined =>
    bestBy(
      lines.filter((line) => holds(line, one.text)),
      ({ length }) => -length,
    );
  return wanted.map((one) => pairs.get(one) ?? sharedBy(one));
}

function holds(line: string, text: string): boolean {
  const stems = stemsOf(line);
  return shareOf(stemsOf(text), (stem) => stems.includes(stem)) > 0.7;
}

/** From 0 to 1: by letters for a slip of the pen, by shared words for a rewording, and less if one lacks the numbers. */
export function likeness(printed: string, expected: string): number {
  const a = printed.toLowerCase();
  const b = expected.toLowerCase();
  const first = stemsOf(a);
  const second = stemsOf(b);
  const byLetters = 1 - distance(a, b) / Math.max(a.length, b.length);
  const byWords =
    first.filter((stem) => second.includes(stem)).length / Math.max(1, Math.min(first.length, second.length));
  return ((byLetters + Math.min(1, byWords)) / 2) * (/\d/.test(a) === /\d/.test(b) ? 1 : 0.6);
}

function stemsOf(text: string): string[] {
  return (
    text.toLowerCase().match(/(?<!\p{L})(?:\p{L}{4}|\p{L}{3}(?!\p{L})(?<!the|you|are|and|for))|\d[\d.]*\d/gu) ?? []
  );
}
