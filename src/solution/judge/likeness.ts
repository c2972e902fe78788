import { distance } from "fastest-levenshtein";
import { wordsOf } from "../../referee/read/clauses.js";
import { isTelling } from "../../referee/read/sense.js";

/** True where two templates are the same words, give or take a typo. */
export function isSameWording(one: string, other: string): boolean {
  const allowed = Math.min(2, Math.floor(Math.min(one.length, other.length) / 10));
  return (
    wordsOf(one).length > 0 &&
    (one === other || (Math.abs(one.length - other.length) <= allowed && distance(one, other) <= allowed))
  );
}

/** From 0 to 1: how many telling words two templates share, going by their first letters. */
export function sharedWords(one: string, other: string): number {
  const [first, second] = [one, other].map(
    (form) =>
      new Set(
        wordsOf(form)
          .filter(isTelling)
          .map((word) => word.slice(0, 4)),
      ),
  ) as [Set<string>, Set<string>];
  return (2 * [...first].filter((word) => second.has(word)).length) / Math.max(1, first.size + second.size);
}
