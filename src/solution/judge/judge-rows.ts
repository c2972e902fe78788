import { SENSES } from "../../referee/english.js";
import { type Clause, wordsOf } from "../../referee/read/clauses.js";
import { agree, lacking, type Value } from "../../referee/read/values.js";
import { bestBy } from "../../statistics/tally.js";
import type { Message } from "../script.js";
import { indexOf, type Slot } from "../slots.js";
import type { Break } from "./breaks.js";
import { rankOf } from "./breaks.js";
import type { Meeting, Shown } from "./hearing.js";
import type { Pairing } from "./pairing.js";
import { breadthOf, LIST_BREADTH, type Partner } from "./partner.js";

const LEAST_TO_TELL = 2;
const LONG_LIST = 10;
const LISTS_IN_STEP = 5;

/** The first row in which the program's list has another value than the solution's. */
export function firstOtherRow(
  { partners, tolerance }: Pairing,
  { at, due, said }: Meeting,
  message: Message,
  slot: Slot,
): Break | undefined {
  const [all = [], own = []] = [due.values.get(slot.id), said.values.get(partners.of(slot).main?.slot ?? "")];
  const row = all.findIndex((value, n) => n < own.length && !agree(value, own[n] as Shown, tolerance));
  const [wanted, shown] = [all[row], own[row]];
  if (wanted === undefined || shown === undefined) return undefined;
  const values = { wanted, due: wanted.clause, shown, said: shown.clause };
  return { at, rank: rankOf(wanted, slot), message, slot, kind: "value", isSure: true, ...values };
}

/**
 * For a turn that is known to be wrong: where its lists first part from the solution's. A list is otherwise compared in
 * any order, which finds only a later value that the mistake led to.
 */
export function partingsIn(pairing: Pairing, meeting: Meeting): Break[] {
  return [...meeting.due.messages.keys()].flatMap((message) =>
    message.slots.flatMap((slot) => {
      const { main, sure, isCertain } = pairing.partners.of(slot);
      const isSplit = sure.some((one) => one !== main && one.agreed.size > 1 && meeting.said.values.has(one.slot));
      const isInStep =
        isCertain && !isSplit && main !== undefined && main.lists >= LISTS_IN_STEP && main.inOrder === main.lists;
      const isJudged = slot.kind === "fact" && message.kind !== "optional" && !pairing.luck.has(slot.id);
      const isList = [meeting.due.values.get(slot.id), meeting.said.values.get(main?.slot ?? "")].some(
        (own) => own?.[1],
      );
      const found = isInStep && isJudged && isList ? firstOtherRow(pairing, meeting, message, slot) : undefined;
      if (found?.kind !== "value") return [];
      return missingAmong(pairing, meeting, message, slot, [found.wanted as Shown]).missing
        ? { ...found, isRow: true }
        : [];
    }),
  );
}

/**
 * The first of the `lacked` values that is really missing, and the program's row for it. A row of a table may have words
 * of its own, such as "(the most)", and is then known by its other values.
 */
export function missingAmong(
  pairing: Pairing,
  { due, said }: Meeting,
  { slots }: Message,
  slot: Slot,
  lacked: readonly Shown[],
): { missing?: Shown | undefined; twin?: Clause | undefined } {
  const { luck, tolerance } = pairing;
  if (!pairing.listsRows(slot) || slots.some(({ id }) => luck.has(id))) return { missing: lacked[0] };
  // Of equal values, any may be the one that is lacked.
  const rows = (due.values.get(slot.id) ?? [])
    .filter(({ key }) => lacked.some((one) => one.key === key))
    .map((missing) => ({ missing, twin: twinRowOf(missing, said, tolerance) }));
  if (rows.some(({ twin }) => twin === undefined)) return { missing: lacked[0] };
  return (
    rows.find(({ missing, twin }) => lacking(missing.clause.values, twin?.values ?? [], tolerance).length > 0) ?? {}
  );
}

/** The program's row that has all the other values of the row of `wanted`, if there are enough to tell it by. */
function twinRowOf(wanted: Shown, { clauses }: Meeting["said"], tolerance: number): Clause | undefined {
  const others = lacking(wanted.clause.values, [wanted], 0);
  const twins = clauses.filter(({ values }) => lacking(others, values, tolerance).length === 0);
  if (others.length >= LEAST_TO_TELL) return twins.length === 1 ? twins[0] : undefined;
  // A row of two values is known only by both.
  const hasBoth = ({ values }: Clause): boolean => lacking(wanted.clause.values, values, tolerance).length === 0;
  return others.length > 0 ? twins.find((twin) => hasBoth(twin) && twin.values.length > LEAST_TO_TELL) : undefined;
}

