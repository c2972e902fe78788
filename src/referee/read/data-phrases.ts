import { groupBy } from "../../statistics/tally.js";
import { BLANK, ClauseReader, JOINER } from "./clauses.js";

const LONGEST_PHRASE = 4;
/** Two words in one place are two messages, such as "higher" and "lower". Three are data, such as a card's suit. */
export const LEAST_VARIETY = 3;
const LEAST_FRAME = 2;

/**
 * The names of several words, such as "Baton Rouge", that fill one place in a line of `outputs`. Only capitals, or
 * having been `typed`, tell a name from another way to end the sentence.
 */
export function findDataPhrases(outputs: Iterable<string>, typed: Iterable<string>): Set<string> {
  const reader = new ClauseReader();
  const clausesIn = (texts: Iterable<string>) =>
    [...new Set([...texts].flatMap((text) => text.split("\n")))].flatMap((line) => reader.parse(line));
  const answers = new Set(clausesIn(typed).map(({ literal }) => literal));
  const fillings = [...groupBy(clausesIn(outputs), ({ literal }) => literal)].flatMap(([literal, [{ text }]]) => {
    const tokens = literal.split(" ");
    const names = new Set((text.match(NAME) ?? []).flatMap((name) => reader.parse(name)[0]?.literal ?? []));
    return [...names, ...answers].flatMap((name) => {
      const words = name.split(" ");
      const at = tokens.findIndex((_, start) => words.every((word, n) => tokens[start + n] === word));
      const frame = tokens.toSpliced(at, words.length, "*");
      const isName = at > 0 && words.length <= LONGEST_PHRASE && !words.includes(BLANK) && frame.length > LEAST_FRAME;
      return isName ? [{ frame: frame.join(" "), name: words.join(JOINER) }] : [];
    });
  });
  const places = [...groupBy(fillings, ({ frame }) => frame).values()].map(
    (alike) => new Set(alike.map(({ name }) => name)),
  );
  const names = places.flatMap((own) => (own.size >= LEAST_VARIETY ? [...own] : []));
  return new Set(names.filter((name) => name.includes(JOINER)));
}

// Capitals in a row, after the first word of a sentence.
const NAME = /(?<=\S\s+["']?)\p{Lu}\p{Ll}+(?:[ -]\p{Lu}\p{Ll}+)*/gu;
