import { learnSlots } from "../../../referee/read/slots.js";
import { groupBy, shareOf } from "../../../statistics/tally.js";
import type { Sighting, Stat, StatSlot } from "./stat-slots.js";

/** Which numbers are a player's strength and hit points. */
export interface StatModel {
  /** A slot that is `early` is printed after the target is chosen, but before the damage is taken. */
  slots: ReadonlyMap<string, { stat: Stat; early: boolean }>;
  /** True when the number that attacks lower is not the program's strength. */
  wrongColumn: boolean;
}

/** Finds the number that attacks lower, and then checks what the program calls it. */
export function learnStats(slots: readonly StatSlot[]): StatModel {
  const columns = slots.filter(({ isRow }) => isRow);
  const loose = slots.filter(({ isRow }) => !isRow);
  const falling = columns.filter(({ falls, rises, label }) => falls > 3 * rises && (falls >= 3 || label !== undefined));
  // A percentage falls as strength does, but starts at 100 for everybody.
  const amounts = falling.filter(({ seen }) => seen.some(({ turn, value }) => turn < 0 && value !== 100));
  const called = columns.filter(({ label }) => label === "strength");
  // A table that is shown once does not fall, but the numbers that are told later lead on from one of its columns.
  const ledOn = columns.filter((column) => falling.length === 0 && isHitPoints(column) && leadsOn(column, loose));
  const likeliest =
    [falling.filter((slot) => called.includes(slot)), amounts, falling, ledOn, called].find(
      ({ length }) => length > 0,
    ) ?? [];
  const kept = learnSlots(likeliest, {
    score: (slot) => -likeliest.indexOf(slot),
    least: 0,
    agrees: (slot, { known }) => liesBetween(slot.seen, known),
  });
  const lifeColumns = [...kept.values()];
  const life = [...lifeColumns, ...loose.filter((slot) => tellsStrength(slot, lifeColumns))];
  const isMisnamed =
    lifeColumns.length > 0 &&
    lifeColumns.every((slot) => isHitPoints(slot) && (ledOn.includes(slot) || slot.falls > 0));
  const wrongColumn = isMisnamed || (falling.length > 0 && called.length > 0 && called.every(isSteady));
  const lifeLabel =
    wrongColumn || (life.length > 0 && life.every(({ label }) => label === "hitPoints")) ? "hitPoints" : "strength";

  // A sentence that each player gets once, on joining or on dying, is known by its words alone.
  const once = loose.filter(
    ({ steps, first }) => steps.length === 0 && (first.by === "role" || first.mention.names.length === 1),
  );
  const told = once.filter(
    ({ label, seen }) => label === lifeLabel && seen.every(({ turn, value }) => turn < 0 || value <= 0),
  );
  const others = [...columns, ...once.filter(({ seen }) => seen.every(({ turn }) => turn < 0))].filter(
    (slot) => !life.includes(slot),
  );
  const named = others.filter(({ label }) => label === "hitPoints");
  const unnamed = others.filter((slot) => slot.label === undefined && slot.isRow && isSteady(slot));
  const hitPoints = lifeLabel === "hitPoints" ? [] : named.length === 0 && unnamed.length === 1 ? unnamed : named;
  const as = (stat: Stat, some: StatSlot[]) =>
    some.map(({ first, early }) => [first.slot, { stat, early: early && stat === "strength" }] as const);
  return { slots: new Map([...as("hitPoints", hitPoints), ...as("strength", [...life, ...told])]), wrongColumn };
}

/** Whether a column stands for hit points beside a steady strength: by a heading, or else by the handout's order and sizes. */
function isHitPoints({ beside, label, isSecond, series }: StatSlot): boolean {
  if (beside === undefined || !isSteady(beside) || label === "strength" || beside.label === "hitPoints") return false;
  if (beside.label === "strength") return true;
  const isSmaller =
    series.length >= 8 && series.every(([one], at) => Number(one?.value) < Number(beside.series[at]?.[0]?.value));
  return isSecond && !beside.isCalledAttack && (label === "hitPoints" || isSmaller);
}

/** Whether every number that falls outside the table starts nearer to `column` than to the column beside it. */
function leadsOn(column: StatSlot, loose: readonly StatSlot[]): boolean {
  const [own, other] = [column, column.beside].map(
    (slot) => new Map(slot?.series.map(([one]) => [one?.player, one?.value])),
  );
  const follows = ({ series, label }: StatSlot): boolean =>
    shareOf(series, ([{ player = "", value = 0 } = {}]) => {
      const start = Number(own?.get(player));
      const rival = Number(other?.get(player));
      return value <= start && (rival < value || start < rival || (start === rival && label === "hitPoints"));
    }) >= 0.9;
  const falling = loose.filter((slot) => tellsStrength(slot, []));
  return falling.length > 0 && falling.every((slot) => slot.label !== "strength" && follows(slot));
}

// Outside a table, a falling number may be anything, such as a count of the players left.
function tellsStrength(
  { falls, rises, isUnprovoked, label, seen, first }: StatSlot,
  columns: readonly StatSlot[],
): boolean {
  const { names, figures } = first.mention;
  if (rises > 0 || falls < (label === "strength" ? 3 : 8)) return false;
  if (label === "strength" && first.by !== "role" && names.length === 1 && figures.length === 1) return true;
  if (isUnprovoked || (first.by === "role" && figures.length > 2)) return false;
  return (
    seen.some(({ value, battle }) => value > battle.entrants.length) &&
    liesBetween(
      seen,
      columns.flatMap((one) => one.seen),
    )
  );
}

function liesBetween(seen: readonly Sighting[], rows: readonly Sighting[]): boolean {
  const byPlayer = groupBy(rows, ({ player }) => player);
  const fits = ({ turn, value }: Sighting, row: Sighting): boolean =>
    row.turn === turn || (row.turn < turn ? row.value >= value : row.value <= Math.max(0, value));
  return shareOf(seen, (one) => byPlayer.get(one.player)?.every((row) => fits(one, row)) ?? true) >= 0.9;
}

function isSteady({ falls, rises }: StatSlot): boolean {
  return falls + rises === 0;
}
