import { labelOf } from "../../../referee/read/labels.js";
import { mentionsIn, type Reading, readingsIn } from "../../../referee/read/mentions.js";
import type { SentenceReader } from "../../../referee/read/sentences.js";
import { type Slot, slotsOf } from "../../../referee/read/slots.js";
import type { Exchange } from "../../../referee/session.js";
import { groupBy, shareOf } from "../../../statistics/tally.js";
import { type Battle, partsOf } from "./battle.js";

export type Stat = "strength" | "hitPoints";
/** `turn` is the one that printed it, or -1 before the battle. `player` names its owner and its game. */
export type Sighting = Reading & { battle: Battle; turn: number; afterMove: boolean; player: string };

/** One number of one sentence, read as being about one player, and how it behaved over all the games. */
export interface StatSlot extends Slot<Sighting> {
  /** True when its sentence is printed for player after player. */
  isRow: boolean;
  /** In a table of two numbers a player: the other one, and whether this comes second. */
  beside?: StatSlot | undefined;
  isSecond: boolean;
  label: Stat | undefined;
  isCalledAttack: boolean;
  /** True when it has changed with no attack on that player in between. */
  isUnprovoked: boolean;
  /** True when an attack shows in it only the next time. */
  early: boolean;
}

/** Also gives the templates of the tables that list every player. */
export function studySlots(
  battles: readonly Battle[],
  reader: SentenceReader,
): { slots: StatSlot[]; rows: Set<string> } {
  const listed = new Set<string>();
  const rows = new Set<string>();
  for (const { entrants, start, turns } of battles) {
    for (const exchange of [start, ...turns.slice(0, 12)].flatMap((turn) => turn?.exchanges ?? [])) {
      for (const [template, same] of groupBy(mentionsIn([exchange], reader), (mention) => mention.template)) {
        const subjects = new Set(same.flatMap(({ subject }) => subject ?? []));
        if (subjects.size >= Math.max(2, entrants.length - 1)) listed.add(template);
        if (entrants.length > 1 && entrants.every(({ name }) => subjects.has(name)) && same[0].names.length === 1)
          rows.add(template);
      }
    }
  }
  const sightings = battles.flatMap((battle) => sightingsOf(battle, reader));
  const atStart = new Set(sightings.filter(({ turn }) => turn < 0).map(({ player, value }) => `${player} ${value}`));
  const isRow = ({ first }: Slot<Sighting>): boolean => listed.has(first.mention.template) && first.by !== "role";
  const all = slotsOf(sightings, ({ player }) => player).filter((slot) => !(isRow(slot) && isIndex(slot)));
  const slots = all.map((slot): StatSlot => {
    const columns = all.filter((other) => isRow(other) && other.first.mention.template === slot.first.mention.template);
    const column = columns.length === 2 ? columns.indexOf(slot) : -1;
    const isUnprovoked = slot.steps.some(([a, b]) => a.value !== b.value && attacksBetween(a, b) === 0);
    const label = labelOf(slot.first, ["strength", "hitPoints"], column, reader);
    const isCalledAttack = labelOf(slot.first, ["attack", "hitPoints"], column, reader) === "attack";
    const early = (slot.falls > 0 && !isUnprovoked && lagsBehind(slot)) || repeatsStart(slot, atStart);
    const beside = column === -1 ? undefined : (columns[1 - column] as StatSlot);
    return Object.assign(slot, {
      isRow: isRow(slot),
      beside,
      isSecond: column === 1,
      label,
      isCalledAttack,
      isUnprovoked,
      early,
    });
  });
  return { slots, rows };
}

function sightingsOf(battle: Battle, reader: SentenceReader): Sighting[] {
  const at = (turn: number, afterMove: boolean, exchanges: readonly Exchange[] = [], role?: string): Sighting[] =>
    readingsIn(exchanges, reader, role).map((one) =>
      Object.assign(one, { battle, turn, afterMove, player: `${one.exchange.session.index} ${one.owner}` }),
    );
  return [
    ...battle.entrants.flatMap(({ exchanges, name }) => at(-1, false, exchanges.slice(1), name)),
    ...at(-1, false, battle.start?.exchanges),
    ...battle.turns.flatMap((turn, index) => [
      ...at(index, false, partsOf(turn)[0]),
      ...at(index, true, partsOf(turn)[1], turn.target),
    ]),
  ];
}

function attacksBetween({ battle, turn, owner }: Sighting, later: Sighting): number {
  return battle.turns
    .slice(Math.max(0, turn), later.turn + Number(later.afterMove))
    .filter(({ target }) => target === owner).length;
}

function isJustHit({ battle, turn, owner }: Sighting): boolean {
  return battle.turns[turn]?.target === owner;
}

function lagsBehind({ steps }: Slot<Sighting>): boolean {
  const justHit = steps.filter(([a, b]) => b.afterMove && isJustHit(b) && attacksBetween(a, b) === 1);
  return justHit.length >= 3 && justHit.every(([a, b]) => a.value === b.value);
}

// "Vradok attacks Durgok (80 strength)" gives the starting strength when a player is first attacked.
function repeatsStart({ seen }: Slot<Sighting>, atStart: ReadonlySet<string>): boolean {
  if (!seen.every(isJustHit)) return false;
  const first = seen.filter(
    (one) => one.afterMove && one.battle.turns.findIndex(({ target }) => target === one.owner) === one.turn,
  );
  return first.length >= 8 && first.every(({ player, value }) => atStart.has(`${player} ${value}`));
}

// A row's number or a player's: it is never more than the number of players, and counts up the table.
function isIndex({ seen }: Slot<Sighting>): boolean {
  const opening = seen.filter(({ turn }) => turn < 0);
  const countsFrom = (first: number): boolean =>
    shareOf(opening, ({ battle, owner, value }) => battle.entrants[value - first]?.name === owner) > 0.7;
  const isSmall = seen.every(({ value, battle }) => value >= 0 && value <= battle.entrants.length + 1);
  return isSmall && (opening.length === 0 || countsFrom(0) || countsFrom(1));
}
