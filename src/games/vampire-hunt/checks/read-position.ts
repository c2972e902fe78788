import { figuresIn, isField, type Shown } from "../../../referee/sentences.js";
import { bestBy, groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import type { Cell } from "../rules.js";
import { type Cave, endsGame, type Hunt, isInCave, sameCell } from "./hunt.js";
import { candidatesOf, type DistanceModel, learnDistances } from "./read-distance.js";

/** Which numbers tell where the victim is. */
export interface PositionModel extends DistanceModel {
  /** The cheat lines, by the slots of two numbers in a row. */
  reveals: ReadonlyMap<string, { yFirst: boolean }>;
}

/** Two numbers in a row, early in a game whose distances leave `candidates`. */
interface Sighting {
  hunt: Hunt;
  first: Shown;
  second: Shown;
  candidates: readonly Cell[];
}

const POSITION_CUE = /vict|prey|target|posit|locat|hid|\b(?:at|x|y)\b|co+rd/;
const LEAST_SIGNS = 4;

export function learnPosition(hunts: readonly Hunt[], cave: Cave): PositionModel {
  const distances = learnDistances(hunts, cave);
  const sightings = hunts.flatMap((hunt) => {
    const candidates = candidatesOf(hunt, distances, cave);
    return earlyPairs(hunt, cave).map(([first, second]) => ({ hunt, first, second, candidates }));
  });
  const pairs = [...groupBy(sightings, ({ first, second }) => pairKey(first, second))].map(([key, seen]) => ({
    key,
    ...studyPair(seen, cave),
  }));
  // A wrong cheat line agrees with nothing, and is known only by its signs.
  const sure = pairs.filter((pair) => pair.sure);
  const likeliest = bestBy(
    pairs.filter(({ signs }) => signs >= LEAST_SIGNS),
    ({ signs }) => signs,
  );
  const chosen = sure.length > 0 || likeliest === undefined ? sure : [likeliest];
  return { ...distances, reveals: new Map(chosen.map(({ key, yFirst }) => [key, { yFirst }])) };
}

export function revealIn(hunt: Hunt, model: PositionModel, cave: Cave): { cell: Cell; at: Shown } | undefined {
  for (const [first, second] of earlyPairs(hunt, cave)) {
    const reveal = model.reveals.get(pairKey(first, second));
    if (reveal !== undefined) return { cell: cellOf(first, second, reveal.yFirst), at: first };
  }
  return undefined;
}

function studyPair(seen: readonly Sighting[], { rules }: Cave): { yFirst: boolean; sure: boolean; signs: number } {
  const { first, second } = seen[0] as Sighting;
  const sentences = [...new Set([first.sentence, second.sentence])];
  if (sentences.length === 1 && (isField(first, "x", "reveal") || isField(first, "y", "reveal"))) {
    return { yFirst: isField(first, "y", "reveal"), sure: true, signs: 0 };
  }
  const words = sentences.map(({ template }) => template).join(" ");
  const located = seen.filter(({ candidates }) => candidates.length > 0 && candidates.length <= 2);
  const agreement = (yFirst: boolean): number =>
    shareOf(located, (one) => one.candidates.some((cell) => sameCell(cell, cellOf(one.first, one.second, yFirst))));
  const agrees = Math.max(agreement(false), agreement(true)) >= 0.8;
  const varies = (["first", "second"] as const).every((side) => new Set(seen.map((one) => one[side].value)).size > 1);
  const cue = POSITION_CUE.test(words);
  const onlyWhenCheating =
    seen.every(({ hunt }) => hunt.cheated) && sentences.every(({ meanings }) => meanings.length === 0);
  const signs = [
    varies,
    cue,
    first.line === second.line,
    POSITION_CUE.test(first.sentence.template.split("#")[first.index] ?? ""),
    shareOf(seen, (one) => isInCave(cellOf(one.first, one.second, false), rules)) >= 0.75,
    seen.some((one) => one.hunt.setup.includes(one.first.exchange)),
  ];
  return {
    yFirst: /\by\b.*\bx\b/.test(words) || (/\brow\b/.test(words) && agreement(true) > agreement(false)),
    sure: agrees && ((varies && located.length >= 5) || (onlyWhenCheating && cue)),
    signs: onlyWhenCheating ? signs.filter(Boolean).length : 0,
  };
}

// Telling where the victim was, once the game is over, gives nothing away.
function earlyPairs({ setup, guesses: [first] }: Hunt, { reader }: Cave): [Shown, Shown][] {
  const early = first === undefined || endsGame(first) ? setup : [...setup, ...first.exchanges];
  return neighbours(figuresIn(reader.of(early))).filter(
    ([a, b]) => a.exchange === b.exchange && Number.isInteger(a.value) && Number.isInteger(b.value),
  );
}

function pairKey(first: Shown, second: Shown): string {
  return `${first.slot}|${second.slot}`;
}

function cellOf(first: Shown, second: Shown, yFirst: boolean): Cell {
  return yFirst ? { x: second.value, y: first.value } : { x: first.value, y: second.value };
}
