import type { SentenceReader } from "../../../referee/sentences.js";
import type { Exchange } from "../../../referee/session.js";
import { groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import { type Battle, resultOf } from "./battle.js";
import { labelOf, type Stat } from "./labels.js";
import { mentionsIn, type Reading, readingsIn } from "./mentions.js";

interface Sighting extends Reading {
  battle: Battle;
  /** The turn that printed it, or -1 before the battle. */
  turn: number;
  afterMove: boolean;
}

/** One number of one sentence, read as being about one player, and how it behaved over all the games. */
export interface Slot {
  key: string;
  /** How its player is known: by the sentence's only name, by the move that was made, or less surely. */
  owner: "named" | "role" | "loose";
  /** True when its sentence is printed for player after player. */
  isRow: boolean;
  label: Stat | undefined;
  seen: readonly Sighting[];
  /** By game and player. */
  byPlayer: ReadonlyMap<string, Sighting[]>;
  /** How often it was seen again for the same player, and of those, how often it had fallen or risen. */
  steps: number;
  falls: number;
  rises: number;
  /** Changes with no attack on that player in between. */
  unprovoked: number;
  /** True when an attack shows in it only the next time. */
  early: boolean;
}

export function studySlots(
  battles: readonly Battle[],
  reader: SentenceReader,
): { slots: Slot[]; completeRows: Set<string> } {
  const rows = learnRows(battles, reader);
  const sightings = battles.flatMap((battle) => sightingsOf(battle, reader));
  const atStart = new Set(sightings.filter(({ turn }) => turn < 0).map((one) => `${playerKey(one)} ${one.value}`));
  const groups = [...groupBy(sightings, ({ key }) => key).values()]
    .map((seen) => ({ seen, first: seen[0] as Sighting }))
    .map((group) => ({ ...group, isRow: rows.listed.has(group.first.mention.template) && group.first.by !== "role" }))
    .filter(({ seen, isRow }) => !(isRow && isIndex(seen)));
  const slots = groups.map((group): Slot => {
    const { seen, isRow, first } = group;
    const { key, mention, index, by } = first;
    const columns = groups.filter((other) => other.isRow && other.first.mention.template === mention.template);
    const label = labelOf(mention, index, isRow && columns.length === 2 ? columns.indexOf(group) : undefined, reader);
    const owner = by === "role" ? by : mention.names.length === 1 ? "named" : "loose";
    const behaviour = behaviourOf(seen);
    return { key, owner, isRow, label, seen, ...behaviour, early: behaviour.early || repeatsStart(seen, atStart) };
  });
  return { slots, completeRows: rows.complete };
}

function sightingsOf(battle: Battle, reader: SentenceReader): Sighting[] {
  const at = (turn: number, afterMove: boolean, exchanges: readonly Exchange[], fallback?: string): Sighting[] =>
    readingsIn(exchanges, reader, fallback).map((reading) => Object.assign(reading, { battle, turn, afterMove }));
  return [
    ...battle.entrants.flatMap(({ exchanges, name }) => at(-1, false, exchanges.slice(1), name)),
    ...at(-1, false, battle.start),
    ...battle.turns.flatMap((turn, index) => [
      ...at(index, false, turn.exchanges.slice(0, -resultOf(turn).length)),
      ...at(index, true, resultOf(turn), turn.target),
    ]),
  ];
}

function behaviourOf(
  seen: readonly Sighting[],
): Pick<Slot, "byPlayer" | "steps" | "falls" | "rises" | "unprovoked" | "early"> {
  const byPlayer = groupBy(seen, playerKey);
  const steps = [...byPlayer.values()].flatMap(neighbours);
  const attacksIn = ([a, b]: [Sighting, Sighting]): number =>
    a.battle.turns.slice(Math.max(0, a.turn), b.turn + Number(b.afterMove)).filter(({ target }) => target === a.owner)
      .length;
  const changes = steps.filter(([a, b]) => a.value !== b.value);
  const falls = changes.filter(([a, b]) => b.value < a.value).length;
  const unprovoked = changes.filter((step) => attacksIn(step) === 0).length;
  const justHit = steps.filter(
    ([a, b]) => b.afterMove && b.battle.turns[b.turn]?.target === b.owner && attacksIn([a, b]) === 1,
  );
  const early = falls > 0 && unprovoked === 0 && justHit.length >= 3 && justHit.every(([a, b]) => a.value === b.value);
  return { byPlayer, steps: steps.length, falls, rises: changes.length - falls, unprovoked, early };
}

export function playerKey({ battle, owner }: Sighting): string {
  return `${battle.session.index} ${owner}`;
}

// "Vradok attacks Durgok (80 strength)" gives the starting strength when a player is first attacked.
function repeatsStart(seen: readonly Sighting[], atStart: ReadonlySet<string>): boolean {
  const firstWounds = seen.filter(
    ({ battle, turn, owner, afterMove }) =>
      afterMove && battle.turns.findIndex(({ target }) => target === owner) === turn,
  );
  const onlyTargets = seen.every(({ battle, turn, owner }) => battle.turns[turn]?.target === owner);
  return (
    onlyTargets && firstWounds.length >= 8 && firstWounds.every((one) => atStart.has(`${playerKey(one)} ${one.value}`))
  );
}

// A row's number or a player's: it is never more than the number of players, and counts up the table.
function isIndex(seen: readonly Sighting[]): boolean {
  const opening = seen.filter(({ turn }) => turn < 0);
  const seatOf = ({ battle, owner }: Sighting): number => battle.entrants.findIndex(({ name }) => name === owner);
  const counts = (first: number): boolean => shareOf(opening, (one) => one.value === seatOf(one) + first) > 0.7;
  const small = seen.every(({ value, battle }) => value >= 0 && value <= battle.entrants.length + 1);
  return small && (opening.length === 0 || counts(0) || counts(1));
}

function learnRows(battles: readonly Battle[], reader: SentenceReader): { listed: Set<string>; complete: Set<string> } {
  const listed = new Set<string>();
  const complete = new Set<string>();
  for (const { entrants, start, turns } of battles) {
    for (const exchange of [...start, ...turns.slice(0, 12).flatMap(({ exchanges }) => exchanges)]) {
      for (const [template, same] of groupBy(mentionsIn([exchange], reader), (mention) => mention.template)) {
        const subjects = new Set(same.flatMap(({ subject }) => subject ?? []));
        if (subjects.size >= Math.max(2, entrants.length - 1)) listed.add(template);
        const everyone = entrants.length > 1 && entrants.every(({ name }) => subjects.has(name));
        if (everyone && same[0]?.names.length === 1) complete.add(template);
      }
    }
  }
  return { listed, complete };
}
