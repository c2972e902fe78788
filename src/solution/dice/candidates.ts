import { orders, range, shareOf } from "../../statistics/tally.js";
import { textOf } from "../recording.js";
import { type Coupling, type FaceMap, facesOf, type Link, type Source, takesTop } from "./coupling.js";
import { type Deck, isShuffledWhole, redraws, swap, waysToDeal } from "./decks.js";
import { MOST_MATCHED } from "./match-faces.js";
import type { Stream } from "./streams.js";

const FIRST_CARDS = 4;
/** Smaller hands are among the first cards, which are tried in every order. */
const HAND_SIZES = [5, 7, 3, 4, 6];
const OTHER_HAND_FIRST = [
  [1, 0],
  [1, 0, 3, 2],
  [2, 3, 0, 1],
];
const FEW_OUTCOMES = 3;
const MOST_APART = 3;

/** Links that differ from `link` in one respect, the likeliest first. `extraFaces` are the numbers worth trying. */
export function nearbyLinks(
  source: Source,
  link: Link | undefined,
  streams: readonly Stream[],
  extraFaces: (stream: Stream) => number[],
): (Link | undefined)[] {
  const timing = link?.timing ?? "queue";
  const elsewhere = streams
    .filter((stream) => stream !== link?.stream && mayFeed(stream, source))
    .flatMap((stream) =>
      mapsFor(source, stream)
        .slice(0, 2)
        .map((map) => ({ stream, map, timing, extraFaces: 0 })),
    );
  if (link === undefined) return elsewhere;
  const { stream } = link;
  const remapped = mapsFor(source, stream).flatMap((map) =>
    (map.by === "shift" ? extraFaces(stream) : [0]).map((extra) => ({
      stream,
      map,
      timing,
      extraFaces: extra,
      order: link.order,
      deck: link.deck,
      reshuffles: link.reshuffles,
      shuffle: takesTop(link) ? ("gives its top" as const) : undefined,
    })),
  );
  // With the hands swapped, the right cards give the wrong winner, and so do no better than wrong ones.
  const dealerFirst = (stream.deck && !link.order ? remapped.slice(0, 1) : []).flatMap((one) =>
    OTHER_HAND_FIRST.map((order) => ({ ...one, order })),
  );
  const retimed = (["turn", "queue", "early", "late", "ahead"] as const).map((one) => ({ ...link, timing: one }));
  const redealt = (stream.deck ? range(0, FIRST_CARDS - 2) : []).flatMap((one) =>
    range(one + 1, FIRST_CARDS - 1).map((other) => {
      const order = [...(link.order ?? range(0, FIRST_CARDS - 1))];
      swap(order, one, other);
      return { ...link, order };
    }),
  );
  const isFew = stream.firstRoll > 1 && stream.firstRoll <= FIRST_CARDS && !source.deck;
  // With dice in the wrong order, a wrong map may have seemed the best.
  const reordered = (isFew ? orders(range(0, stream.firstRoll - 1)) : []).map(
    (order, at): Link => ({
      ...link,
      map: link.map.by === "reverse" ? { by: "scale" } : link.map,
      order: at === 0 ? undefined : order,
    }),
  );
  const turned: Link[] =
    stream.deck && source.deck ? [{ stream, map: { by: "scale" }, timing, extraFaces: 0, isUpsideDown: true }] : [];
  return [
    ...reshuffled(source, link),
    ...remapped.slice(0, 1),
    // Either change alone mends only a game's first deal.
    ...remapped.slice(0, 1).flatMap((one) => reshuffled(source, one)),
    ...dealerFirst,
    ...remapped.slice(1),
    ...otherDealing(source, link),
    ...turned,
    ...ofTops(source, link),
    ...ofPlaces(source, link),
    ...retimed,
    // A coin that is out of step does no better for being turned over.
    ...(source.faces === 2 ? [{ ...link, timing: "turn", map: { by: "reverse" } } as const] : []),
    { ...link, order: undefined },
    ...redealt,
    ...reordered,
    ...dealingOrders(stream).map((order) => ({ ...link, order })),
    undefined,
    ...elsewhere,
  ].filter((one) => keyOf(one) !== keyOf(link));
}

/**
 * Where sources share the dice of as many sites of the solution's, or of as many rolls: the ways to give them one each. A
 * program that draws all its left numbers and then all its right ones needs both changed at once.
 */
export function linksApart(group: readonly Source[], coupling: Coupling, streams: readonly Stream[]): Coupling[] {
  const [link, ...others] = group.map((source) => coupling.get(source));
  const isShared = link?.stream.deck === undefined && others.every((other) => keyOf(other) === keyOf(link));
  if (link === undefined || !isShared || group.length < 2) return [];
  const within = streams.filter((one) => one.id === one.sites.join() && isPartOf(one, link.stream));
  const sites = within.filter((one) => one.sites.length === 1);
  const rolls = within.filter((one) => !within.some((other) => isPartOf(one, other)));
  const parts = [sites, rolls].find(({ length }) => length === group.length) ?? [];
  // Of many dice, the last few may be rolled first.
  const turned = parts.map((_, at) => [...parts.slice(at), ...parts.slice(0, at)]);
  return (parts.length > MOST_APART || parts.length === 0 ? turned : orders(parts)).map(
    (order) => new Map(order.map((stream, at) => [group[at] as Source, { ...link, stream, order: undefined }])),
  );
}

function isPartOf({ sites }: Stream, whole: Stream): boolean {
  return sites.length < whole.sites.length && sites.every((site) => whole.sites.includes(site));
}

