import { groupBy, range } from "../../statistics/tally.js";
import type { RecordedGame } from "../recording.js";
import { type Deck, faceOf, middleOf, type TimedDraw, timedDraws } from "./decks.js";
import { constantSize, type LabelledSweep, type Pick, type Run, type Stream, type StreamPart } from "./streams.js";

const MOST_JOINED = 4;
const MOST_SIZES = 5;

/** The solution's draws that belong to no deck, and the ways to read them as streams. */
export class Dice {
  private readonly known = new WeakMap<RecordedGame, TimedDraw[]>();
  private readonly all: readonly TimedDraw[];
  private readonly sizeBySite: ReadonlyMap<string, number>;

  constructor(
    private readonly games: readonly RecordedGame[],
    private readonly decks: readonly Deck[],
    private readonly sweeps: readonly LabelledSweep[],
  ) {
    this.all = games.flatMap((game) => this.in(game));
    this.sizeBySite = new Map(
      [...groupBy(this.all, ({ site }) => site)].map(([site, own]) => [site, constantSize(own)]),
    );
  }

  /** One call may draw a row of 4 in this game and a column of 2 in the next, where a student has a call for each. */
  bySize(): StreamPart[] {
    const sizes = [...groupBy(this.all, ({ faces }) => faces)];
    return (sizes.length <= MOST_SIZES ? sizes : []).flatMap(([faces, own]) => {
      const sites = sitesOf(own);
      if (faces === 0 || sites.every((site) => this.sizeBySite.get(site) === faces)) return [];
      const sweep = this.sweeps.find((one) => sites.includes(one.site) && one.faces === faces);
      return { id: `size ${faces}`, sites, faces, sweep, runsIn: this.runsOf((draw) => draw.faces === faces) };
    });
  }

  /** The sites of one size, those of one call, each site alone, all together, and those that are always rolled together. */
  bySites(): StreamPart[] {
    const rolls = new Map([...this.sizeBySite].map(([site, size]) => [site, `${size} ${this.momentsOf(site)}`]));
    const groups = [
      ({ site }: TimedDraw) => this.sizeBySite.get(site),
      ({ place }: TimedDraw) => place,
      ({ site }: TimedDraw) => site,
      () => "",
      ({ site }: TimedDraw) => rolls.get(site),
    ].flatMap((keyOf) => [...groupBy<TimedDraw, unknown>(this.all, keyOf).values()]);
    return [...groupBy(groups, (own) => sitesOf(own).join())].map(([id, [own]]) => {
      const sites = sitesOf(own);
      const sweep = this.sweeps.find(({ site }) => sites.includes(site));
      return { id, sites, faces: constantSize(own), sweep, runsIn: this.runsOf(({ site }) => sites.includes(site)) };
    });
  }

  /** A loop may roll three dice where a student has a call for each. */
  byPlaceInTurn(): StreamPart[] {
    return [...this.sizeBySite].flatMap(([site, faces]) => {
      const turnsIn = (game: RecordedGame) => inTurns(this.in(game).filter((draw) => draw.site === site));
      const count = constantSize(this.games.flatMap(turnsIn).map(({ length }) => ({ faces: length })));
      const sweep = this.sweeps.find((one) => one.site === site);
      return range(0, count > 1 && count <= MOST_JOINED ? count - 1 : -1).map((at) => {
        const runsIn = (game: RecordedGame): Run[] =>
          turnsIn(game).map((own) => ({ turn: own[0].turn, picks: own.slice(at, at + 1).map(this.pickOf) }));
        return { id: `${site} draw ${at}`, sites: [site], faces, sweep, runsIn };
      });
    });
  }

  joined(): StreamPart[] {
    return range(2, MOST_JOINED).flatMap((count) => {
      const runsIn = (game: RecordedGame): Run[] => joinedRuns(this.in(game), count, this.pickOf);
      const faces = constantSize(this.games.flatMap(runsIn).flatMap(({ picks }) => picks));
      return faces === 0 ? [] : { id: `joined ${count}`, sites: [], faces, sweep: undefined, runsIn };
    });
  }

