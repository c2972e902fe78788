import { bestBy } from "../../statistics/tally.js";
import { type Deck, middleOf } from "./decks.js";
import { isMask, type Label, labelLikeness } from "./labels.js";
import type { Pick, Stream } from "./streams.js";

/** A call in the student's program that draws, or the calls of one shuffle. */
export interface Source {
  sites: readonly string[];
  place: string;
  /** 0 where that varies or cannot be seen. */
  faces: number;
  /** True where the program does not show how many faces it wants, as with a bare Math.random(). */
  isBlind: boolean;
  /** True where what it draws was never seen to matter. */
  isIdle?: boolean;
  deck?: Deck | undefined;
  /** True for a deck that is shuffled again while it is in use. */
  shufflesOften?: boolean;
  /** What each face shows, once it has been tried. */
  labels?: readonly Label[] | undefined;
  /** By stream, for each of its faces: the one of this source's that shows most nearly the same. */
  matches?: Map<Stream, readonly number[]> | undefined;
}

/** How a face of the solution's becomes one of the student's. */
export type FaceMap =
  | { by: "scale" | "reverse" | "remainder" | "middle digit" | "label" | "match" }
  | { by: "shift"; shift: number }
  | { by: "table"; table: readonly number[] };

/** Feeds one of the student's sources from one of the solution's streams. */
export interface Link {
  stream: Stream;
  map: FaceMap;
  /**
   * All in one `queue`, or else each pick in its own `turn`, or in the turn before or after it. With `ahead`, each turn
   * has all the picks still to come, for a program that draws a stock and throws away what it has not used.
   */
  timing: "queue" | "turn" | "early" | "late" | "ahead";
  /** How many more faces the source is taken to have than each pick, where it has no number of its own. */
  extraFaces: number;
  /** Which of the solution's first cards, or of a turn's dice, comes first, second and so on. */
  order?: readonly number[] | undefined;
  /** True where a pick that repeats one of its turn is left out, as the solution threw it away. */
  isDistinct?: boolean;
  /** For a deck that is shown whole, whose top cannot be told from its bottom. */
  isUpsideDown?: boolean;
  /**
   * What a shuffle does if it is not simply dealt from. It `places` marks, such as mines among blanks, where the picks
   * are. It `gives its top` item, once for each pick. Or it `is still`, as another draw or shuffle then picks from it.
   */
  shuffle?: "places" | "gives its top" | "is still" | undefined;
  /** How the program deals, where that is not as its trials suggested. */
  deck?: Deck | undefined;
  /** Whose deck is shuffled again as it lies, and not put back in order first. */
  reshuffles?: "program" | "solution" | "both" | undefined;
}

/** A source without a link draws for itself. */
export type Coupling = ReadonlyMap<Source, Link | undefined>;

/** True where each of the program's dice has as many faces as the one that feeds it, for all that we can see. */
export function areDiceAlike(coupling: Coupling): boolean {
  return [...coupling].every(
    ([source, link]) =>
      link === undefined ||
      source.isBlind ||
      (source.faces === link.stream.faces &&
        (source.deck === undefined || link.stream.deck !== undefined || !link.stream.comesAgain)),
  );
}

/** The other sources that are fed from the same stream as `source`. */
export function fedWith(coupling: Coupling, source: Source): Source[] {
  const stream = coupling.get(source)?.stream;
  return [...coupling].flatMap(([other, link]) => (stream && link?.stream === stream && other !== source ? other : []));
}

/** True where several smaller dice stand for one of the solution's, as two coins do for one chance in four. */
export function isSplit(coupling: Coupling): boolean {
  return [...coupling].some(([source, link]) => {
    const isSmall = ({ faces }: Source): boolean => faces > 0 && 2 * faces <= (link?.stream.faces ?? 0);
    return isSmall(source) && fedWith(coupling, source).some(isSmall);
  });
}

/** True where each pick has a shuffle of its own. */
export function takesTop({ shuffle }: Link): boolean {
  return shuffle === "gives its top" || shuffle === "is still";
}

export function facesOf(source: Source, link: Link, pick: { faces: number }): number {
  return source.faces || (pick.faces && pick.faces + link.extraFaces);
}

/**
 * The student's face for `pick`, as a fraction, or undefined where it has none. `edge` says where in the face to
 * land, so that a bound that is slightly off shows. `taken` holds the items already dealt from a deck.
 */
export function fractionFor(
  source: Source,
  link: Link,
  pick: Pick,
  edge: number,
  taken?: ReadonlySet<number>,
): number | undefined {
  const { map } = link;
  const faces = facesOf(source, link, pick);
  const scaled = pick.faces === 0 ? pick.fraction : (pick.item + edge) / pick.faces;
  if (map.by === "scale" || faces <= 0 || pick.faces === 0)
    return map.by === "reverse" ? Math.min(1 - scaled, 1 - 1e-9) : scaled;
  if (map.by === "reverse") return 1 - scaled;
  const face = ((): number | undefined => {
    if (map.by === "shift") return pick.item + map.shift;
    if (map.by === "table") return map.table[pick.item];
    if (map.by === "match") return source.matches?.get(link.stream)?.[pick.item];
    if (map.by === "label") return byLabel(source, link.stream, pick, taken);
    if (map.by === "middle digit") return Math.floor(pick.item / faces) % faces;
    return faces < pick.faces
      ? pick.item % faces
      : pick.item + pick.faces * Math.floor(edge * Math.floor(faces / pick.faces));
  })();
  if (face === undefined || face < 0 || face >= faces) return undefined;
  return source.isBlind ? (face + edge) / faces : middleOf(face, faces);
}

const rankings = new WeakMap<readonly Label[], Map<string, number[]>>();

/** The face that shows what `pick` shows. With fewer faces, a pick whose best face suits another better has none. */
export function byLabel(
  { labels = [] }: Source,
  { sweep }: Stream,
  pick: Pick,
  taken?: ReadonlySet<number>,
): number | undefined {
  const { label = [], item, faces } = pick;
  const known = rankings.get(labels) ?? new Map<string, number[]>();
  rankings.set(labels, known);
  const key = `${item} ${label}`;
  let ranking = known.get(key);
  if (ranking === undefined) {
    const fit = labels.map((own, face) => labelLikeness(label, own) + (face === item ? 1e-6 : 0));
    ranking = [...fit.keys()].sort((a, b) => (fit[b] ?? 0) - (fit[a] ?? 0));
    const best = labels[ranking[0] ?? 0] ?? [];
    const rival = bestBy(sweep?.labels ?? [], (other) => labelLikeness(other, best)) ?? [];
    const mayLack = labels.length < faces && faces % labels.length !== 0;
    const isOther = best[0] !== label[0] || isMask(label[0]);
    if (mayLack && isOther && labelLikeness(rival, best) > labelLikeness(label, best) + 1e-9) ranking = [];
    known.set(key, ranking);
  }
  return ranking.find((face) => !taken?.has(face));
}
