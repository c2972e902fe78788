import { wordsOf } from "../../referee/read/clauses.js";
import { agree, lacking } from "../../referee/read/values.js";
import { groupBy } from "../../statistics/tally.js";
import type { Message } from "../script.js";
import type { Slot } from "../slots.js";
import type { Break } from "./breaks.js";
import type { Meeting, Shown } from "./hearing.js";
import type { Pairing } from "./pairing.js";
import { isRowFor } from "./partner.js";

const LEAST_LIST = 3;
const KEPT_ORDER = { lists: 12, share: 0.85 };

/** What is `wanted` in a slot, what the program shows in its `own`, and those of the latter that are not wanted. */
export type Rows = Record<"wanted" | "own" | "strange", readonly Shown[]>;

/** All that is due is there. A list may still have a row too many, or be out of order. */
export function judgeList(
  pairing: Pairing,
  { at, due, said }: Meeting,
  message: Message,
  slot: Slot,
  { wanted, own, strange }: Rows,
): Break | undefined {
  const { main } = pairing.partners.of(slot);
  const last = wanted.at(-1) as Shown;
  const found = { at, rank: last.row + 0.5, message };
  const ofOrder = judgeOrder(pairing, message, slot, { wanted, own, strange });
  if (ofOrder !== undefined) return { ...found, kind: "order", ...ofOrder };
  const doubled = doubledIn(wanted, own, said);
  if (doubled !== undefined && pairing.listsRows(slot) && !pairing.standard.hasLuck)
    return { ...found, kind: "extra", isSure: false, said: doubled.clause };
  const [extra] = lacking(
    strange,
    [...due.values.values()].flat().filter((value) => !wanted.includes(value)),
    pairing.tolerance,
  );
  const isRows = pairing.listsRows(slot) && main !== undefined && isRowFor(main);
  if (extra === undefined || !isRows || own.length <= wanted.length || pairing.partners.isVarying(main.slot) === false)
    return undefined;
  if (wordsOf(slot.form).length === 0 && hasTableOf(wanted, own, said)) return undefined;
  const isAfter = wanted.every((value, n) => agree(value, own[n] as Shown));
  return {
    ...found,
    kind: "extra",
    due: last.clause.whole && last.clause,
    isSure: main.isSameWording || main.alike > 0.7 * main.both,
    said: (isAfter ? own[wanted.length] : extra)?.clause,
  };
}

function judgeOrder(
  pairing: Pairing,
  message: Message,
  slot: Slot,
  { wanted, own, strange }: Rows,
): Pick<Break, "isSure" | "due" | "said"> | undefined {
  const { standard, tolerance } = pairing;
  const isOrdered = slot.isSorted || keepsOrder(pairing, message, slot) || hasOwnOrder(pairing, message, wanted);
  if (!isOrdered || own.length !== wanted.length || strange.length > 0) return undefined;
  const row = wanted.findIndex((value, n) => !agree(value, own[n] as Shown, tolerance));
  // Words that the solution makes up, such as a word's anagrams, may be in order only by the way.
  const areMade = wanted.some(({ key }) => /^\p{L}{2,}$/u.test(key) && !standard.typedWords.has(key));
  const isSure = slot.isSorted && (standard.hasLuck || !areMade);
  return row === -1 ? undefined : { isSure, due: wanted[row]?.clause, said: own[row]?.clause };
}

/** True where the program nearly always lists rows in the solution's order. Ties in a sorted list may fall either way. */
function keepsOrder({ partners, luck }: Pairing, { slots }: Message, slot: Slot): boolean {
  const { lists = 0, inOrder = 0 } = partners.of(slot).main ?? {};
  const isFree = slots.some(({ id, isSorted }) => isSorted || luck.has(id));
  return !isFree && lists >= KEPT_ORDER.lists && inOrder >= KEPT_ORDER.share * lists;
}

/** A row that one list has twice, where the solution has no row twice. */
function doubledIn(wanted: readonly Shown[], own: readonly Shown[], { clauses }: Meeting["said"]): Shown | undefined {
  const isOneList = own.every(({ row }, n) => row === (own[0]?.row ?? 0) + n && clauses[row]?.whole === undefined);
  const linesOf = (rows: readonly Shown[]): number => new Set(rows.map(({ clause }) => clause.line)).size;
  if (!isOneList || linesOf(wanted) !== wanted.length || linesOf(own) !== wanted.length) return undefined;
  return own.find(({ clause }, n) => own.findIndex((other) => other.clause.line === clause.line) < n);
}

/** With no luck, the order of a list on one line may be what the homework is about, as a stack's is. */
function hasOwnOrder({ standard }: Pairing, { example }: Message, wanted: readonly Shown[]): boolean {
  const isOneList = new Set(wanted.map(({ clause }) => clause.whole ?? clause.line)).size === 1;
  return !standard.hasLuck && isOneList && example.values.length === 1 && wanted.length >= LEAST_LIST;
}

/** True where a program prints several tables with words between them, and one of them is the `wanted` one. */
function hasTableOf(wanted: readonly Shown[], own: readonly Shown[], { clauses }: Meeting["said"]): boolean {
  const headingOf = ({ row }: Shown): number =>
    clauses.findLastIndex(({ form }, at) => at < row && wordsOf(form).length > 0);
  return [...groupBy(own, headingOf).values()].some(
    (table) => table.length === wanted.length && lacking(wanted, table, 0).length === 0,
  );
}
