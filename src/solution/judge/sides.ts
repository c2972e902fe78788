import type { Clause } from "../../referee/read/clauses.js";
import { sideOf } from "../../referee/read/sense.js";
import type { Heard } from "./hearing.js";

const known = new WeakMap<Heard, ReadonlyMap<Clause, string | undefined>>();

/**
 * True where `due` shows one side's values and `said` the other's. With the two sides' dice swapped, their lines would
 * pair up neatly the wrong way round.
 */
export function areOtherSides(due: [Heard, Clause | undefined], said: [Heard, Clause | undefined]): boolean {
  const [one, other] = [due, said].map(([heard, clause]) => clause && sidesIn(heard).get(clause));
  return one !== undefined && other !== undefined && one !== other;
}

/** Words such as "I rolled" tell of a side only in a turn that shows as many values for each. */
function sidesIn(heard: Heard): ReadonlyMap<Clause, string | undefined> {
  let sides = known.get(heard);
  if (sides === undefined) {
    const all = heard.clauses.flatMap((clause) => (clause.values[0] ? [[clause, sideOf(clause.text)] as const] : []));
    const hasMatch = ([clause, side]: (typeof all)[number]): boolean =>
      all.some(([other, its]) => its !== undefined && its !== side && other.values.length === clause.values.length);
    sides = new Map(all.filter(hasMatch));
    known.set(heard, sides);
  }
  return sides;
}
