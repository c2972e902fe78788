import { bestBy, range } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import type { Hearing } from "../judge/hearing.js";
import type { Table } from "../table.js";
import type { Source } from "./coupling.js";
import { completed, fractionsFor, middleOf } from "./decks.js";
import { labelsOf, ledBy } from "./labels.js";
import { matchFaces, profilesOf } from "./match-faces.js";
import type { Stream } from "./streams.js";

const MOST_LABELLED = 200;
/** In a larger deck, the items that follow the first blur what it shows. */
const MOST_MATCHED_IN_DECK = 12;
/** A draw may be thrown away and made again before it is used. */
const REPEATS = 3;

/** Notes on each source of `group` what its faces show. False where they show nothing. */
export async function label(
  table: Table,
  hearing: Hearing,
  group: readonly Source[],
  stream: Stream,
): Promise<boolean> {
  const swept = stream.sweep ? stream : (table.standard.streams.find(({ sweep }) => sweep) ?? stream);
  for (const source of group) {
    source.labels ??= group.find(({ labels, place }) => labels && place === source.place)?.labels;
    const games = source.labels ? [] : await playEachFace(table, source, swept);
    if (games.length > 0) source.labels = labelsOf(games, hearing.reader, isDealt(source, swept));
  }
  const isTelling = (source: Source): boolean => source.labels?.some(({ length }) => length > 0) === true;
  for (const source of group) if (!isTelling(source)) source.labels = group.find(isTelling)?.labels ?? source.labels;
  return group.every(isTelling);
}

/** Notes on each source of `group` which face of the first goes with each of the stream's. False where it cannot be told. */
export async function match(
  table: Table,
  hearing: Hearing,
  group: readonly Source[],
  stream: Stream,
): Promise<boolean> {
  const [first] = group as [Source];
  if (group.every(({ matches }) => matches?.has(stream))) return true;
  if (stream.sweep === undefined || (isDealt(first, stream) && stream.faces > MOST_MATCHED_IN_DECK)) return false;
  const games = await playEachFace(table, first, stream);
  if (games.length !== stream.sweep.games.length) return false;
  const faces = matchFaces(
    profilesOf(stream.sweep.games, table.standard.script.reader),
    profilesOf(games, hearing.reader),
  );
  for (const source of group) source.matches = new Map(source.matches).set(stream, faces);
  return true;
}

/** Dice that stand for a deck are dealt as one, or a card would now and then meet itself. */
function isDealt({ deck, faces, isBlind }: Source, stream: Stream): boolean {
  return deck !== undefined || (stream.deck !== undefined && (isBlind || faces === stream.faces));
}

/** The stream's swept game, with each face of `source`. */
async function playEachFace(table: Table, source: Source, stream: Stream): Promise<Played[]> {
  const faces = source.faces || (source.isBlind ? stream.faces : 0);
  const base = bestBy(stream.sweep?.games ?? [], ({ turns }) => turns.length);
  if (base === undefined || faces < 2 || faces > MOST_LABELLED) return [];
  const coupling = new Map([...table.manner.coupling].map(([one, link]) => [one, one === source ? undefined : link]));
  const order = completed(
    range(0, faces - 1).map((item) => (7 * item + 3) % faces),
    faces,
  );
  const asDeck = isDealt(source, stream);
  const alike = [...coupling.keys()].filter((one) => asDeck && !one.deck && !source.deck && one.faces === source.faces);
  const sites = [source, ...alike].flatMap((one) => one.sites);
  const games: Played[] = [];
  for (const face of range(0, faces - 1)) {
    const items = asDeck ? ledBy(face, order) : range(1, REPEATS).map(() => face);
    const fractions = source.deck
      ? fractionsFor(source.deck, items, source.shufflesOften)
      : items.map((item) => middleOf(item, faces));
    games.push(await table.try(base, { coupling }, { opening: [{ sites: [...new Set(sites)], fractions, faces }] }));
  }
  return games;
}
