import { wordsOf } from "../../referee/read/clauses.js";
import type { OutputReader } from "../../referee/read/output-reader.js";
import { countBy, range, shareOf } from "../../statistics/tally.js";
import { textOf } from "../recording.js";
import { completed } from "./decks.js";

/** The values that one face of a draw makes a program show, the earliest first: "queen", "heart". */
export type Label = readonly string[];

const LABEL_LENGTH = 12;
const USUAL_SHARE = 0.8;
/** Fewer faces are tried in every order. */
const LEAST_SAYINGS = 5;

type Game = { turns: readonly { output: string }[] };

/** The label of each face, from games that differ only in that face, or that were dealt in the orders of `ledBy`. */
export function labelsOf(games: readonly Game[], reader: OutputReader, isDealt = false): Label[] {
  const ofValues = isDealt ? dealtLabels(games, reader) : labelsAmong(games, reader);
  return shareOf(ofValues, ({ length }) => length > 0) >= 0.5 ? ofValues : (sayingsOf(games, reader) ?? ofValues);
}

/** Where each face has a sentence of its own, as a fortune teller's answers do, their words are the labels. */
function sayingsOf(games: readonly Game[], reader: OutputReader): Label[] | undefined {
  const turn = revealingTurn({ games }) ?? 0;
  const said = games.map(({ turns }) => [
    ...new Set(reader.read(turns[turn]?.output ?? "").flatMap(({ form }) => wordsOf(form))),
  ]);
  const counts = countBy(said.flat(), String);
  const labels = said.map((words) => words.filter((word) => counts.get(word) === 1).slice(0, LABEL_LENGTH));
  return games.length >= LEAST_SAYINGS && shareOf(labels, ({ length }) => length > 0) > 0.5 ? labels : undefined;
}

function dealtLabels(games: readonly Game[], reader: OutputReader): Label[] {
  const halves = [0, 1].map((half) =>
    labelsAmong(
      games.filter((_, face) => face % 2 === half),
      reader,
    ),
  );
  return games.map((_, face) => halves[face % 2]?.[Math.floor(face / 2)] ?? []);
}

/** `order` with `face` on top. Odd items follow an even one, and even items an odd one, so all of a half meet the same. */
export function ledBy(face: number, order: readonly number[]): number[] {
  const others = order.filter((item) => item % 2 !== face % 2);
  return completed([face, ...others, ...order], order.length);
}

function labelsAmong(games: readonly Game[], reader: OutputReader): Label[] {
  const shown = games.map(({ turns }) =>
    turns.flatMap(({ output }, turn) => {
      const clauses = reader.read(output);
      let row = 0;
      return clauses.flatMap(({ values, line }, at) => {
        row += Number(line !== clauses[at - 1]?.line);
        return values.map(({ key }) => ({ key, turn, inLine: `${turn} ${row} ${key}` }));
      });
    }),
  );
  const isUsual = (count: number): boolean => count >= USUAL_SHARE * shown.length;
  const places = countBy(
    shown.flatMap((values) => values.map(({ key }, at) => `${at} ${key}`)),
    (place) => place,
  );
  const counts = shown.map((values) => countBy(values, ({ inLine }) => inLine));
  return shown.map((values, face) => {
    // In a hand that is shown in order, the other cards move too.
    const isOwn = ({ inLine }: { inLine: string }): boolean =>
      !isUsual(counts.filter((other) => (other.get(inLine) ?? 0) >= (counts[face]?.get(inLine) ?? 0)).length);
    const own = values.filter(({ key }, at) => !isUsual(places.get(`${at} ${key}`) ?? 0)).slice(0, 8 * LABEL_LENGTH);
    // A word with gaps is shown again on every turn, and would crowd out the word itself.
    return own
      .filter(isOwn)
      .filter(({ key, turn }, _, all) => !all.some((other) => other.key === key && other.turn < turn && isMask(key)))
      .map(({ key }) => key)
      .slice(0, LABEL_LENGTH);
  });
}

/** True for a word with gaps, such as "_a_", which several faces may share. */
export function isMask(key = ""): boolean {
  return key.includes("_");
}

/** The number that the first face shows, where each further face shows the next. */
export function lowestOf(labels: readonly Label[] | undefined): number | undefined {
  const low = Number(labels?.[0]?.[0]);
  return labels?.every(([first], face) => Number(first) === low + face) ? low : undefined;
}

export function labelLikeness(one: Label, other: Label): number {
  return one.reduce((total, key, at) => {
    const first = other.indexOf(key);
    // The second 6 of a double goes with the other's second.
    const there = one[first] === key && other[at] === key ? at : first;
    return there === -1 || (there !== at && one[there] === key) ? total : total + 1 / ((1 + at) * (1 + there)) ** 2;
  }, 0);
}

/** The first turn in which a sweep's games differ. */
export function revealingTurn({ games }: { games: readonly Game[] }): number | undefined {
  const longest = Math.max(...games.map(({ turns }) => turns.length));
  return range(0, longest - 1).find(
    (at) => new Set(games.map(({ turns }) => textOf({ turns: turns.slice(at, at + 1) }))).size > 1,
  );
}
