import { groupBy, range } from "../../statistics/tally.js";
import type { Exploration, Sweep } from "../exploration.js";
import type { RecordedGame } from "../recording.js";
import { type Deck, dealsOf, dealtBy, faceOf, middleOf, type TimedDraw, timedDraws } from "./decks.js";
import type { Label } from "./labels.js";

/** One piece of the solution's luck: a die's face, or a deck's next item. */
export interface Pick {
  site: string;
  fraction: number;
  /** 0 where it is a real number. */
  faces: number;
  item: number;
  label?: Label | undefined;
}

/** The picks that the solution made at one moment: one for a die, and the whole order for a deck. */
export interface Run {
  turn: number;
  picks: Pick[];
}

/** Some of the solution's luck, in order, as it can be fed to a student's dice. */
export interface Stream {
  id: string;
  sites: readonly string[];
  isDeck: boolean;
  /** 0 where that varies or is unknown. */
  faces: number;
  /** The first that bears on it, with what each of its faces shows. */
  sweep: LabelledSweep | undefined;
  runsIn(game: RecordedGame): Run[];
}

export type LabelledSweep = Sweep & { labels: readonly Label[] };

const MOST_JOINED = 4;
const MOST_SIZES = 5;

/** Each deck; dice by their size, by the call that draws them and by site; and several dice read as one number. */
export function streamsOf({ games, decks }: Exploration, sweeps: readonly LabelledSweep[]): Stream[] {
  const isDie = ({ site }: TimedDraw): boolean => !decks.some(({ sites }) => sites.includes(site));
  const diceIn = (game: RecordedGame): TimedDraw[] => timedDraws(game.turns).filter(isDie);
  const sweepOf = ({ site, place, faces }: TimedDraw): LabelledSweep | undefined =>
    sweeps.find((sweep) => sweep.site === site && sweep.faces === faces) ??
    sweeps.find((sweep) => sweep.place === place && sweep.faces === faces);
  const pickOf = (draw: TimedDraw): Pick => {
    const { site, fraction, faces } = draw;
    return { site, fraction, faces, item: faceOf(draw), label: sweepOf(draw)?.labels[faceOf(draw)] };
  };
  const all = games.flatMap(diceIn);
  const sizeBySite = new Map([...groupBy(all, ({ site }) => site)].map(([site, own]) => [site, constantSize(own)]));
  const groupings = [
    ({ site }: TimedDraw) => sizeBySite.get(site),
    ({ place }: TimedDraw) => place,
    ({ site }: TimedDraw) => site,
    () => "",
  ];
  const dice = new Map<string, Stream>();
  const bySize: Stream[] = [];
  for (const own of groupings.flatMap((keyOf) => [...groupBy<TimedDraw, unknown>(all, keyOf).values()])) {
    const sites = [...new Set(own.map(({ site }) => site))].sort();
    const runsIn = (game: RecordedGame): Run[] =>
      diceIn(game).flatMap((draw) => (sites.includes(draw.site) ? [{ turn: draw.turn, picks: [pickOf(draw)] }] : []));
    const sweep = sweeps.find(({ site }) => sites.includes(site));
    if (!dice.has(sites.join()))
      dice.set(sites.join(), { id: sites.join(), sites, isDeck: false, faces: constantSize(own), sweep, runsIn });
  }
  const sizes = [...groupBy(all, ({ faces }) => faces)];
  // One call may draw a row of 4 in this game and a column of 2 in the next, where a student has a call for each.
  for (const [faces, own] of sizes.length <= MOST_SIZES ? sizes : []) {
    const sites = [...new Set(own.map(({ site }) => site))].sort();
    if (faces === 0 || sites.every((site) => sizeBySite.get(site) === faces)) continue;
    const runsIn = (game: RecordedGame): Run[] =>
      diceIn(game).flatMap((draw) => (draw.faces === faces ? [{ turn: draw.turn, picks: [pickOf(draw)] }] : []));
    const sweep = sweeps.find((one) => sites.includes(one.site) && one.faces === faces);
    bySize.push({ id: `size ${faces}`, sites, isDeck: false, faces, sweep, runsIn });
  }
  // A loop may roll three dice where a student has a call for each.
  const byPlace = [...sizeBySite].flatMap(([site, faces]) => {
    const turnsIn = (game: RecordedGame) => [
      ...groupBy(
        diceIn(game).filter((draw) => draw.site === site),
        ({ turn }) => turn,
      ).values(),
    ];
    const count = constantSize(games.flatMap(turnsIn).map(({ length }) => ({ faces: length })));
    const sweep = sweeps.find((one) => one.site === site);
    return range(0, count > 1 && count <= MOST_JOINED ? count - 1 : -1).map((at): Stream => {
      const runsIn = (game: RecordedGame): Run[] =>
        turnsIn(game).map((own) => ({ turn: own[0].turn, picks: own.slice(at, at + 1).map(pickOf) }));
      return { id: `${site} draw ${at}`, sites: [site], isDeck: false, faces, sweep, runsIn };
    });
  });
  const joined = Array.from({ length: MOST_JOINED - 1 }, (_, at): Stream[] => {
    const runsIn = (game: RecordedGame): Run[] => joinedRuns(diceIn(game), at + 2, pickOf);
    const faces = constantSize(games.flatMap(runsIn).flatMap(({ picks }) => picks));
    return faces === 0 ? [] : [{ id: `joined ${at + 2}`, sites: [], isDeck: false, faces, sweep: undefined, runsIn }];
  });
  return [
    ...decks.map((deck) => deckStream(deck, games, sweeps)),
    ...bySize,
    ...dice.values(),
    ...byPlace,
    ...joined.flat(),
  ];
}

function deckStream(deck: Deck, games: readonly RecordedGame[], sweeps: readonly LabelledSweep[]): Stream {
  const site = deck.sites[0] as string;
  const sweep = sweeps.find((one) => one.site === site);
  const dealsIn = (game: RecordedGame) => dealsOf(deck, timedDraws(game.turns));
  const faces = constantSize(games.flatMap(dealsIn).map(({ size }) => ({ faces: size })));
  const runsIn = (game: RecordedGame): Run[] =>
    dealsIn(game).map((deal) => ({
      turn: deal.turn,
      picks: dealtBy(deck, deal).map((item) => ({
        site,
        fraction: middleOf(item, deal.size),
        faces: deal.size,
        item,
        label: faces > 0 ? sweep?.labels[item] : undefined,
      })),
    }));
  return { id: `deck ${site}`, sites: deck.sites, isDeck: true, faces, sweep, runsIn };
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

export function constantSize(draws: readonly { faces: number }[]): number {
  const faces = draws[0]?.faces ?? 0;
  return draws.every((draw) => draw.faces === faces) ? faces : 0;
}
