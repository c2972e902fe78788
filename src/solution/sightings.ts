import type { Clause } from "../referee/read/clauses.js";
import type { OutputReader } from "../referee/read/output-reader.js";
import { groupBy } from "../statistics/tally.js";
import type { RecordedGame } from "./recording.js";

/** Some clauses of one turn of the solution's. */
export interface Sighting {
  game: RecordedGame;
  at: number;
  clauses: Clause[];
}

export function sightingsBy(turns: readonly Sighting[], keyOf: (clause: Clause) => string): Map<string, Sighting[]> {
  const sightings = new Map<string, Sighting[]>();
  // Equal outputs share their clauses, and most outputs come many times.
  const grouped = new Map<readonly Clause[], Map<string, Clause[]>>();
  for (const { game, at, clauses: all } of turns) {
    const groups = grouped.get(all) ?? groupBy(all, keyOf);
    grouped.set(all, groups);
    for (const [key, clauses] of groups) {
      const own = sightings.get(key) ?? [];
      own.push({ game, at, clauses });
      sightings.set(key, own);
    }
  }
  return sightings;
}

/** True where its clause is the question that ends the turn. */
export function isPrompted({ game, at, clauses }: Sighting, reader: OutputReader): boolean {
  const { output = "", asks } = game.turns[at] ?? {};
  const last = reader.read(output).at(-1);
  return (
    asks !== undefined &&
    clauses.includes(last as Clause) &&
    (!output.endsWith("\n") || /[?:>]$/.test(last?.text ?? ""))
  );
}
