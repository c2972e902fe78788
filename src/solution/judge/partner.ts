import { agree, lacking, type Value } from "../../referee/read/values.js";
import type { Slot } from "../slots.js";
import type { Shown } from "./hearing.js";
import { isSameWording } from "./likeness.js";

/** One of the program's slots, measured against one of the solution's. */
export interface Partner {
  slot: string;
  example: Shown;
  /** In how many turns both were shown, and in how many of those they agreed. */
  both: number;
  hits: number;
  /** In how many they listed as many values, in how many of those more than one, and in how many of those in one order. */
  alike: number;
  lists: number;
  inOrder: number;
  /** The first few values with which two lists of one length both began. Undefined once they did not. */
  starts: Set<string> | undefined;
  /** With how many distinct values the first two lists began alike. */
  run: number;
  /** How many values each has shown in those turns. */
  totals: { wanted: number; shown: number };
  /** Distinct values on which they agreed, up to a few. */
  agreed: Set<string>;
  /** How far its number has been from the solution's, up to two such gaps, and its first few numbers. */
  gaps: Set<number>;
  numbers: Set<number>;
  isSameWording: boolean;
  /** True for a column of a table that never changes, with as many rows as the solution's. */
  isColumn?: boolean;
  /** True where the solution's slot has shown a number. */
  isForNumbers: boolean;
  /** True where both show a percentage. */
  arePercents: boolean;
}

/** So many different numbers are more than a coincidence. */
export const LEAST_NUMBERS = 3;
const LEAST_ROWS = 5;
/** A slot with so many values for each of another's is a list beside it. */
export const LIST_BREADTH = 2.5;

export function newPartner(slot: Slot, own: string, example: Shown, wanted: Value): Partner {
  // A table's row has no words, so its width must stand for them.
  const isSameRow = slot.kind === "fact" && example.clause.form === slot.form && example.clause.values.length >= 3;
  // "3 pens left" and "pens: 3 left" have one form, and their values in another order.
  const isSame =
    (example.number === undefined) === (wanted.number === undefined) &&
    own.startsWith(`${slot.index}:`) &&
    (isSameRow || isSameWording(example.clause.form, slot.form)) &&
    example.clause.form.split("#").length === slot.form.split("#").length;
  return {
    slot: own,
    example,
    both: 0,
    hits: 0,
    alike: 0,
    lists: 0,
    inOrder: 0,
    starts: new Set(),
    run: 0,
    totals: { wanted: 0, shown: 0 },
    agreed: new Set(),
    gaps: new Set(),
    numbers: new Set(),
    isSameWording: isSame,
    isForNumbers: false,
    arePercents: Boolean(example.isPercent && wanted.isPercent),
  };
}

/** Adds a turn that came `times` times to what is known of `partner`. */
export function measure(
  partner: Partner,
  { wanted, shown, times }: { wanted: readonly Value[]; shown: readonly Value[]; times: number },
  tolerance: number,
): void {
  partner.both += times;
  partner.isForNumbers ||= wanted[0]?.number !== undefined;
  partner.totals.wanted += times * wanted.length;
  partner.totals.shown += times * shown.length;
  if (partner.gaps.size < 2) {
    const [due = Number.NaN, own = Number.NaN] = [wanted.at(-1)?.number, shown.at(-1)?.number];
    partner.gaps.add(own - due);
    if (partner.numbers.size < LEAST_NUMBERS) partner.numbers.add(own);
  }
  const [first, own] = [wanted[0] as Value, shown[0] as Value];
  if (wanted.length !== shown.length || !agree(first, own, tolerance)) partner.starts = undefined;
  else if (wanted.length > 1 && partner.starts && partner.starts.size < LEAST_NUMBERS) partner.starts.add(first.key);
  if (partner.both === times) {
    const parting = [...wanted, undefined].findIndex((one, n) => !one || !shown[n] || !agree(one, shown[n], tolerance));
    partner.run = new Set(wanted.slice(0, parting).map(({ key }) => key)).size;
  }
  const [fewer, more] = wanted.length <= shown.length ? [wanted, shown] : [shown, wanted];
  if (lacking(fewer, more, tolerance).length > 0) return;
  partner.hits += times;
  if (wanted.length === shown.length) partner.alike += times;
  if (wanted.length === shown.length && wanted.length > 1) {
    partner.lists += times;
    if (wanted.every((value, n) => agree(value, shown[n] as Value, tolerance))) partner.inOrder += times;
  }
  if (partner.agreed.size < 4) partner.agreed.add(fewer[0]?.key ?? "");
}

/** Where there is only one game, the rows of a table must do for the turns. */
export function measureColumn(partner: Partner, wanted: readonly Value[], shown: readonly Value[]): void {
  const same = wanted.filter((value, row) => shown[row] !== undefined && agree(value, shown[row]));
  if (partner.hits > 0) for (const { key } of same.slice(0, LEAST_NUMBERS)) partner.agreed.add(key);
  partner.isColumn = wanted.length === shown.length && wanted.length >= LEAST_ROWS;
}

export function rateOf({ hits, both }: Partner): number {
  return hits / both;
}

/** How many values it shows for each of the solution's. */
export function breadthOf({ totals }: Partner): number {
  return totals.shown / totals.wanted;
}

/** True where it rises and falls with the solution's number, and is always off by the same. */
export function isOffset({ gaps, numbers }: Partner): boolean {
  return gaps.size === 1 && !gaps.has(Number.NaN) && numbers.size >= LEAST_NUMBERS;
}

/** True for a list whose first row is always right, as that of a sum which is never set back to 0. */
export function startsAlike({ starts, both, run }: Partner): boolean {
  return (both === 1 ? run : (starts?.size ?? 0)) >= LEAST_NUMBERS;
}

/** True where it mostly lists as many values as the solution's slot. */
export function isRowFor({ isSameWording, alike, both }: Partner): boolean {
  return isSameWording || alike > 0.5 * both;
}
