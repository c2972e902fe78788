import type { Draw } from "../../referee/program.js";
import { range } from "../../statistics/tally.js";

/** These draw among all items, and draw again if the item has come up in this game, or in this turn. */
export const REDRAWING = ["again", "again-in-turn"] as const;
/** The usual ways to deal without putting back. Each names what its draws do to the cards. */
export const METHODS = ["down", "up", "remove", "grow", "each-up", "each-down", "pairs", ...REDRAWING] as const;
export type Method = (typeof METHODS)[number];

/** Draws that together put some items in a random order, as a shuffle does. */
export interface Deck {
  sites: readonly string[];
  method: Method;
  fromEnd: boolean;
  /** The draws of one shuffle, less the number of its items. Absent where items are drawn only as they are needed. */
  surplus?: number | undefined;
}

const MOST_SHUFFLES = 12;

export type TimedDraw = Draw & { turn: number };

/** The draws of one deck, from one shuffle to the next. */
export interface Deal {
  turn: number;
  size: number;
  draws: TimedDraw[];
}

export function timedDraws(turns: readonly { draws?: readonly Draw[] | undefined }[]): TimedDraw[] {
  const timed: TimedDraw[] = [];
  turns.forEach(({ draws = [] }, turn) => {
    for (const { site, place, faces, fraction } of draws) timed.push({ site, place, faces, fraction, turn });
  });
  return timed;
}

/** In how many of `turns` something is drawn. */
export function timesDrawn(turns: readonly { draws: readonly unknown[] }[]): number {
  return turns.filter(({ draws }) => draws.length > 0).length;
}

export function faceOf({ fraction, faces }: Pick<Draw, "fraction" | "faces">): number {
  return Math.floor(fraction * faces);
}

/** Equal for turns with equal luck. */
export function drawsIn(turns: readonly { draws: readonly Draw[] }[]): string {
  return timedDraws(turns)
    .map((draw) => `${draw.site} ${draw.faces ? `${faceOf(draw)}/${draw.faces}` : draw.fraction}`)
    .join();
}

export function middleOf(face: number, faces: number): number {
  return (face + 0.5) / faces;
}

export function redraws(method: Method): boolean {
  return REDRAWING.some((one) => one === method);
}

/** The methods in each family draw among as many items as each other, so only trials tell them apart. */
const FAMILIES: readonly (readonly Method[])[] = [
  ["down", "up", "remove"],
  ["grow"],
  ["each-up", "each-down"],
  ["pairs"],
];

/** Every way to deal that has the draws of `deck`. */
export function waysToDeal({ sites, method, surplus }: Omit<Deck, "fromEnd">): Deck[] {
  const methods = FAMILIES.find((family) => family.includes(method)) ?? [];
  const all = [false, true].flatMap((fromEnd) => methods.map((one) => ({ sites, method: one, fromEnd, surplus })));
  // What is drawn only as it is needed comes out in the order drawn.
  return drawsForAll(surplus) ? all : all.filter((deck) => deck.fromEnd === (deck.method === "down"));
}

export function dealsOf({ sites, method }: Pick<Deck, "sites" | "method">, draws: readonly TimedDraw[]): Deal[] {
  const step = ["down", "up", "remove"].includes(method) ? -1 : Number(method === "grow");
  const spansTurns = step < 0 || method === "again";
  const deals: Deal[] = [];
  for (const draw of draws) {
    if (!sites.includes(draw.site)) continue;
    const deal = deals.at(-1);
    const last = deal?.draws.at(-1);
    if (deal && last && draw.faces === last.faces + step && (spansTurns || draw.turn === last.turn)) {
      deal.draws.push(draw);
      deal.size = Math.max(deal.size, draw.faces);
    } else deals.push({ turn: draw.turn, size: draw.faces, draws: [draw] });
  }
  return deals;
}

/** The items of a deal, by their places before it, in the order in which they come out. */
export function dealtBy({ method, fromEnd }: Deck, { size, draws }: Deal): number[] {
  const faces = draws.map(faceOf);
  if (redraws(method)) return completed(faces, size);
  let items = range(0, size - 1);
  if (method === "remove") items = [...faces.flatMap((face) => items.splice(face, 1)), ...items];
  else {
    draws.forEach(({ faces: bound }, step) => {
      const face = faces[step] as number;
      if (method === "down" || method === "grow") swap(items, bound - 1, face);
      else if (method === "up") swap(items, step, step + face);
      else if (method !== "pairs") swap(items, method === "each-up" ? step % size : size - 1 - (step % size), face);
      else if (step % 2 === 1) swap(items, faces[step - 1] as number, face);
    });
  }
  return fromEnd ? items.reverse() : items;
}

/** The fractions that make a deck deal `order`, which lists every item once. If it `shufflesOften`, it then lies still. */
export function fractionsFor(deck: Deck, order: readonly number[], shufflesOften = false): number[] {
  const still = deck.method === "down" || deck.method === "grow" ? 1 - 1e-9 : 0;
  const count = shufflesOften && !hasEqualDraws(deck) ? MOST_SHUFFLES * order.length : 0;
  return [...oneShuffle(deck, order), ...Array<number>(count).fill(still)];
}

function oneShuffle({ method, fromEnd, surplus }: Deck, order: readonly number[]): number[] {
  const size = order.length;
  if (redraws(method)) return order.map((item) => middleOf(item, size));
  const wanted = fromEnd ? order.toReversed() : [...order];
  const items = range(0, size - 1);
  const fetchTo = (place: number): number => {
    const from = items.indexOf(wanted[place] as number);
    swap(items, place, from);
    return from;
  };
  const count = size + (surplus ?? 0);
  if (method === "grow") {
    // Its last swap settles the last place, so the swaps are found by undoing them.
    const undone = range(0, size - 1).map((step) => {
      const place = size - 1 - step;
      const from = wanted.indexOf(place);
      swap(wanted, place, from);
      return middleOf(from, place + 1);
    });
    return undone.slice(0, count).reverse();
  }
  return range(0, count - 1).map((step) => {
    const first = step % size;
    const last = size - 1 - (step % size);
    if (method === "down") return middleOf(fetchTo(last), last + 1);
    if (method === "up") return middleOf(fetchTo(first) - first, size - first);
    if (method === "each-up" || method === "each-down")
      return middleOf(fetchTo(method === "each-up" ? first : last), size);
    if (method === "pairs")
      return middleOf(step % 2 === 0 ? (step / 2) % size : fetchTo(((step - 1) / 2) % size), size);
    const from = items.indexOf(wanted[step] as number);
    items.splice(from, 1);
    return middleOf(from, size - step);
  });
}

/** True for the `surplus` of a deal that settles every item. The last item needs no draw. */
export function drawsForAll(surplus: number | undefined): boolean {
  return surplus !== undefined && surplus >= -1;
}

export function isShuffledWhole(deck: Deck | undefined): boolean {
  return drawsForAll(deck?.surplus) && deck?.method !== "remove";
}

/** Only these methods draw among as many items each time, as dice do. */
export function hasEqualDraws({ method }: Pick<Deck, "method">): boolean {
  return method === "pairs" || method.startsWith("each");
}

/** `first`, without repeats, and then the rest of `size` items. */
export function completed(first: readonly number[], size: number): number[] {
  return [...new Set([...first.filter((item) => item >= 0 && item < size), ...range(0, size - 1)])];
}

export function swap(items: number[], one: number, other: number): void {
  [items[one], items[other]] = [items[other] as number, items[one] as number];
}
