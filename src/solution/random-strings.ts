import { groupBy, neighbours, shareOf } from "../statistics/tally.js";
import type { RecordedGame } from "./recording.js";

/** More than a deck has cards. */
const LEAST_STRINGS = 60;
const LEAST_CHANGES = 2;

/** The strings that a solution builds from random letters and digits, such as passwords and number plates. */
export function randomStringsIn(games: readonly RecordedGame[]): string[] {
  const outputs = games.flatMap(({ turns }) => turns.flatMap(({ output, draws }) => (draws.length > 1 ? output : [])));
  const words = [...new Set(outputs.flatMap((output) => output.split("\n")))].flatMap((line) => {
    const parts = line.trim().split(/\s+/);
    return parts.map((text, at) => ({ text, before: parts.slice(0, at).join(" ").replace(/\d+/g, "0") }));
  });
  return [...groupBy(words, ({ before }) => before).values()].flatMap((own) => {
    const texts = [...new Set(own.map(({ text }) => text))];
    return texts.length >= LEAST_STRINGS && shareOf(texts, isJumbled) > 0.5 ? texts : [];
  });
}

/** True where letters give way to digits, or small letters to capitals, more often than in any word. */
function isJumbled(text: string): boolean {
  const pairs = neighbours([...text.replace(/[^\p{L}\d]/gu, "")]).map((pair) => pair.join(""));
  return pairs.filter((pair) => /\p{L}\d|\d\p{L}|\p{Ll}\p{Lu}/u.test(pair)).length >= LEAST_CHANGES;
}
