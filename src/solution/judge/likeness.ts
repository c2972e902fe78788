import { distance } from "fastest-levenshtein";
import { BLANK, wordsOf } from "../../referee/read/clauses.js";
import { isTelling } from "../../referee/read/sense.js";
import { indexOf } from "../slots.js";

/** Words that start with so many of the same letters count as one. */
const STEM = 4;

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
  const [first, second] = [stemsOf(one), stemsOf(other)];
  return (2 * first.filter((word) => isAmong(word, second)).length) / Math.max(1, first.length + second.length);
}

/** True where `template` has each telling word of `part`, which has some. */
export function hasWordsOf(template: string, part: string): boolean {
  const words = stemsOf(part);
  return words.length > 0 && words.every((word) => isAmong(word, stemsOf(template)));
}

function stemsOf(template: string): string[] {
  const words = wordsOf(template).filter(isTelling);
  return [...new Set(words.map((word) => word.slice(0, STEM)))];
}

function isAmong(word: string, stems: readonly string[]): boolean {
  return stems.some((own) => own === word || isDoubled(own, word) || isDoubled(word, own));
}

/** A short word doubles its last letter before an ending, as "win" does in "winner". */
function isDoubled(long: string, short: string): boolean {
  return long === short + short.at(-1);
}

/** True for two slots that the same word names, as "area" does in "The area is #" and "# by # has area #". */
export function haveOneName(slotId: string, other: string): boolean {
  return nameOf(slotId) !== undefined && nameOf(slotId) === nameOf(other);
}

/** The last telling word before a slot, if no other value stands between. */
function nameOf(slotId: string): string | undefined {
  const form = slotId.slice(slotId.indexOf(":") + 1);
  return wordsOf(form.split(BLANK)[indexOf(slotId)] ?? "")
    .findLast(isTelling)
    ?.slice(0, STEM);
}

/** True where `wording` has a telling word of `one` that `other` lacks, and no such word of `other`. */
export function namesRather(wording: string, one: string, other: string): boolean {
  return shareNamed(wording, one, other) > 0 && shareNamed(wording, other, one) === 0;
}

/** The same with half of those words or more. One may be shared by chance, as "You got away" has of "You fail to get away". */
export function namesPlainly(wording: string, one: string, other: string): boolean {
  return shareNamed(wording, one, other) >= 0.5 && shareNamed(wording, other, one) === 0;
}

/** The share that `wording` has of the telling words by which `one` differs from `other`. */
function shareNamed(wording: string, one: string, other: string): number {
  const own = wordsOf(one).filter((word) => isTelling(word) && !wordsOf(other).includes(word));
  return own.filter((word) => wordsOf(wording).includes(word)).length / Math.max(1, own.length);
}
