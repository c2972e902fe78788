import { range, shareOf } from "../../statistics/tally.js";
import type { FaceMap, Link, Source } from "./coupling.js";
import { type Deck, swap } from "./decks.js";
import type { Stream } from "./streams.js";

const FIRST_CARDS = 4;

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
      reshuffles: link.reshuffles,
    })),
  );
  const retimed = (["turn", "queue", "early", "late"] as const).map((one) => ({ ...link, timing: one }));
  const redealt = (stream.deck ? range(0, FIRST_CARDS - 2) : []).flatMap((one) =>
    range(one + 1, FIRST_CARDS - 1).map((other) => {
      const order = [...(link.order ?? range(0, FIRST_CARDS - 1))];
      swap(order, one, other);
      return { ...link, order };
    }),
  );
  const isFew = stream.perTurn > 1 && stream.perTurn <= FIRST_CARDS && !source.deck;
  // With dice in the wrong order, a wrong map may have seemed the best.
  const reordered = (isFew ? orders(range(0, stream.perTurn - 1)) : []).map(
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
    ...remapped,
    ...turned,
    ...retimed,
    ...redealt,
    ...reordered,
    undefined,
    ...elsewhere,
  ].filter((one) => keyOf(one) !== keyOf(link));
}

/** Only a deck that is shuffled whole can be shuffled again as it lies. */
function reshuffled({ deck }: Source, link: Link): Link[] {
  const isWhole = (one: Deck | undefined): boolean => one?.surplus !== undefined && one.method !== "remove";
  const own = isWhole(deck);
  const due = isWhole(link.stream.deck);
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
  return [
    ...(hasLabels ? [{ by: "label" } as const] : []),
    { by: "scale" },
    // A range that is half as long is the likelier where the two do equally well.
    ...(source.deck || own >= faces ? [] : [{ by: "shift", shift: 0 } as const]),
    ...(isMultiple ? [{ by: "remainder" } as const] : []),
    ...(isMultiple && faces > own ** 2 ? [{ by: "middle digit" } as const] : []),
    { by: "reverse" },
    ...(source.deck ? [] : [0, 1, -1].map((shift) => ({ by: "shift", shift }) as const)),
    ...(own === faces && faces > 2 && faces <= 4 && !source.deck
      ? orders(range(0, faces - 1))
          .slice(1, -1)
          .map((table) => ({ by: "table", table }) as const)
      : []),
  ];
}

function orders(items: readonly number[]): number[][] {
  return items.length === 0
    ? [[]]
    : items.flatMap((first) => orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}
