import type { Fault } from "../../referee/ledger.js";
import type { Played } from "../follow.js";
import type { Table } from "../table.js";
import type { Source } from "./coupling.js";
import { faceOf, timedDraws } from "./decks.js";
import { type Label, lowestOf } from "./labels.js";
import { type Ends, wrongRange } from "./range-faults.js";

const LEAST_DRAWS_A_FACE = 3;

/**
 * A die that prints every roll as it falls, and is one off at an end of the solution's range, or has only one of its
 * ends. This needs no coupling, which is hard to find where nearly every game rolls a face that the die lacks.
 */
export function shownRangeFault({ standard }: Table, source: Source, free: readonly Played[]): Fault | undefined {
  const own = source.deck ? undefined : endsOf(source.labels);
  if (own === undefined) return undefined;
  const gapTo = (ends: Ends): number => Math.max(Math.abs(ends[0] - own[0]), Math.abs(ends[1] - own[1]));
  const ranges = standard.streams.flatMap(({ sweep, faces }) =>
    [sweep?.faces === faces ? endsOf(sweep.labels) : undefined].filter((ends) => ends !== undefined),
  );
  // `rand() % 10 + 5` is meant to end at 10.
  const isOverlong = ([low, high]: Ends): boolean => low === own[0] && high < own[1] && own[1] <= low + high;
  const due = ranges.find((ends) => gapTo(ends) === 1) ?? ranges.find(isOverlong);
  if (due === undefined || ranges.some((ends) => gapTo(ends) === 0)) return undefined;

  const rolls = free.flatMap(({ turns }) =>
    timedDraws(turns)
      .filter(({ site }) => source.sites.includes(site))
      .map((draw) => ({ face: faceOf(draw), clauses: standard.script.reader.read(turns[draw.turn]?.output ?? "") })),
  );
  const isShownFrom = (low: number): boolean =>
    rolls.every(({ face, clauses }) =>
      clauses.some(({ values }) => values.some(({ number }) => number === low + face)),
    );
  // Output that holds every small number, or only sums, would seem to show any range.
  const isPlain = own[0] === due[0] || !(isShownFrom(own[0] - 1) || isShownFrom(own[0] + 1));
  return rolls.length >= LEAST_DRAWS_A_FACE * source.faces && isShownFrom(own[0]) && isPlain
    ? wrongRange(own, due)
    : undefined;
}

function endsOf(labels: readonly Label[] = []): Ends | undefined {
  const low = lowestOf(labels);
  return low === undefined || labels.length < 3 ? undefined : [low, low + labels.length - 1];
}
