import { BLANK, type Clause } from "../../referee/read/clauses.js";
import { type Side, sideOf } from "../../referee/read/sense.js";
import { countBy } from "../../statistics/tally.js";
import type { Heard } from "./hearing.js";

/** One value of a turn: its clause, and its place there. */
type Spot = [Heard, Clause | undefined, number];

const known = new WeakMap<Heard, ReadonlyMap<Clause, readonly (Side | undefined)[]>>();

/**
 * True where `due` is one side's value and `said` the other's. With the two sides' dice swapped, their lines would
 * pair up neatly the wrong way round.
 */
export function areOtherSides(due: Spot, said: Spot): boolean {
  const one = sideAt(due);
  return one !== undefined && (sideAt(said) ?? one) !== one;
}

function sideAt([heard, clause, index]: Spot): Side | undefined {
  return clause && sidesIn(heard).get(clause)?.[index];
}

/** Words such as "I rolled" tell of a side only in a turn that shows as many values for each. */
function sidesIn(heard: Heard): ReadonlyMap<Clause, readonly (Side | undefined)[]> {
  let sides = known.get(heard);
  if (sides === undefined) {
    const all = heard.clauses.flatMap((clause) => (clause.values[0] ? [[clause, sidesOf(clause)] as const] : []));
    const shares = all.flatMap(([, own]) => [...countBy(own, (side) => side)].filter(([side]) => side !== undefined));
    const hasMatch = ([, own]: (typeof all)[number]): boolean =>
      [...countBy(own, (side) => side)].every(([side, count]) =>
        shares.some(([other, times]) => other !== side && times === count),
      );
    sides = new Map(all.filter(hasMatch));
    known.set(heard, sides);
  }
  return sides;
}

/** In "You have 5 and the dealer 3", each value goes with the side that was last named. */
function sidesOf({ text, form, values }: Clause): (Side | undefined)[] {
  const whole = sideOf(text);
  const named = whole === undefined ? form.split(BLANK).map(sideOf) : [whole];
  const isLabelled = named[0] !== undefined && (whole !== undefined || named.at(-1) === undefined);
  return values.map((_, index) => (isLabelled ? named.slice(0, index + 1).findLast(Boolean) : undefined));
}
