import { groupBy } from "../../statistics/tally.js";
import { SENSES } from "../english.js";
import { BLANK, ClauseReader } from "./clauses.js";
import { findDataPhrases, LEAST_VARIETY } from "./data-phrases.js";
import { wordsOfShortCards } from "./near-words.js";

const ROUNDS = 3;
const MOST_HEADINGS = 30;

/**
 * The words that vary within a line of `outputs` as data does. Echoes of `typed` lines need less variety. `names` are
 * only ever echoes, so "Computer" in their place makes a message of its own.
 */
export function findDataWords(
  outputs: readonly string[],
  typed: readonly string[],
  names: ReadonlySet<string> = new Set(),
): Set<string> {
  const phrases = new Set([...findDataPhrases(outputs, typed), ...wordsOfShortCards(outputs)]);
  const reader = new ClauseReader(phrases);
  const literalsIn = (text: string): string[] =>
    text.split("\n").flatMap((line) => reader.parse(line).map(({ literal }) => literal));
  const turns = [...new Set([...new Set(outputs)].map((output) => literalsIn(output).join("\n")))];
  const sightings = turns.flatMap((literals, turn) => literals.split("\n").map((literal) => ({ literal, turn })));
  const clauses = [...groupBy(sightings, ({ literal }) => literal)].map(([literal, own]) => ({
    tokens: literal.split(" "),
    turns: own.map(({ turn }) => turn),
  }));
  const typedWords = new Set([...new Set(typed)].flatMap(literalsIn).flatMap((literal) => literal.split(" ")));
  const words = new Set(phrases);
  for (let round = 0, known = -1; round < ROUNDS && words.size > known; round++) {
    known = words.size;
    for (const [around, fillers] of fillersByPlace(clauses, words)) {
      const isEcho = (word: string): boolean => word !== BLANK && (typedWords.has(word) || words.has(word));
      const varying = fillers.size > MOST_HEADINGS ? [...fillers.keys()] : withoutHeadings(fillers);
      // Nothing shows that the variants of a bare label belong together.
      const isLabel = SENSES.label.test(around);
      const hasEchoes = around !== "*" && varying.filter(isEcho).length >= 2;
      const isVaried = varying.length >= (isLabel ? 4 : 1) * LEAST_VARIETY;
      if (!isVaried && !hasEchoes) continue;
      const others = varying.filter((word) => !names.has(word));
      const isOfNames = others.length < LEAST_VARIETY && varying.length - others.length >= 2;
      for (const word of isOfNames || (isLabel && !isVaried) ? varying.filter(isEcho) : varying)
        if (word !== BLANK) words.add(word);
    }
  }
  return words;
}

/** Words that always come together, as "Total wins" and "Total losses" do, head lines of their own. */
function withoutHeadings(fillers: ReadonlyMap<string, ReadonlySet<number>>): string[] {
  const company = groupBy(fillers, ([, turns]) => [...turns].sort().join());
  return [...company.values()].filter(({ length }) => length === 1).map(([[word]]) => word);
}

/** By the words around a place: each word that fills it, and the turns in which it does. */
function fillersByPlace(
  clauses: readonly { tokens: string[]; turns: number[] }[],
  known: ReadonlySet<string>,
): Map<string, Map<string, Set<number>>> {
  const places = new Map<string, Map<string, Set<number>>>();
  for (const { tokens, turns } of clauses) {
    const blanked = tokens.map((token) => (known.has(token) ? BLANK : token));
    tokens.forEach((token, at) => {
      const around = blanked.with(at, "*").join(" ");
      const fillers = places.get(around) ?? new Map<string, Set<number>>();
      const seen = fillers.get(token) ?? new Set();
      for (const turn of turns) seen.add(turn);
      places.set(around, fillers.set(token, seen));
    });
  }
  return places;
}
