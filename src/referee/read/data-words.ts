import { BLANK, ClauseReader } from "./clauses.js";

/** Two words in one place are two messages, such as "higher" and "lower". Three are data, such as a card's suit. */
const LEAST_VARIETY = 3;
const ROUNDS = 3;

/** The words that vary within a line of `outputs` as data does. Echoes of `typed` lines need less variety. */
export function findDataWords(outputs: Iterable<string>, typed: Iterable<string>): Set<string> {
  const reader = new ClauseReader();
  const tokensOf = (lines: Iterable<string>): string[][] =>
    [...new Set([...new Set(lines)].flatMap((line) => reader.parse(line).map(({ literal }) => literal)))].map(
      (literal) => literal.split(" "),
    );
  const clauses = tokensOf([...new Set(outputs)].flatMap((output) => output.split("\n")));
  const typedWords = new Set(tokensOf(typed).flat());
  const words = new Set<string>();
  for (let round = 0, known = -1; round < ROUNDS && words.size > known; round++) {
    known = words.size;
    for (const [around, fillers] of fillersByPlace(clauses, words)) {
      const found = [...fillers].filter((word) => word !== BLANK);
      const echoes = found.filter((word) => typedWords.has(word) || words.has(word)).length;
      // A line of one word has nothing around it to show that its variants belong together.
      const least = around === "*" ? 4 * LEAST_VARIETY : LEAST_VARIETY;
      if (fillers.size >= least || (echoes >= 2 && around !== "*")) for (const word of found) words.add(word);
    }
  }
  return words;
}

function fillersByPlace(clauses: readonly string[][], known: ReadonlySet<string>): Map<string, Set<string>> {
  const places = new Map<string, Set<string>>();
  for (const tokens of clauses) {
    const blanked = tokens.map((token) => (known.has(token) ? BLANK : token));
    tokens.forEach((token, at) => {
      const around = blanked.with(at, "*").join(" ");
      places.set(around, (places.get(around) ?? new Set()).add(token));
    });
  }
  return places;
}