  /** A secret from 100 to 999 may be built digit by digit: all of its digits, the first alone, and the others. */
  digits(): StreamPart[] {
    return [...this.sizeBySite].flatMap(([site, size]) => {
      if (!/^(?:10|9)0{2,4}$/.test(String(size))) return [];
      const low = size % 9 === 0 ? size / 9 : 0;
      const digitsOf = (draw: TimedDraw): number[] =>
        [...String(low + faceOf(draw)).padStart(String(low + size - 1).length, "0")].map(Number);
      const part = (name: string, faces: number, itemsOf: (digits: number[]) => number[]): StreamPart => {
        // Of several in a turn, the last is the one that was kept.
        const runsIn = (game: RecordedGame): Run[] =>
          inTurns(this.in(game).filter((draw) => draw.site === site)).flatMap((own) =>
            itemsOf(digitsOf(own.at(-1) ?? own[0])).map((item) => ({
              turn: own[0].turn,
              picks: [{ site: "", fraction: middleOf(item, faces), faces, item }],
            })),
          );
        return { id: `${name} of ${site}`, sites: [], faces, sweep: undefined, isDigits: true, runsIn };
      };
      const all = part("digits", 10, (digits) => digits);
      const others = part("later digits", 10, (digits) => digits.slice(1));
      return low === 0 ? all : [all, others, part("first digit", 9, ([first = 1]) => [first - 1])];
    });
  }

  private in(game: RecordedGame): TimedDraw[] {
    const dice =
      this.known.get(game) ??
      timedDraws(game.turns).filter(({ site }) => !this.decks.some(({ sites }) => sites.includes(site)));
    this.known.set(game, dice);
    return dice;
  }

  private momentsOf(site: string): string {
    const turnsIn = (game: RecordedGame) => this.in(game).flatMap((draw) => (draw.site === site ? draw.turn : []));
    return this.games.map((game) => [...new Set(turnsIn(game))]).join(" ");
  }

  private runsOf(test: (draw: TimedDraw) => boolean): Stream["runsIn"] {
    return (game) =>
      this.in(game)
        .filter(test)
        .map((draw) => ({ turn: draw.turn, picks: [this.pickOf(draw)] }));
  }

  private readonly pickOf = (draw: TimedDraw): Pick => {
    const { site, place, fraction, faces } = draw;
    const sweep =
      this.sweeps.find((one) => one.site === site && one.faces === faces) ??
      this.sweeps.find((one) => one.place === place && one.faces === faces);
    return { site, fraction, faces, item: faceOf(draw), label: sweep?.labels[faceOf(draw)] };
  };
}

function sitesOf(draws: readonly TimedDraw[]): string[] {
  return [...new Set(draws.map(({ site }) => site))].sort();
}

function inTurns(draws: readonly TimedDraw[]): [TimedDraw, ...TimedDraw[]][] {
  return [...groupBy(draws, ({ turn }) => turn).values()];
}

function joinedRuns(draws: readonly TimedDraw[], count: number, pickOf: (draw: TimedDraw) => Pick): Run[] {
  return [...groupBy(draws, ({ turn }) => turn)].flatMap(([turn, own]) =>
    Array.from({ length: Math.floor(own.length / count) }, (_, at) => {
      const parts = own.slice(at * count, (at + 1) * count).map(pickOf);
      const faces = parts.reduce((product, part) => product * part.faces, 1);
      const item = parts.reduce((total, part) => total * part.faces + part.item, 0);
      const label = parts.flatMap((part) => part.label?.[0] ?? []);
      return { turn, picks: [{ site: "", fraction: middleOf(item, faces || 1), faces, item, label }] };
    }),
  );
}
