import { bestBy, commonest, countBy, groupBy } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { textOf, upTo } from "../recording.js";
import type { Standard } from "../standard.js";
import type { Table } from "../table.js";
import type { Coupling, Link, Source } from "./coupling.js";
import { type Deck, dealsOf, type TimedDraw, timedDraws } from "./decks.js";
import { findDecks, type Replayer, shufflesOften } from "./find-decks.js";
import { constantSize, type Stream } from "./streams.js";

/** A student may shuffle rock, paper and scissors, and take the first. */
const LEAST_SHUFFLED = 3;
const IDLE_TRIALS = 24;

/** The program's sources of luck, from games that it played with luck of its own. */
export async function findSources(table: Table, games: readonly Played[]): Promise<Source[]> {
  const sample = withShuffleSizes(games, table.standard.streams);
  const replay: Replayer = async (index, luck, last) => {
    const { game } = games[index] as Played;
    return textOf(await table.try(upTo(game, last), { coupling: new Map() }, { opening: luck }, game));
  };
  const found = await findDecks(sample, replay, LEAST_SHUFFLED);
  const decks = found.filter((deck) => !areSolutionsDice(deck, sample.flat(), table.standard.streams));
  const ofDecks = decks.map((deck): Source => {
    const deals = sample.flatMap((draws) => dealsOf(deck, draws));
    const isOften = shufflesOften(deck, sample);
    const sizes = deals.map(({ size }) => size);
    const faces = isOften ? Math.max(...sizes) : constantSize(sizes.map((size) => ({ faces: size })));
    return {
      sites: deck.sites,
      place: deals[0]?.draws[0]?.place ?? "",
      faces,
      isBlind: false,
      deck,
      shufflesOften: isOften,
    };
  });
  const dice = diceAmong(
    games.flatMap(({ turns }) => timedDraws(turns)),
    ofDecks,
  );
  for (const source of dice) source.isIdle = await isIdle(source, dice, sample, replay);
  return [...ofDecks, ...dice];
}

/** True for a roll that changes nothing, as when a die is rolled as it is made and again before it is read. */
async function isIdle(
  source: Source,
  dice: readonly Source[],
  sample: readonly TimedDraw[][],
  replay: Replayer,
): Promise<boolean> {
  const isOwn = ({ site }: TimedDraw): boolean => source.sites.includes(site);
  const isTwin = (one: Source): boolean => one !== source && one.place === source.place;
  if (!dice.some(isTwin)) return false;
  const games = [...sample.entries()].filter(([, draws]) => draws.some(isOwn));
  for (const [index, draws] of games.slice(0, IDLE_TRIALS)) {
    const playWith = (turn: number): Promise<string> => {
      const luck = [...groupBy(draws, ({ site }) => site)].map(([site, own]) => ({
        sites: [site],
        fractions: own.map((draw) => (isOwn(draw) ? (draw.fraction + turn) % 1 : draw.fraction)),
      }));
      return replay(index, luck, Number.POSITIVE_INFINITY);
    };
    if ((await playWith(0)) !== (await playWith(0.5))) return false;
  }
  return games.length >= IDLE_TRIALS;
}

/** One helper that rolls dice of 5, 4 and 3 faces for three callers draws just as a deck of five does. */
function areSolutionsDice({ sites }: Deck, draws: readonly TimedDraw[], streams: readonly Stream[]): boolean {
  const sizes = sites.map((own) => constantSize(draws.filter(({ site }) => site === own)));
  const isDie = (size: number): boolean => size > 0 && streams.some(({ deck, faces }) => !deck && faces === size);
  return new Set(sizes).size > 1 && sizes.every(isDie);
}

/** Each game's draws. Those that hide their size, and come once for each item of the solution's deck, get a shuffle's. */
function withShuffleSizes(games: readonly Played[], streams: readonly Stream[]): TimedDraw[][] {
  const sample = games.map(({ turns }) => timedDraws(turns));
  const runs = sample.flatMap((draws) => [
    ...groupBy(
      draws.filter(({ faces }) => faces === 0),
      ({ site, turn }) => `${site} ${turn}`,
    ).values(),
  ]);
  for (const own of groupBy(runs, ([{ site }]) => site).values()) {
    const stream = streams.find(
      ({ deck, faces }) => deck !== undefined && own.every(({ length }) => length === faces || length === faces - 1),
    );
    if (stream === undefined) continue;
    for (const run of own) for (const [at, draw] of run.entries()) draw.faces = stream.faces - at;
  }
  return sample;
}

