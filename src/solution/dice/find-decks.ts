import { distance } from "fastest-levenshtein";
import { SeededDice, STREAM } from "../../engine/dice.js";
import type { Luck } from "../../referee/program.js";
import { bestBy, countBy, groupBy, neighbours, range, shareOf } from "../../statistics/tally.js";
import {
  type Deal,
  type Deck,
  dealsOf,
  dealtBy,
  drawsForAll,
  fractionsFor,
  hasEqualDraws,
  swap,
  type TimedDraw,
  waysToDeal,
} from "./decks.js";

/** Plays game `index` of a sample again with other luck, and gives all that was printed up to turn `last`. */
export type Replayer = (index: number, luck: Luck, last: number) => Promise<string>;

const TRIALS = 12;
/** What it costs a method that the cards meant for the bottom of the deck change the game. */
const WRONG_END = 100;
const MAX_DECKS = 4;
const LEAST_PILE = 10;
const TURNS_WATCHED = 8;
const MOST_LINES = 200;
const WORDS_OF_A_CARD = 2;
/** A deck of no more items than this may be shown whole. */
const SMALL = 20;
/** Draws among fewer are more often dice. */
export const LEAST_ITEMS = 4;

/** The shuffles among a program's draws. Their sizes suggest a few methods, and trials tell which it uses. */
export async function findDecks(
  sample: readonly TimedDraw[][],
  replay: Replayer,
  least = LEAST_ITEMS,
): Promise<Deck[]> {
  const decks: Deck[] = [];
  const chains = chainsIn(sample);
  for (const sites of [...chains, ...siteGroups(sample)]) {
    if (decks.length === MAX_DECKS || decks.some((deck) => deck.sites.some((site) => sites.includes(site)))) continue;
    const candidates = candidatesFor(sites, sample, least).filter(
      ({ method }) => method === "pairs" || chains.includes(sites) || isOneCall(sites, sample),
    );
    const possible: Deck[] = [];
    for (const one of candidates)
      if (!hasEqualDraws(one) || (await keepsOrder(one, sample, replay))) possible.push(one);
    const deck = possible.length === 0 ? undefined : await byTrial(possible, sample, replay);
    if (deck !== undefined) decks.push(deck);
  }
  return decks;
}

/** Calls that take cards from one pile, each finding one fewer than the last. A small pile could be dice. */
function chainsIn(sample: readonly TimedDraw[][]): string[][] {
  const steps = sample.flatMap((draws) => neighbours(draws)).filter(([one, other]) => one.place !== other.place);
  const links = [...groupBy(steps, ([one, other]) => `${one.site} ${other.site}`).values()].filter(
    (own) => shareOf(own, ([one, other]) => other.faces === one.faces - 1 && one.faces >= LEAST_PILE) > 0.5,
  );
  let chains: string[][] = [];
  for (const [[one, other]] of links) {
    const joined = chains.filter((sites) => sites.includes(one.site) || sites.includes(other.site));
    chains = [
      ...chains.filter((sites) => !joined.includes(sites)),
      [...new Set([...joined.flat(), one.site, other.site])],
    ];
  }
  return chains;
}

/** Two sites that take turns, the sites of one call, and each site alone. */
function siteGroups(sample: readonly TimedDraw[][]): string[][] {
  const draws = sample.flat();
  const steps = countBy(neighbours(draws), ([one, other]) => `${one.site} ${other.site}`);
  const pairs = [...steps.keys()]
    .map((step) => step.split(" "))
    .filter(([one, other]) => one !== other && (steps.get(`${other} ${one}`) ?? 0) > 4 * sample.length);
  const places = [...groupBy(draws, ({ place }) => place).values()].map((own) => [
    ...new Set(own.map(({ site }) => site)),
  ]);
  return [
    ...pairs,
    ...places,
    ...places.filter(({ length }) => length > 1).flatMap((sites) => sites.map((site) => [site])),
  ];
}

function isOneCall(sites: readonly string[], sample: readonly TimedDraw[][]): boolean {
  return new Set(sample.flat().flatMap(({ site, place }) => (sites.includes(site) ? [place] : []))).size === 1;
}

function candidatesFor(sites: readonly string[], sample: readonly TimedDraw[][], least: number): Deck[] {
  for (const method of ["down", "grow", sites.length === 2 ? "pairs" : "each-up"] as const) {
    const deals = sample.flatMap((draws) => dealsOf({ sites, method }, draws));
    const count = deals.reduce((total, { draws }) => total + draws.length, 0);
    const surpluses = new Set(deals.map(({ size, draws }) => draws.length - size));
    const [surplus = 0] = surpluses;
    const isWhole = surpluses.size === 1 && drawsForAll(surplus);
    const starts = deals.map(({ size }) => size);
    const fits =
      method === "down"
        ? count >= 1.5 * deals.length && (isWhole || Math.min(...starts) >= Math.max(...starts) / 2)
        : isWhole;
    const isAtOnce = isWhole && sites.length === 1 && deals.every(({ turn, draws }) => draws.at(-1)?.turn === turn);
    const isLarge = Math.max(...starts) >= (isAtOnce && !hasEqualDraws({ method }) ? least : LEAST_ITEMS);
    if (!fits || Math.min(...starts) < 2 || !isLarge || (method === "pairs" && !deals.every(takesTurns))) continue;
    return waysToDeal({ sites, method, surplus: surpluses.size === 1 ? surplus : undefined });
  }
  return [];
}

function takesTurns({ draws }: Deal): boolean {
  return neighbours(draws).every(([one, other]) => one.site !== other.site);
}

