import { distance } from "fastest-levenshtein";
import { COURT_CARDS, SHORT_CARD, SUITS } from "../english.js";
import type { Value } from "./values.js";

const SHORT_NAME = 3;
const LEAST_MISSPELT = 6;
const LEAST_CARDS = 20;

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

/** `values` with the rank and the suit of each short card of `text` quoted as the whole card. */
export function withCardsAsPrinted(values: Value[], text: string): Value[] {
  let from = 0;
  for (const [card, rank] of text.matchAll(SHORT_CARD)) {
    const at = values.findIndex(
      (one, n) => n >= from && one.text === rank && SUITS.includes(values[n + 1]?.text ?? ""),
    );
    if (at === -1) break;
    for (const value of values.slice(at, at + 2)) value.text = card;
    from = at + 2;
  }
  return values;
}

/** The words of a deck, if `outputs` show most of its cards in two letters, as "KH". */
export function wordsOfShortCards(outputs: readonly string[]): string[] {
  const cards = new Set(outputs.flatMap((output) => output.match(SHORT_CARD) ?? []));
  const suits = new Set([...cards].map((card) => card.at(-1)));
  return cards.size >= LEAST_CARDS && suits.size === SUITS.length ? [...SUITS, ...COURT_CARDS] : [];
}
