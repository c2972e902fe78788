import { groupBy, neighbours, shareOf } from "../../statistics/tally.js";
import { type Figure, type Said, sounds } from "./sentences.js";

/** One number in a sentence. Its `slot` names the same position in every sentence of that template. */
export interface Shown extends Said, Figure {
  slot: string;
  index: number;
}

/** Two numbers in a row, such as a point's. Its `slot` names both positions. */
export interface Pair extends Shown {
  second: Shown;
}

/** What a number must do in order to be read as one of a game's facts. */
export interface Fact<One extends Slot> {
  /** How like the fact a slot behaves. Words should only break ties. */
  score(slot: One): number;
  least: number;
  /** Whether a further slot tells the same fact as those `known`, of which the first has the score `best`. */
  agrees(slot: One, found: { score: number; best: number; known: One["seen"] }): boolean;
}

/** One slot, and how it behaved over all the games. */
export class Slot<Seen extends Shown = Shown> {
  readonly first: Seen;
  /** Its sightings, a game at a time. */
  readonly series: Seen[][];
  /** Each sighting with the next in its series. */
  readonly steps: [Seen, Seen][];
  readonly falls: number;
  readonly rises: number;

  constructor(
    readonly seen: readonly Seen[],
    seriesOf: (one: Seen) => unknown = ({ exchange }) => exchange.session,
  ) {
    this.first = seen[0] as Seen;
    this.series = [...groupBy(seen, seriesOf).values()];
    this.steps = this.series.flatMap(neighbours);
    this.falls = this.steps.filter(([a, b]) => b.value < a.value).length;
    this.rises = this.steps.filter(([a, b]) => b.value > a.value).length;
  }

  /** How many different values `of` takes. */
  variety(of: (one: Seen) => unknown = ({ value }) => value): number {
    return new Set(this.seen.map(of)).size;
  }

  share(test: (one: Seen) => boolean): number {
    return shareOf(this.seen, test);
  }

  sounds(cue: RegExp): boolean {
    return sounds(this.first, cue);
  }
}

export function slotsOf<Seen extends Shown>(seen: readonly Seen[], seriesOf?: (one: Seen) => unknown): Slot<Seen>[] {
  return [...groupBy(seen, ({ slot }) => slot).values()].map((same) => new Slot(same, seriesOf));
}

/** The slots that tell `fact`, by name and best first. A program may have a sentence for near and another for far. */
export function learnSlots<One extends Slot>(slots: readonly One[], fact: Fact<One>): Map<string, One> {
  const [best, ...others] = slots
    .map((slot) => ({ slot, score: fact.score(slot) }))
    .sort((a, b) => b.score - a.score || b.slot.seen.length - a.slot.seen.length);
  if (best === undefined || best.score < fact.least) return new Map();
  const kept = [best.slot];
  for (const { slot, score } of others) {
    if (fact.agrees(slot, { score, best: best.score, known: kept.flatMap(({ seen }) => seen) })) kept.push(slot);
  }
  return new Map(kept.map((slot) => [slot.first.slot, slot]));
}

export function figuresIn(said: readonly Said[]): Shown[] {
  const shown: Shown[] = [];
  for (const { exchange, line, sentence } of said) {
    sentence.figures.forEach(({ value, decimals }, index) => {
      shown.push({ exchange, line, sentence, value, decimals, index, slot: `${index}:${sentence.template}` });
    });
  }
  return shown;
}

export function pairsIn(said: readonly Said[]): Pair[] {
  return neighbours(figuresIn(said)).map(([first, second]) => ({
    ...first,
    slot: `${first.slot}|${second.slot}`,
    second,
  }));
}

/** True when `shown` fills `placeholder` in the handout's message `id`. */
export function isField({ sentence, index }: Shown, placeholder: string, id: string): boolean {
  return sentence.fields[placeholder] === index && sentence.meanings.includes(id);
}