/** The rest of a table's column, where some of its rows have a remark after them, such as "<-- match". */
export function sameColumnAs({ slot, example }: Partner, { values }: Meeting["said"]): Shown[] {
  const cellsOf = ({ form }: Clause): string | undefined => /^(?:# )+#(?=[^#]*$)/.exec(form)?.[0];
  const cells = cellsOf(example.clause);
  const isInColumn = (id: string, [first]: readonly Shown[]): boolean =>
    id !== slot && indexOf(id) === indexOf(slot) && first !== undefined && cellsOf(first.clause) === cells;
  return cells === undefined ? [] : [...values].flatMap(([id, shown]) => (isInColumn(id, shown) ? shown : []));
}

/** Of the `shown` values that are not the `missing` one, the first whose row is most like its row. */
export function inNearestRow(missing: Shown, shown: readonly Shown[], tolerance: number): Shown | undefined {
  const keys = new Set(missing.clause.values.map(({ key }) => key));
  return bestBy(
    shown.filter((value) => !agree(value, missing, tolerance)),
    ({ clause }) => new Set(clause.values.map(({ key }) => key).filter((key) => keys.has(key))).size,
  );
}

/** True for the 16 of "a. 4  b. 8  c. 16", or the 4 of "4, 8 and 16": the end of a list on one line has a form of its own. */
export function isFurtherAlong(missing: Shown, own: readonly Shown[], { clauses }: Meeting["said"]): boolean {
  const last = own.at(-1);
  const rest = clauses.filter(({ line, form }) => line === last?.clause.line && form !== last.clause.form);
  return rest.some(({ values }) => values.some((value) => agree(value, missing)));
}

/** True where the row of `missing` is drawn from right to left, as the far side of a board may be. */
export function isMirrored(missing: Shown, { clauses }: Meeting["said"]): boolean {
  const textOf = (values: readonly Value[]): string => ` ${values.map(({ key }) => key).join(" ")} `;
  const row = textOf(missing.clause.values);
  const isBackwards = ({ values }: Clause): boolean => {
    const backwards = textOf(values.toReversed());
    return values.length > LEAST_TO_TELL && backwards !== textOf(values) && row.includes(backwards);
  };
  return clauses.some(isBackwards);
}

/** A value that only a list holds, beside a number that is always 0, as a lowest score is if it starts from 0. */
export function stuckAtZero(
  { partners }: Pairing,
  { at, due, said, question }: Meeting,
  message: Message,
  slot: Slot,
): Break | undefined {
  const { main } = partners.of(slot);
  const [wanted, other] = due.values.get(slot.id) ?? [];
  if (!wanted?.number || other !== undefined || main === undefined || breadthOf(main) < LIST_BREADTH) return undefined;
  const stuck = [...said.values].flatMap(([id, own]) => (partners.isVarying(id) || own.length > 1 ? [] : own));
  const shown = lacking(stuck, [...due.values.values()].flat(), 0).find(
    ({ number, clause }) => number === 0 && clause.values.length === 1 && clause.form !== question,
  );
  const found = { at, rank: rankOf(wanted, slot), message, slot, due: wanted.clause, wanted };
  return shown && { ...found, kind: "value", isSure: false, shown, said: shown.clause };
}

/** A long list that stops one short, whose last value only another line shows, as "31 days" does a month's last date. */
export function lastRowElsewhere(
  { partners, tolerance }: Pairing,
  { at, due, said }: Meeting,
  message: Message,
  slot: Slot,
): Break | undefined {
  const [wanted = [], own = []] = [due.values.get(slot.id), said.values.get(partners.of(slot).main?.slot ?? slot.id)];
  const last = wanted.at(-1);
  if (last === undefined || wanted.length < LONG_LIST || own.length !== wanted.length - 1) return undefined;
  if (!own.every((value, row) => agree(value, wanted[row] as Shown, tolerance))) return undefined;
  const timesIn = ({ values }: Meeting["said"]): number =>
    [...values.values()].flat().filter((one) => agree(one, last, tolerance)).length;
  if (timesIn(said) >= timesIn(due) || message.slots.length > 1) return undefined;
  const found = { at, rank: rankOf(last, slot), message, slot, due: last.clause, wanted: last };
  return { ...found, kind: "unshown", isSure: false, said: own.at(-1)?.clause };
}

/** True where a list lacks only its noughts, and has a row such as "Slot 3 is empty" or "No points" for each. */
export function areNoughtsInWords(
  { example }: Partner,
  missing: readonly Value[],
  { clauses }: Meeting["said"],
): boolean {
  const [start] = wordsOf(example.clause.form);
  const others = clauses.filter(({ form }) => form !== example.clause.form);
  const isRow = ({ form, values }: Clause): boolean =>
    wordsOf(form)[0] === start && values.length === example.clause.values.length - 1;
  const saysNone = ({ text, values }: Clause): boolean => values.length === 0 && SENSES.none.test(text.toLowerCase());
  return (
    missing.every(({ number }) => number === 0) &&
    [isRow, saysNone].some((test) => others.filter(test).length === missing.length)
  );
}
