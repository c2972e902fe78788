import { groupBy, neighbours, shareOf } from "../statistics/tally.js";
import type { RecordedGame } from "./recording.js";

/** More than a deck has cards. */
const LEAST_STRINGS = 60;
const LEAST_CODES = 3;
const LEAST_CHANGES = 2;

/** A word of the output, and the start of its line. */
interface Word {
  text: string;
  before: string;
}

/** The strings that a solution builds from random letters and digits, such as passwords and number plates. */
export function randomStringsIn(games: readonly RecordedGame[]): string[] {
  const outputs = games.flatMap(({ turns }) => turns.flatMap(({ output, draws }) => (draws.length > 1 ? output : [])));
  return byPlace([...new Set(outputs)].flatMap(wordsIn))
    .filter((texts) => texts.length >= LEAST_STRINGS && shareOf(texts, isJumbled) > 0.5)
    .flat();
}

/** The strings that a solution builds from a typed word's letters and some digits, as "a3b1" is from "aaab". */
export function codesIn(games: readonly RecordedGame[]): string[] {
  const words = games.flatMap(({ turns }) =>
    turns.flatMap(({ output, typed = "", draws }) => {
      const isOfTyped = ({ text }: Word): boolean =>
        text !== typed && [...text.replace(/\d/g, "")].every((letter) => typed.includes(letter));
      return draws.length === 0 && /^\p{L}+$/u.test(typed) ? wordsIn(output).filter(isOfTyped) : [];
    }),
  );
  return byPlace(words)
    .filter((texts) => texts.filter(isJumbled).length >= LEAST_CODES)
    .flat();
}

function wordsIn(output: string): Word[] {
  return output.split("\n").flatMap((line) => {
    const parts = line.trim().split(/\s+/);
    return parts.map((text, at) => ({ text, before: parts.slice(0, at).join(" ").replace(/\d+/g, "0") }));
  });
}

function byPlace(words: readonly Word[]): string[][] {
  return [...groupBy(words, ({ before }) => before).values()].map((own) => [...new Set(own.map(({ text }) => text))]);
}

/** True where letters give way to digits, or small letters to capitals, more often than in any word. */
function isJumbled(text: string): boolean {
  const pairs = neighbours([...text.replace(/[^\p{L}\d]/gu, "")]).map((pair) => pair.join(""));
  return pairs.filter((pair) => /\p{L}\d|\d\p{L}|\p{Ll}\p{Lu}/u.test(pair)).length >= LEAST_CHANGES;
}
