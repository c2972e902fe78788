import { distance } from "fastest-levenshtein";
import { SHORT_CARD, SUITS } from "../english.js";

const SHORT_NAME = 3;
const LEAST_MISSPELT = 6;

/**
 * The one of `words` that a capitalised `token` shortens, as "Mon" does, or misspells, as "Nickle" does. Words in
 * lower case are left alone, as a word game's wrong letter is no typo.
 */
export function nearWord(token: string, words: ReadonlySet<string>): string | undefined {
  if (!/^\p{Lu}\p{Ll}{2,}$/u.test(token)) return undefined;
  const lower = token.toLowerCase();
  const [near, other] = [...words].filter((word) =>
    lower.length === SHORT_NAME ? word.length > SHORT_NAME + 1 && word.startsWith(lower) : isMisspelt(lower, word),
  );
  return other === undefined ? near : undefined;
}

function isMisspelt(text: string, word: string): boolean {
  if (word.length < LEAST_MISSPELT || !text.startsWith(word.slice(0, 2))) return false;
  // "Delete" and "deleted" are two words.
  if (word.startsWith(text) || text.startsWith(word)) return false;
  const changes = distance(text, word);
  return changes === 1 || (changes === 2 && [...text].sort().join() === [...word].sort().join());
}

/** `text` with "KH" as "K of heart", where the suits are among `words`. */
export function withSuitsSpelt(text: string, words: ReadonlySet<string>): string {
  if (!SUITS.every((suit) => words.has(suit))) return text;
  return text.replace(SHORT_CARD, (_, rank: string, initial: string) => {
    return `${rank} of ${SUITS.find((suit) => suit.startsWith(initial.toLowerCase()))}`;
  });
}
