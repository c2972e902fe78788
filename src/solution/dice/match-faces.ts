import { wordsOf } from "../../referee/read/clauses.js";
import type { OutputReader } from "../../referee/read/output-reader.js";
import { countBy } from "../../statistics/tally.js";
import { textOf } from "../recording.js";

export const MOST_MATCHED = 60;

/** What sets one face of a die apart from the others. */
export interface Profile {
  /** By word or value: how much more often it is shown with this face. */
  gaps: ReadonlyMap<string, number>;
  /** How many faces give the very same game, and the place of that game among those, the commonest first. */
  twins: number;
  outcome: number;
}

/** The profile of each face, from games that differ only in that face. */
export function profilesOf(
  games: readonly { turns: readonly { output: string }[] }[],
  reader: OutputReader,
): Profile[] {
  const shown = games.map(({ turns }) =>
    turns
      .flatMap(({ output }) => reader.read(output))
      .flatMap(({ form, values }) => [...wordsOf(form), ...values.map(({ key }) => key)]),
  );
  const counts = shown.map((own) => countBy(own, String));
  const varying = [...countBy(shown.flat(), String)].flatMap(([word, total]) => {
    const gaps = counts.map((own) => (own.get(word) ?? 0) - total / games.length);
    const spread = Math.hypot(...gaps);
    return spread < 1e-9 ? [] : [{ word, gaps: gaps.map((gap) => gap / spread) }];
  });
  const outcomes = [...countBy(games, textOf)].sort((a, b) => b[1] - a[1]);
  return games.map(textOf).map((text, face) => {
    const outcome = outcomes.findIndex(([one]) => one === text);
    const gaps = new Map(varying.map(({ word, gaps: all }) => [word, all[face] ?? 0]));
    return { gaps, twins: outcomes[outcome]?.[1] ?? 0, outcome };
  });
}

/**
 * For each of the solution's faces, the program's that shows most nearly the same. No face serves twice, so dice that
 * agree under this table have the same odds.
 */
export function matchFaces(due: readonly Profile[], own: readonly Profile[]): number[] {
  const shared = [...(due[0]?.gaps.keys() ?? [])].filter((word) => own[0]?.gaps.has(word));
  const withDirection = (profile: Profile): Profile & { direction: number[] } => {
    const gaps = shared.map((word) => profile.gaps.get(word) ?? 0);
    const length = Math.hypot(...gaps) || 1;
    return { ...profile, direction: gaps.map((gap) => gap / length) };
  };
  const others = own.map(withDirection);
  const pairs = due.map(withDirection).flatMap((one, item) =>
    others.map((other, face) => {
      const ofWords = one.direction.reduce((sum, gap, at) => sum + gap * (other.direction[at] ?? 0), 0);
      // With no word in common, the rare outcome still goes with the rare one.
      const ofOdds = 0.1 * Number(one.twins === other.twins) + 0.001 * Number(one.outcome === other.outcome);
      return { item, face, fit: ofWords + ofOdds };
    }),
  );
  const table = due.map(() => -1);
  const taken = new Set<number>();
  for (const { item, face } of pairs.sort((a, b) => b.fit - a.fit)) {
    if (table[item] !== -1 || taken.has(face)) continue;
    table[item] = face;
    taken.add(face);
  }
  return table;
}
