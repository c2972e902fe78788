import type { OutputReader } from "../../referee/read/output-reader.js";
import { countBy, range } from "../../statistics/tally.js";
import type { Sweep } from "../exploration.js";
import { textOf } from "../recording.js";

/** The values that one face of a draw makes a program show, the earliest first: "queen", "heart". */
export type Label = readonly string[];

const LABEL_LENGTH = 12;
const USUAL_SHARE = 0.8;

/** The label of each face, from games that differ only in that face. */
export function labelsOf(games: readonly { turns: readonly { output: string }[] }[], reader: OutputReader): Label[] {
  const shown = games.map(({ turns }) =>
    turns.flatMap(({ output }) => reader.read(output).flatMap(({ values }) => values.map(({ key }) => key))),
  );
  const varying = range(0, Math.max(0, ...shown.map(({ length }) => length)) - 1).filter(
    (at) => Math.max(...countBy(shown, (keys) => keys[at]).values()) < USUAL_SHARE * shown.length,
  );
  return shown.map((keys) => [...new Set(varying.flatMap((at) => keys[at] ?? []))].slice(0, LABEL_LENGTH));
}

export function labelLikeness(one: Label, other: Label): number {
  return one.reduce((total, key, at) => {
    const there = other.indexOf(key);
    return there === -1 ? total : total + 1 / (1 + at) / (1 + there);
  }, 0);
}

/** The first turn in which a sweep's games differ. */
export function revealingTurn({ games }: Pick<Sweep, "games">): number | undefined {
  const longest = Math.max(...games.map(({ turns }) => turns.length));
  return range(0, longest - 1).find(
    (at) => new Set(games.map(({ turns }) => textOf({ turns: turns.slice(at, at + 1) }))).size > 1,
  );
}
