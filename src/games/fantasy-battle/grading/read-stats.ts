import type { Said, SentenceReader } from "../../../referee/sentences.js";
import type { Exchange } from "../../../referee/session.js";
import { groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import { type Battle, resultOf } from "./battle.js";
import { labelOf, type Stat } from "./labels.js";
import { type Mention, mentionsIn } from "./mentions.js";

/** Which numbers are a player's strength and hit points. */
export interface StatModel {
  /** A slot that is `early` is printed after the target is chosen, but before the damage is taken. */
  slots: ReadonlyMap<string, { stat: Stat; early: boolean }>;
  /** The templates of a table that lists every player. */
  rows: ReadonlySet<string>;
  /** True when the number that attacks lower is not the one that the program calls strength. */
  wrongColumn: boolean;
}

/** A number, with a player whom it may be about. */
interface Reading {
  key: string;
  owner: string;
  value: number;
  index: number;
  mention: Mention;
}

export interface StatReading {
  owner: string;
  stat: Stat;
  value: number;
  early: boolean;
  said: Said;
}

interface Sighting extends Reading {
  battle: Battle;
  /** The turn that printed it, or -1 before the battle. */
  turn: number;
  afterMove: boolean;
}

export function statsIn(
  exchanges: readonly Exchange[],
  { slots }: StatModel,
  reader: SentenceReader,
  fallback?: string,
): StatReading[] {
  return readingsIn(exchanges, reader, fallback).flatMap(({ key, owner, value, mention }) => {
    const slot = slots.get(key);
    return slot === undefined ? [] : [{ ...slot, owner, value, said: mention.said }];
  });
}

export function learnStats(battles: readonly Battle[], reader: SentenceReader): StatModel {
  const rows = learnRows(battles, reader);
  const slots = [
    ...groupBy(
      battles.flatMap((battle) => sightingsOf(battle, reader)),
      ({ key }) => key,
    ),
  ]
    .map(([key, seen]) => ({ key, seen, ...behaviourOf(seen), first: seen[0] as Sighting }))
    .map((slot) => ({ ...slot, isRow: rows.listed.has(slot.first.mention.template) && !slot.key.startsWith("role") }))
    .filter(({ seen, isRow }) => !(isRow && isIndex(seen)));
  const labelled = slots.map((slot) => {
    const columns = slots.filter(
      (other) => other.first.mention.template === slot.first.mention.template && other.isRow,
    );
    const column = slot.isRow && columns.length === 2 ? columns.indexOf(slot) : undefined;
    return { ...slot, label: labelOf(slot.first.mention, slot.first.index, column, reader) };
  });
  const falling = labelled.filter(({ isRow, falls, rises, unprovoked, label, first }) => {
    if (isRow) return falls > 3 * rises && (falls >= 3 || label !== undefined);
    const alone = first.mention.names.length === 1 && first.mention.figures.length === 1;
    return (
      falls >= (label === "strength" ? 3 : 8) && rises === 0 && (unprovoked === 0 || (label === "strength" && alone))
    );
  });
  const namedStrength = labelled.filter(({ label, isRow }) => label === "strength" && isRow);
  const wrongColumn =
    falling.some(({ isRow }) => isRow) &&
    namedStrength.length > 0 &&
    namedStrength.every(({ falls, rises }) => falls + rises === 0);
  const rival = (slot: (typeof falling)[number]): boolean =>
    slot.isRow && slot.label !== "strength" && falling.some((other) => other.isRow && other.label === "strength");
  const life = falling.length > 0 ? falling.filter((slot) => !rival(slot)) : namedStrength;
  // Sentences that each player gets once, on joining or on dying, are known by their words.
  const lifeLabel =
    wrongColumn || (life.length > 0 && life.every(({ label }) => label === "hitPoints")) ? "hitPoints" : "strength";
  const once = labelled.filter(
    ({ seen, steps, key, isRow }) =>
      steps === 0 && !isRow && (key.startsWith("role") || seen[0]?.mention.names.length === 1),
  );
  const told = once.filter(
    ({ label, seen }) => label === lifeLabel && seen.every(({ turn, value }) => turn < 0 || value <= 0),
  );
  const steady = labelled.filter(
    (slot) => !life.includes(slot) && (slot.isRow || (once.includes(slot) && slot.first.turn < 0)),
  );
  const unnamed = steady.filter(
    ({ label, falls, rises, isRow }) => label === undefined && isRow && falls + rises === 0,
  );
  const named = steady.filter(({ label }) => label === "hitPoints");
  const hitPoints = lifeLabel === "hitPoints" ? [] : named.length > 0 || unnamed.length !== 1 ? named : unnamed;
  return {
    slots: new Map<string, { stat: Stat; early: boolean }>([
      ...hitPoints.map(({ key }) => [key, { stat: "hitPoints", early: false }] as const),
      ...[...life, ...told].map(({ key, early }) => [key, { stat: "strength", early }] as const),
    ]),
    rows: rows.complete,
    wrongColumn,
  };
}

function readingsIn(exchanges: readonly Exchange[], reader: SentenceReader, fallback?: string): Reading[] {
  const readings: Reading[] = [];
  for (const mention of mentionsIn(exchanges, reader)) {
    const { template, names, figures, subject } = mention;
    figures.forEach(({ value, decimals }, index) => {
      if (decimals > 1 || !Number.isInteger(value)) return;
      const add = (how: string, owner: string | undefined): void => {
        if (owner !== undefined) readings.push({ key: `${how} ${index} ${template}`, owner, value, index, mention });
      };
      for (const [position, name] of names.slice(0, 4).entries()) add(`name${position}`, name);
      if (names.length === 0) add("subject", subject);
      if (names.length === 0) add("role", fallback);
    });
  }
  return readings;
}

function sightingsOf(battle: Battle, reader: SentenceReader): Sighting[] {
  const at = (turn: number, afterMove: boolean, exchanges: readonly Exchange[], fallback?: string): Sighting[] =>
    readingsIn(exchanges, reader, fallback).map((reading) => ({ ...reading, battle, turn, afterMove }));
  return [
    ...battle.entrants.flatMap(({ exchanges, name }) => at(-1, false, exchanges.slice(1), name)),
    ...at(-1, false, battle.start),
    ...battle.turns.flatMap((turn, index) => [
      ...at(index, false, turn.exchanges.slice(0, turn.exchanges.length - resultOf(turn).length)),
      ...at(index, true, resultOf(turn), turn.target),
    ]),
  ];
}

// How one slot's value for one player changes from each sighting to the next.
function behaviourOf(seen: readonly Sighting[]) {
  const steps = [...groupBy(seen, ({ battle, owner }) => `${battle.session.index} ${owner}`).values()].flatMap(
    neighbours,
  );
  const attacks = ([a, b]: [Sighting, Sighting], from: number): number =>
    a.battle.turns.slice(Math.max(0, from), b.turn + Number(b.afterMove)).filter(({ target }) => target === a.owner)
      .length;
  const changes = steps.filter(([a, b]) => a.value !== b.value);
  const falls = changes.filter(([a, b]) => b.value < a.value).length;
  const justHit = steps.filter(
    (step) =>
      step[1].afterMove &&
      step[1].battle.turns[step[1].turn]?.target === step[1].owner &&
      attacks(step, step[0].turn) === 1,
  );
  return {
    steps: steps.length,
    falls,
    rises: changes.length - falls,
    unprovoked: changes.filter((step) => attacks(step, step[0].turn) === 0).length,
    early:
      falls > 0 &&
      justHit.length >= 3 &&
      justHit.every(([a, b]) => a.value === b.value) &&
      changes.every((step) => attacks(step, step[0].turn) > 0),
  };
}

// A row's number or a player's: it is never more than the number of players, and counts up the table.
function isIndex(seen: readonly Sighting[]): boolean {
  const opening = seen.filter(({ turn }) => turn < 0);
  const seatOf = ({ battle, owner }: Sighting): number => battle.entrants.findIndex(({ name }) => name === owner);
  const small = seen.every(({ value, battle }) => value >= 0 && value <= battle.entrants.length + 1);
  return (
    small &&
    (opening.length === 0 || [0, 1].some((first) => shareOf(opening, (one) => one.value === seatOf(one) + first) > 0.7))
  );
}

function learnRows(battles: readonly Battle[], reader: SentenceReader): { listed: Set<string>; complete: Set<string> } {
  const listed = new Set<string>();
  const complete = new Set<string>();
  for (const { entrants, start, turns } of battles) {
    for (const exchange of [...start, ...turns.slice(0, 12).flatMap(({ exchanges }) => exchanges)]) {
      for (const [template, same] of groupBy(mentionsIn([exchange], reader), (mention) => mention.template)) {
        const subjects = new Set(same.flatMap(({ subject }) => subject ?? []));
        if (subjects.size >= Math.max(2, entrants.length - 1)) listed.add(template);
        if (entrants.length > 1 && entrants.every(({ name }) => subjects.has(name)) && same[0]?.names.length === 1)
          complete.add(template);
      }
    }
  }
  return { listed, complete };
}