/** For a shift between dice of one size: the same, with the face that falls off one end put at the other. */
export function turnedRound(source: Source, link: Link): Link | undefined {
  const { map, stream } = link;
  const { faces } = stream;
  if (map.by !== "shift" || map.shift === 0 || faces === 0 || facesOf(source, link, stream) !== faces) return undefined;
  return {
    ...link,
    map: { by: "table", table: range(0, faces - 1).map((item) => (item + map.shift + faces) % faces) },
  };
}

/** Trials that see only a few items of a deck may take one way of dealing for another. */
function otherDealing({ deck }: Source, link: Link): Link[] {
  const isOther = ({ method, fromEnd }: Deck): boolean => method !== deck?.method || fromEnd !== deck.fromEnd;
  return (deck ? waysToDeal(deck) : []).filter(isOther).map((other) => ({ ...link, deck: other }));
}

/** Two hands may be dealt in turn or one after the other, and either first. */
function dealingOrders({ deck, faces }: Stream): number[][] {
  const sizes = deck === undefined ? [] : [...HAND_SIZES.filter((size) => 2 * size < faces), Math.floor(faces / 2)];
  return sizes.flatMap((size) => {
    const cards = range(0, size - 1);
    const inBlocks = [cards, cards.map((card) => size + card)];
    const inTurn = [0, 1].map((hand) => cards.map((card) => 2 * card + hand));
    const alternately = (hands: number[][]): number[] => cards.flatMap((card) => hands.map((hand) => hand[card] ?? 0));
    const ofBlocks = [alternately(inBlocks), alternately(inBlocks.toReversed()), inBlocks.toReversed().flat()];
    return [...ofBlocks, inTurn.flat(), inTurn.toReversed().flat(), alternately(inTurn.toReversed())];
  });
}

/** Where the solution draws places until enough differ, a program may throw other draws away, or shuffle its marks. */
function ofPlaces({ deck }: Source, link: Link): Link[] {
  const { stream, timing } = link;
  const drawsAgain = stream.deck ? redraws(stream.deck.method) : stream.firstRoll === 0;
  if (!drawsAgain || stream.faces === 0) return [];
  if (deck === undefined) return stream.deck ? [] : [{ ...link, isDistinct: true }];
  return [false, true].map((isUpsideDown) => ({
    stream,
    map: { by: "scale" },
    timing,
    extraFaces: 0,
    shuffle: "places",
    isUpsideDown,
  }));
}

/**
 * Where the solution only picks, a program may shuffle first, or shuffle anew for each of a turn's picks. Where it deals,
 * a program may shuffle twice.
 */
function ofTops({ deck }: Source, link: Link): Link[] {
  if (!isShuffledWhole(deck)) return [];
  if (link.stream.deck !== undefined) return [{ ...link, timing: "queue", shuffle: "is still" }];
  const ways = link.stream.firstRoll === 1 ? [] : (["program", undefined] as const);
  return [
    { ...link, timing: "queue", shuffle: "is still" },
    ...ways.map((reshuffles): Link => ({ ...link, timing: "turn", shuffle: "gives its top", reshuffles })),
  ];
}

/** Only a deck that is shuffled whole can be shuffled again as it lies. */
function reshuffled({ deck }: Source, link: Link): Link[] {
  const [own, due] = [deck, link.stream.deck].map(isShuffledWhole);
  const ways = [own && "program", due && "solution", own && due && "both"] as const;
  // In one queue, a die's picks would all fill the first deal.
  const timings = link.stream.deck ? [link.timing] : (["turn", "early"] as const);
  return ways.flatMap((reshuffles) =>
    reshuffles && link.stream.comesAgain ? timings.map((timing) => ({ ...link, timing, reshuffles })) : [],
  );
}

export function keyOf(link: Link | undefined): string {
  return JSON.stringify(link && { ...link, stream: link.stream.id }) ?? "";
}

function mayFeed({ faces, sites }: Stream, source: Source): boolean {
  const isJoined = sites.length === 0;
  if (faces === 0 || source.faces === 0) return !isJoined || source.isBlind;
  const fewer = Math.min(faces, source.faces);
  const more = Math.max(faces, source.faces);
  return isJoined ? more - fewer <= 1 : more % fewer === 0 || more <= 2.5 * fewer || fewer <= 3;
}

function mapsFor(source: Source, { faces, sweep, sites }: Stream): FaceMap[] {
  const own = source.faces || faces;
  const hasLabels =
    faces > 0 && (sites.length === 0 || shareOf(sweep?.labels ?? [], ({ length }) => length > 0) >= 0.5);
  const isMultiple = own !== faces && faces > 0 && Math.max(own, faces) >= 2 * Math.min(own, faces);
  // "One time in four" may be any one of four faces, so a die with few outcomes is never one place off.
  const hasFewOutcomes =
    own === sweep?.faces && new Set(sweep.games.map(textOf)).size <= Math.min(FEW_OUTCOMES, own - 1);
  const shifts = hasFewOutcomes || (own === 2 && faces === 2) ? [0] : [0, 1, -1];
  return [
    ...(hasLabels ? [{ by: "label" } as const] : []),
    { by: "scale" },
    // A range that is half as long is the likelier where the two do equally well.
    ...(source.deck || own >= faces ? [] : [{ by: "shift", shift: 0 } as const]),
    ...(isMultiple ? [{ by: "remainder" } as const] : []),
    ...(isMultiple && faces > own ** 2 ? [{ by: "middle digit" } as const] : []),
    { by: "reverse" },
    ...(source.deck ? [] : shifts.map((shift) => ({ by: "shift", shift }) as const)),
    ...(own === sweep?.faces && own > 2 && own <= MOST_MATCHED ? [{ by: "match" } as const] : []),
    ...(own === faces && faces > 2 && faces <= 4 && !source.deck
      ? orders(range(0, faces - 1))
          .slice(1, -1)
          .map((table) => ({ by: "table", table }) as const)
      : []),
  ];
}
