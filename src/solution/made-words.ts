import { BLANK, type Clause, type ClauseReader } from "../referee/read/clauses.js";
import { LEAST_VARIETY } from "../referee/read/data-phrases.js";
import { isRefusal, isTelling } from "../referee/read/sense.js";
import { groupBy } from "../statistics/tally.js";

/** More than there are months, or signs of the zodiac. */
const LEAST_MADE = 13;
const FEW_LETTERS = 10;

/** The words that a solution works out, such as Roman numerals or logins. A wrong one is a word that it never prints. */
export class MadeWords {
  private readonly words: ReadonlySet<string>;
  private readonly letters: ReadonlySet<string>;

  constructor(clauses: readonly Clause[]) {
    const places = groupBy(clauses.flatMap(placesIn), ({ around }) => around);
    const lists = [...places.values()].map((own) => new Set(own.flatMap(({ word, isValue }) => (isValue ? word : []))));
    this.words = new Set(lists.flatMap((list) => (list.size >= LEAST_MADE ? [...list] : [])));
    this.letters = new Set([...this.words].join(""));
  }

  /** The other words that a program has in the places where it also has some of these. */
  othersIn(sample: readonly string[], reader: ClauseReader): string[] {
    if (this.words.size === 0) return [];
    const lines = new Set(sample.flatMap((output) => output.split("\n")));
    const places = groupBy([...lines].flatMap((line) => reader.parse(line)).flatMap(placesIn), ({ around }) => around);
    return [...places].flatMap(([around, own]) => {
      const words = [...new Set(own.map(({ word }) => word))];
      if (around === "*" || words.filter((word) => this.words.has(word)).length < 2) return [];
      const others = words.filter((word) => !reader.words.has(word) && isTelling(word) && !isRefusal(word));
      return others.length >= LEAST_VARIETY ? others : others.filter((word) => this.hasLettersOf(word));
    });
  }

  private hasLettersOf(word: string): boolean {
    return this.letters.size <= FEW_LETTERS && [...word].every((letter) => this.letters.has(letter));
  }
}

/** Each word of a clause, with the form around it. */
function placesIn({ form, literal }: Clause): { word: string; around: string; isValue: boolean }[] {
  const tokens = form.split(" ");
  return literal
    .split(" ")
    .flatMap((word, at) =>
      /^\p{L}+$/u.test(word) ? { word, around: tokens.with(at, "*").join(" "), isValue: tokens[at] === BLANK } : [],
    );
}
