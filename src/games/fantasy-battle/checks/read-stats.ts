import type { Said, SentenceReader } from "../../../referee/sentences.js";
import type { Exchange } from "../../../referee/session.js";
import { shareOf } from "../../../statistics/tally.js";
import type { Battle } from "./battle.js";
import type { Stat } from "./labels.js";
import { readingsIn } from "./mentions.js";
import { playerKey, type Slot, studySlots } from "./stat-slots.js";

/** Which numbers are a player's strength and hit points. */
export interface StatModel {
  /** A slot that is `early` is printed after the target is chosen, but before the damage is taken. */
  slots: ReadonlyMap<string, { stat: Stat; early: boolean }>;
  /** The templates of a table that lists every player. */
  rows: ReadonlySet<string>;
  /** True when the number that attacks lower is not the one that the program calls strength. */
  wrongColumn: boolean;
}

export interface StatReading {
  owner: string;
  stat: Stat;
  value: number;
  early: boolean;
  said: Said;
}

/** `fallback` is the player whom a sentence with no name is about, such as the one just attacked. */
export function statsIn(
  exchanges: readonly Exchange[],
  { slots }: StatModel,
  reader: SentenceReader,
  fallback?: string,
): StatReading[] {
  const stats: StatReading[] = [];
  for (const { key, owner, value, mention } of readingsIn(exchanges, reader, fallback)) {
    const slot = slots.get(key);
    if (slot !== undefined) stats.push({ stat: slot.stat, early: slot.early, owner, value, said: mention.said });
  }
  return stats;
}

/** Finds the number that attacks lower, and then checks what the program calls it. */
export function learnStats(battles: readonly Battle[], reader: SentenceReader): StatModel {
  const { slots, completeRows } = studySlots(battles, reader);
  const columns = slots.filter(({ isRow }) => isRow);
  const falling = columns.filter(({ falls, rises, label }) => falls > 3 * rises && (falls >= 3 || label !== undefined));
  // A percentage falls as strength does, but starts at 100 for everybody.
  const amounts = falling.filter(({ seen }) => seen.some(({ turn, value }) => turn < 0 && value !== 100));
  const called = columns.filter(({ label }) => label === "strength");
  const wrongColumn = falling.length > 0 && called.length > 0 && called.every(isSteady);
  const calledAndFalling = falling.filter((slot) => called.includes(slot));
  const [first, ...more] = [calledAndFalling, amounts, falling, called].find(({ length }) => length > 0) ?? [];
  const lifeColumns = first === undefined ? [] : [first, ...more.filter((slot) => agreesWith(slot, [first]))];
  const life = [...lifeColumns, ...slots.filter((slot) => !slot.isRow && tellsStrength(slot, lifeColumns))];
  const lifeLabel =
    wrongColumn || (life.length > 0 && life.every(({ label }) => label === "hitPoints")) ? "hitPoints" : "strength";

  // A sentence that each player gets once, on joining or on dying, is known by its words alone.
  const once = slots.filter(({ steps, isRow, owner }) => steps === 0 && !isRow && owner !== "loose");
  const told = once.filter(
    ({ label, seen }) => label === lifeLabel && seen.every(({ turn, value }) => turn < 0 || value <= 0),
  );
  const others = [...columns, ...once.filter(({ seen }) => seen.every(({ turn }) => turn < 0))].filter(
    (slot) => !life.includes(slot),
  );
  return {
    slots: new Map<string, { stat: Stat; early: boolean }>([
      ...(lifeLabel === "strength" ? hitPointsAmong(others) : []).map(
        ({ key }) => [key, { stat: "hitPoints", early: false }] as const,
      ),
      ...[...life, ...told].map(({ key, early }) => [key, { stat: "strength", early }] as const),
    ]),
    rows: completeRows,
    wrongColumn,
  };
}

// Outside a table, a falling number may be anything, such as a count of the players left.
function tellsStrength({ falls, rises, unprovoked, label, owner, seen }: Slot, columns: readonly Slot[]): boolean {
  if (rises > 0 || falls < (label === "strength" ? 3 : 8)) return false;
  if (label === "strength" && owner === "named" && seen[0]?.mention.figures.length === 1) return true;
  if (
    unprovoked > 0 ||
    (owner === "role" && (seen[0]?.mention.figures.length ?? 0) > 2) ||
    seen.every(({ value, battle }) => value <= battle.entrants.length)
  )
    return false;
  return agreesWith({ seen }, columns);
}

function agreesWith({ seen }: Pick<Slot, "seen">, columns: readonly Slot[]): boolean {
  return shareOf(seen, (one) => liesBetweenRows(one, columns)) >= 0.9;
}

function liesBetweenRows(sighting: Slot["seen"][number], columns: readonly Slot[]): boolean {
  const { turn, value } = sighting;
  const rows = columns.flatMap(({ byPlayer }) => byPlayer.get(playerKey(sighting)) ?? []);
  return rows.every(
    (row) => row.turn === turn || (row.turn < turn ? row.value >= value : row.value <= Math.max(0, value)),
  );
}

function hitPointsAmong(slots: readonly Slot[]): Slot[] {
  const called = slots.filter(({ label }) => label === "hitPoints");
  const unnamed = slots.filter((slot) => slot.label === undefined && slot.isRow && isSteady(slot));
  return called.length === 0 && unnamed.length === 1 ? unnamed : called;
}

function isSteady({ falls, rises }: Slot): boolean {
  return falls + rises === 0;
}