/** A source for each site of `draws` that is not one of `known`. */
export function diceAmong(draws: readonly TimedDraw[], known: readonly Source[]): Source[] {
  const fresh = draws.filter(({ site }) => !known.some(({ sites }) => sites.includes(site)));
  return [...groupBy(fresh, ({ site }) => site)].map(([site, own]) => ({
    sites: [site],
    place: own[0].place,
    faces: constantSize(own),
    isBlind: own.every(({ faces }) => faces === 0),
  }));
}

/** The likeliest link: to the same kind of luck, with as nearly the same number of faces as there is. */
export function firstLink(source: Source, streams: readonly Stream[], known: Coupling): Link | undefined {
  if (source.isIdle) return undefined;
  const sibling = [...known].find(
    ([{ place, faces }, link]) => link && place === source.place && faces === source.faces,
  );
  if (sibling !== undefined) return sibling[1];
  const stream = bestBy(streams, (one) => fitOf(source, one));
  if (stream === undefined) return undefined;
  const isDrawnAsNeeded = stream.deck !== undefined && (source.deck?.surplus === undefined || source.shufflesOften);
  return { stream, map: { by: "scale" }, timing: isDrawnAsNeeded ? "turn" : "queue", extraFaces: 0 };
}

/**
 * Draws that hide their sizes get the dice that no other draw stands for, in order, if there is one for each. In one
 * queue of unlike dice, no single draw could be tried another way without putting the rest out of step.
 */
export function linksInOrder(sources: readonly Source[], { streams, exploration }: Standard): Map<Source, Link> {
  const sites = new Set(exploration.games.flatMap(({ turns }) => timedDraws(turns).map(({ site }) => site)));
  const dice = [...sites].flatMap((site) => streams.find(({ id, faces }) => id === site && faces > 0) ?? []);
  const left = dice.filter(({ faces }) => !sources.some((source) => source.faces === faces));
  const blind = sources.filter(({ isBlind, isIdle }) => isBlind && !isIdle);
  const areUnlike = dice.length === sites.size && dice.some(({ faces }) => faces !== dice[0]?.faces);
  if (!areUnlike || blind.length !== left.length) return new Map();
  return new Map(
    left.map((stream, at) => [blind[at] as Source, { stream, map: { by: "scale" }, timing: "queue", extraFaces: 0 }]),
  );
}

/** Size counts most, then being a deck or dice alike, and dice that are read as one number come last. */
function fitOf(source: Source, stream: Stream): number {
  const isSameKind = (stream.deck === undefined) === (source.deck === undefined);
  const isJoined = stream.sites.length === 0;
  if (isJoined && source.faces > 0 && Math.abs(source.faces - stream.faces) > 1) return 0;
  return fitOfSize(source, stream) + Number(isSameKind) - Number(isJoined) / 2;
}

function fitOfSize(source: Source, { id, faces, deck, sites }: Stream): number {
  // A draw that hides its size may stand for dice of any size, so it takes the stream with the most sites.
  if (source.isBlind) return deck !== undefined || id.startsWith("size") ? 0 : sites.length;
  if (faces === source.faces) return 10;
  if (faces === 0 || source.faces === 0) return 1;
  const fit = (5 * Math.min(faces, source.faces)) / Math.max(faces, source.faces);
  // A chance in a hundred stands for one in four rather than for dice of all sizes together.
  return source.faces % faces === 0 ? Math.max(fit, 1 + fit / 5) : fit;
}

/** How many more faces the source's draws usually have than the stream's in the same turn, where both vary. */
export function usualExtraFaces(source: Source, stream: Stream, games: readonly Played[]): number {
  const gaps = games.flatMap(({ game, turns }) => {
    const [own] = timedDraws(turns).filter(({ site }) => source.sites.includes(site));
    const pick = stream.runsIn(game)[0]?.picks[0];
    return own && pick && own.faces > 0 && pick.faces > 0 && !source.deck ? [own.faces - pick.faces] : [];
  });
  return commonest(countBy(gaps, (gap) => gap)) ?? 0;
}
