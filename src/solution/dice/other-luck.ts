import type { Luck } from "../../referee/program.js";
import { groupBy, range } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import type { Coupling } from "./coupling.js";
import { middleOf, type TimedDraw } from "./decks.js";

/** Other luck for one turn of a game. */
export interface Variant {
  turn: number;
  /** Says which draws were changed, and to what. */
  name: string;
  luck(): Luck;
}

/** A draw with its place among its turn's. */
type Indexed = TimedDraw & { at: number };
type Change = readonly (readonly [Indexed, number])[];

const MOST_COMBINATIONS = 130;
/** So few items have few enough orders to try them all. */
const SMALL_DECK = 5;
const BLIND_FACES = 24;
const DRAWS_IN_A_TURN = 8;
const EARLIER_DRAWS = 3;

/** Lists the ways in which a program's draws could have come out otherwise. */
export class OtherLuck {
  /** By site and size: the fewest draws that a turn has had, if it had any. More are a loop that draws again. */
  private readonly least = new Map<string, number>();

  constructor(
    private readonly coupling: Coupling,
    games: readonly Played[],
  ) {
    for (const { draws } of games.flatMap(({ turns }) => turns))
      for (const [key, { length }] of groupBy(draws, keyOf))
        this.least.set(key, Math.min(length, this.least.get(key) ?? length));
  }

  /** The latest draws up to turn `last` in every combination, if those are few, and then recent draws one at a time. */
  variantsOf(played: Played, last: number): { variants: Variant[]; isThorough: boolean } {
    const ofDecks = [...this.coupling.keys()].flatMap(({ deck, faces }) =>
      faces > 0 && faces <= SMALL_DECK ? [] : (deck?.sites ?? []),
    );
    const all = played.turns
      .slice(0, last + 1)
      .flatMap(({ draws }, turn) => draws.map((draw, at): Indexed => ({ ...draw, turn, at })));
    const dice = all.filter(({ site, faces }) => faces !== 1 && !ofDecks.includes(site));
    const latest = dice.filter(({ turn }) => turn === dice.at(-1)?.turn);
    const round = [...groupBy(latest, keyOf)].flatMap(([key, own]) => own.slice(0, this.least.get(key) ?? 1));
    const together = round.length > 1 || latest.length > 3 ? round : latest;
    const isSmall =
      together.reduce((product, draw) => product * this.sizeOf(draw), 1) <=
      (together.length > 1 ? MOST_COMBINATIONS : 2 * MOST_COMBINATIONS);
    const combined =
      isSmall && together.length > 0
        ? together.reduce<Change[]>(
            (some, draw) => some.flatMap((one) => this.facesOf(draw).map((other) => [...one, ...other])),
            [[]],
          )
        : [];
    const earlier = dice.filter((draw) => !latest.includes(draw));
    const singles = [...latest.slice(0, DRAWS_IN_A_TURN), ...earlier.slice(-EARLIER_DRAWS).reverse()]
      .filter((draw) => !isSmall || together.length > 1 || draw !== together[0])
      .flatMap((draw) => this.facesOf(draw));
    const isThorough =
      isSmall &&
      latest.length <= (round.length > groupBy(round, keyOf).size ? round.length : DRAWS_IN_A_TURN) &&
      !all.some(({ site }) => ofDecks.includes(site)) &&
      together.every((draw) => draw.faces > 0 || this.blindFaces(draw) !== undefined);
    return { variants: [...combined, ...singles].map((change) => this.variantOf(all, change)), isThorough };
  }

  private variantOf(all: readonly Indexed[], change: Change): Variant {
    const turn = change[0]?.[0].turn ?? 0;
    const luck = (): Luck => {
      const changed = new Map(change);
      const draws = all.filter((draw) => draw.turn === turn);
      return [...groupBy(draws, ({ site }) => site)].map(([site, own]) => ({
        sites: [site],
        fractions: own.map((draw) => changed.get(draw) ?? draw.fraction),
        faces: this.blindFaces(own[0]),
      }));
    };
    return { turn, name: change.map(([{ site }, fraction]) => `${site} ${fraction}`).join(), luck };
  }

  private facesOf(draw: Indexed): Change[] {
    const size = this.sizeOf(draw);
    return size > 2 * MOST_COMBINATIONS ? [] : range(0, size - 1).map((face) => [[draw, middleOf(face, size)]]);
  }

  private sizeOf(draw: TimedDraw): number {
    return draw.faces || (this.blindFaces(draw) ?? BLIND_FACES);
  }

  private blindFaces({ site, faces }: TimedDraw): number | undefined {
    const link = [...this.coupling].find(([{ sites }]) => sites.includes(site))?.[1];
    return faces === 0 && link?.stream.faces ? link.stream.faces + link.extraFaces : undefined;
  }
}

export function keyOf({ site, faces }: { site: string; faces: number }): string {
  return `${site} ${faces}`;
}
