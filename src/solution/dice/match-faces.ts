import { wordsOf } from "../../referee/read/clauses.js";
import type { OutputReader } from "../../referee/read/output-reader.js";
import { countBy } from "../../statistics/tally.js";

/** For one face: by word or value, how much more often it is shown than with the other faces. */
export type Profile = ReadonlyMap<string, number>;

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
  const totals = countBy(shown.flat(), String);
  const counts = shown.map((own) => countBy(own, String));
  const varying = [...totals].flatMap(([word, total]) => {
    const gaps = counts.map((own) => (own.get(word) ?? 0) - total / games.length);
    const spread = Math.hypot(...gaps);
    return spread < 1e-9 ? [] : [{ word, gaps: gaps.map((gap) => gap / spread) }];
  });
  return games.map((_, face) => new Map(varying.map(({ word, gaps }) => [word, gaps[face] ?? 0])));
}

/**
 * For each of the solution's faces, the program's that shows most nearly the same. No face serves twice, so dice that
 * agree under this table have the same odds.
 */
export function matchFaces(due: readonly Profile[], own: readonly Profile[]): number[] {
  const shared = [...(due[0]?.keys() ?? [])].filter((word) => own[0]?.has(word));
  const directions = (all: readonly Profile[]): number[][] =>
    all.map((profile) => {
      const gaps = shared.map((word) => profile.get(word) ?? 0);
      const length = Math.hypot(...gaps) || 1;
      return gaps.map((gap) => gap / length);
    });
  const others = directions(own);
  const pairs = directions(due).flatMap((one, item) =>
    others.map((other, face) => ({ item, face, fit: one.reduce((sum, gap, at) => sum + gap * (other[at] ?? 0), 0) })),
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