/** Many lists of swaps give one order, and so one game. As dice, they would give different games. */
async function keepsOrder(deck: Deck, sample: readonly TimedDraw[][], replay: Replayer): Promise<boolean> {
  const games = new Set<string>();
  for (const { index, ...deal } of firstDeals(deck, sample).slice(0, TRIALS / 2)) {
    const play = (fractions: number[]): Promise<string> =>
      replay(index, [{ sites: deck.sites, fractions }], deal.turn + TURNS_WATCHED);
    const own = await play(deal.draws.map(({ fraction }) => fraction));
    if ((await play(fractionsFor(deck, dealtBy(deck, deal)))) !== own) return false;
    games.add(own);
  }
  return games.size > 1;
}

/** True for a large deck that is shuffled again before it is used up: several times over, or before each card. */
export function shufflesOften(deck: Deck, sample: readonly TimedDraw[][]): boolean {
  const isAgain = ([one, next]: [Deal, Deal]): boolean =>
    one.size > SMALL && (next.size === one.size ? next.turn === one.turn : next.size === one.size - 1);
  return deck.surplus !== undefined && sample.some((draws) => neighbours(dealsOf(deck, draws)).some(isAgain));
}

/** The first deal of each game, and the `last` turn to watch it for: later deals would only blur what it does. */
function firstDeals(deck: Deck, sample: readonly TimedDraw[][]): (Deal & { index: number; last: number })[] {
  return sample.flatMap((draws, index) => {
    const [deal, ...later] = dealsOf(deck, draws);
    if (deal === undefined) return [];
    const next = later.find(({ turn }) => turn > deal.turn)?.turn ?? Number.POSITIVE_INFINITY;
    return { ...deal, index, last: Math.min(next, deal.turn + TURNS_WATCHED) };
  });
}

/** Under the right method, only the top of the deck matters, and two cards that change places are still the same two. */
async function byTrial(
  candidates: Deck[],
  sample: readonly TimedDraw[][],
  replay: Replayer,
): Promise<Deck | undefined> {
  const [first] = candidates as [Deck];
  const isDrawnAsNeeded = first.surplus === undefined;
  const deals = firstDeals(first, sample);
  const isOften = shufflesOften(first, sample);
  // The more cards a game deals, the more it tells.
  const games = isDrawnAsNeeded
    ? deals.sort((a, b) => b.draws.length - a.draws.length).slice(0, Math.ceil(deals.length / 3))
    : deals;
  const disturbances = new Map<Deck, number>();
  for (const deck of candidates) {
    const dice = new SeededDice(0, 0, STREAM.grader);
    let total = 0;
    for (const trial of range(0, TRIALS - 1)) {
      const { index, size, last, draws } = games[trial % games.length] as (typeof games)[number];
      const play = (order: number[]): Promise<string> =>
        replay(index, [{ sites: first.sites, fractions: fractionsFor(deck, order, isOften) }], last);
      const order = shuffled(range(0, size - 1), dice);
      const plain = await play(order);
      const half = Math.min(Math.ceil(size / 2), Math.max(1, size - 2));
      const otherRest = [...order.slice(0, half), ...shuffled(order.slice(half), dice)];
      total += costOfRest(plain, await play(otherRest));
      const seen = isDrawnAsNeeded ? Math.min(size, draws.length) : size;
      for (const place of size > SMALL ? [1, 2] : range(1, Math.min(seen - 1, 5))) {
        const changed = [...order];
        swap(changed, 0, place);
        total += gapBetween(plain, await play(changed), size);
      }
    }
    disturbances.set(deck, total);
  }
  return bestBy(disturbances, ([, total]) => -total)?.[0];
}

/** A deck that is shuffled again as it lies lets its bottom change later deals, so an early change costs more. */
function costOfRest(plain: string, changed: string): number {
  if (plain === changed) return 0;
  const same = plain.split("").findIndex((letter, at) => letter !== changed[at]);
  return WRONG_END * (same === -1 ? 1 : 2 - same / plain.length);
}

function shuffled(items: number[], dice: SeededDice): number[] {
  for (let at = items.length - 1; at > 0; at--) swap(items, at, dice.roll("place", 0, at));
  return items;
}

/**
 * Where two games first differ, each shows a card that the other should show later, all on one line. Measures how far
 * it does not. A small deck may be the letters of one word, so there letters count too.
 */
function gapBetween(one: string, other: string, size: number): number {
  const [first = [], second = []] = [one, other].map((text) =>
    text.split("\n").map((line): string[] => line.match(/[\p{L}\d]+|[♠♥♦♣]/gu) ?? []),
  );
  const row = first.findIndex((words, n) => words.join() !== second[n]?.join());
  const lacks = (own: string[][], rival: string[][]): number => {
    const card = (own[row] ?? []).filter((word, n) => word !== rival[row]?.[n]).slice(0, WORDS_OF_A_CARD);
    const shares = rival.slice(row).map((words) => shareOf(card, (word) => words.includes(word)));
    return card.length === 0 ? 0 : 1 - Math.max(0, ...shares);
  };
  const ofLetters = size > SMALL ? 0 : Math.min(8, distance(one.slice(0, 2000), other.slice(0, 2000))) / 8;
  const ofLines = size > SMALL ? 0 : 2 * shareOfLinesApart(one, other);
  return lacks(first, second) + lacks(second, first) + ofLetters + ofLines;
}

/** Where a whole deck is shown, every method shows the same cards, but the right one moves only two. */
function shareOfLinesApart(one: string, other: string): number {
  const [first = [], second = []] = [one, other].map((text) => text.split("\n", MOST_LINES));
  const all = [...first, ...second];
  const asLetters = (lines: string[]): string => String.fromCharCode(...lines.map((line) => all.indexOf(line)));
  return distance(asLetters(first), asLetters(second)) / Math.max(first.length, second.length);
}
