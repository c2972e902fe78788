import { type Clause, wordsOf } from "../../referee/read/clauses.js";
import { agree, isLastDecimal, isOperator, lacking, type Value } from "../../referee/read/values.js";
import type { Message } from "../script.js";
import type { Slot } from "../slots.js";
import type { Break } from "./breaks.js";
import type { Meeting, Shown } from "./hearing.js";
import { shortOfPassage } from "./judge-passages.js";
import { haveOneName } from "./likeness.js";
import type { Pairing } from "./pairing.js";
import type { Partner } from "./partner.js";
import { hasSameSum, otherSumIn, placesOfSum, turnedSumIn } from "./sums.js";

const LONG_ROW = 3;
const KEPT_ORDER = { lists: 12, share: 0.85 };

/** By family of message: the values that the solution has shown earlier in the game, latest first. */
export type Earlier = ReadonlyMap<string, readonly Value[]>;

/** Whether the program shows what the solution shows in `slot`, in this turn. */
export function judgeSlot(
  pairing: Pairing,
  meeting: Meeting,
  message: Message,
  slot: Slot,
  earlier: Earlier,
): Break | undefined {
  const { tolerance, partners } = pairing;
  const { at, due, said } = meeting;
  const { sure, likely, serving, main, isCertain, relief } = partners.of(slot);
  const wanted = due.values.get(slot.id) ?? [];
  if (slot.kind === "fact" && wanted.some(({ passage }) => passage === "made")) {
    return wanted.flatMap((passage): Break | [] => {
      const shortfall = shortOfPassage(passage, meeting, partners.of(slot));
      const found = { at, rank: rankOf(passage, slot), message, slot, due: passage.clause, wanted: passage };
      return shortfall ? { ...found, kind: "unshown", ...shortfall } : [];
    })[0];
  }
  const [term] = pairing.luck.has(slot.id) && wanted.length === 1 ? wanted : [];
  if (term !== undefined && placesOfSum(term.clause).includes(slot.index)) {
    if (hasSameSum(term.clause, said.clauses)) return undefined;
    const asked = (message.isPrompt ? otherSumIn : turnedSumIn)(term.clause, said.clauses);
    const shown = asked?.values[placesOfSum(asked)[placesOfSum(term.clause).indexOf(slot.index)] ?? -1];
    const found = { at, rank: rankOf(term, slot), message, slot, due: term.clause, wanted: term };
    if (shown !== undefined && !agree(shown, term))
      return { ...found, kind: "value", isSure: true, shown, said: asked };
  }
  const shownBy = (some: readonly Partner[]): Shown[] => some.flatMap((partner) => said.values.get(partner.slot) ?? []);
  const own = main ? shownBy([main]) : [];
  const isHeldToWords = main?.isSameWording === true && own.length > 0 && !pairing.luck.has(slot.id);

  const isSoft = slot.kind !== "fact";
  // Other words will do for a choice, but "+" is never another word for "*".
  const isKnownChoice = (main?.agreed.size ?? 0) >= 3 || [...wanted, ...own].every(isOperator);
  const isProven = isCertain && (slot.kind === "echo" || (slot.kind === "choice" && isKnownChoice));
  if (isSoft && (own.length === 0 || !(isHeldToWords || isProven))) return undefined;
  if (slot.kind === "fixed" && message.kind !== "event") return undefined;

  const others = [...sure, ...(own.length === 0 ? likely : [])].filter((partner) => partner !== main);
  const pool = isHeldToWords && own.length >= wanted.length ? own : [...own, ...shownBy(others)];
  const [missing] = lacking(
    wanted,
    [...pool, ...(isCertain ? (said.values.get(relief ?? "") ?? []) : partners.varyingIn(said, wanted))],
    tolerance,
  );

  const known = earlier.get(message.family) ?? [];
  const isNew = (value: Value): boolean => !known.some((other) => agree(value, other, tolerance));
  const strange = lacking(own, wanted, tolerance);
  if (missing === undefined)
    return isSoft || main === undefined
      ? undefined
      : judgeRows(pairing, meeting, message, slot, { wanted, own, strange: strange.filter(isNew) });

  if (isSpeltOut(missing, said)) return undefined;
  if (main !== undefined && own.length > 0 && areNoughtsInWords(main, lacking(wanted, own, tolerance), said))
    return undefined;
  const found = { at, rank: rankOf(missing, slot), message, due: missing.clause, slot, wanted: missing };
  // Where one line of the program's serves several of the solution's, some of its values are those others'.
  const allDue = [...due.values.values()].flat();
  const shown = own.length === wanted.length ? strange[0] : lacking(strange, lacking(allDue, wanted, 0), tolerance)[0];
  if (shown !== undefined)
    return { ...found, kind: "value", isSure: isCertain, shown, said: shown.clause, isRow: pairing.listsRows(slot) };
  // A value that is really left out is left out in other games too, so any line may stand in for the usual one.
  const standIns =
    own.length === 0 ? partners.varyingIn(said, wanted) : shownBy(serving.filter((partner) => partner !== main));
  const served = [...own, ...standIns];
  // One wording may serve for "You rolled" and "Computer rolled", and another for a roll that ends the turn.
  if (isSoft || (!main?.isSameWording && lacking(wanted, served, tolerance).length === 0)) return undefined;
  const rounded = own.length === 0 ? standIns.find((other) => isLastDecimal(missing, other)) : undefined;
  if (rounded !== undefined)
    return { ...found, kind: "value", isSure: isCertain, shown: rounded, said: rounded.clause };

  const next = own.length > 0 ? said.clauses[(own.at(-1)?.row ?? 0) + 1] : undefined;
  const isCutShort = isCertain && next !== undefined && own.every((value, n) => agree(value, wanted[n] ?? missing));
  const isAlone = [...due.messages.keys()].every((other) => other === message || other.kind !== "event");
  const isRepeat =
    !isNew(missing) && wanted.length === 1 && !(message.kind === "event" && isAlone && pairing.isSilent(meeting));
  if (isRepeat || (at === 0 && pairing.isOpeningValue(slot)) || (main !== undefined && main.both === 0))
    return undefined;
  const namesake = main && isCertain && own.length === 0 ? namesakeOf(main, meeting) : undefined;
  if (namesake !== undefined) return { ...found, kind: "value", isSure: true, shown: namesake, said: namesake.clause };
  const mayBeWords = !pairing.isSilent(meeting, message);
  // "No tries left" and "on your first try" show a number too.
  if (mayBeWords && (missing.number === 0 || missing.number === 1) && own.length === 0 && isCertain) return undefined;
  const isSure = isCertain ? own.length > 0 || !mayBeWords : pairing.keepsToWords && pairing.isSilent(meeting);
  if (isCutShort) return { ...found, kind: "short", isSure, said: next };
  return { ...found, kind: "unshown", isSure, said: own.at(-1)?.clause };
}

/**
 * Where the program's list of luck parts from the solution's. That is no fault by itself, as the order may be free,
 * but it explains whatever else goes wrong in the turn.
 */
export function otherLuckIn({ luck, partners, tolerance }: Pairing, { at, due, said }: Meeting): Break | undefined {
  for (const message of due.messages.keys()) {
    const slots = message.slots.filter(({ id }) => luck.has(id));
    for (const slot of slots) {
      const { main, isCertain } = partners.of(slot);
      if (main === undefined || !isCertain || !isRowFor(main) || main.inOrder < 0.8 * main.lists) continue;
      const [all = [], own = []] = [due.values.get(slot.id), said.values.get(main.slot)];
      // Two dice may be shown in either order.
      if (slots.length > 1 && all.length === own.length) continue;
      const row = all.findIndex((value, n) => n < own.length && !agree(value, own[n] as Shown, tolerance));
      const wanted = all[row];
      const shown = own[row];
      if (wanted === undefined || shown === undefined) continue;
      const values = { wanted, due: wanted.clause, shown, said: shown.clause };
      return { at, rank: rankOf(wanted, slot), message, slot, kind: "value", isSure: true, ...values };
    }
  }
  return undefined;
}

/** A number that is due nowhere in the turn, under the name that `main` has: the "area 9" of a circle for a square's. */
function namesakeOf({ slot, example }: Partner, { due, said }: Meeting): Shown | undefined {
  const alike = [...said.values].flatMap(([id, shown]) => (haveOneName(id, slot) ? shown : []));
  const [one, ...others] = lacking(alike, [...due.values.values()].flat(), 0);
  return others.length === 0 && one?.number !== undefined && one.decimals === example.decimals ? one : undefined;
}

/** True where a list lacks only its noughts, and has a row such as "Slot 3 is empty" for each. */
function areNoughtsInWords({ example }: Partner, missing: readonly Value[], { clauses }: Meeting["said"]): boolean {
  const [start] = wordsOf(example.clause.form);
  const others = clauses.filter(({ form }) => form !== example.clause.form && wordsOf(form)[0] === start);
  const isRow = ({ values }: Clause): boolean => values.length === example.clause.values.length - 1;
  return missing.every(({ number }) => number === 0) && others.filter(isRow).length === missing.length;
}

/** A long row of letters, such as a series of coin flips, may be cut into lines. */
function isSpeltOut({ key, number }: Value, { clauses }: Meeting["said"]): boolean {
  if (number !== undefined || key.length < LONG_ROW) return false;
  const letters = clauses.flatMap(({ values }) =>
    values.flatMap((value) => (value.number === undefined ? value.key : [])),
  );
  return letters.join("") === key;
}

function rankOf({ row }: Shown, { index }: Slot): number {
  return row + index / 1000;
}

function isRowFor({ isSameWording, alike, both }: Partner): boolean {
  return isSameWording || alike > 0.5 * both;
}

/** True where the program nearly always lists rows in the solution's order. Ties in a sorted list may fall either way. */
function keepsOrder({ partners, luck }: Pairing, { slots }: Message, slot: Slot): boolean {
  const { lists = 0, inOrder = 0 } = partners.of(slot).main ?? {};
  const isFree = slots.some(({ id, isSorted }) => isSorted || luck.has(id));
  return !isFree && lists >= KEPT_ORDER.lists && inOrder >= KEPT_ORDER.share * lists;
}

/** All that is due is there. A list may still have a row too many, or be out of order. */
function judgeRows(
  pairing: Pairing,
  { at, due }: Meeting,
  message: Message,
  slot: Slot,
  { wanted, own, strange }: Record<"wanted" | "own" | "strange", readonly Shown[]>,
): Break | undefined {
  const { main } = pairing.partners.of(slot);
  const last = wanted.at(-1) as Shown;
  const found = { at, rank: last.row + 0.5, message };
  const isOrdered = slot.isSorted || keepsOrder(pairing, message, slot);
  if (isOrdered && own.length === wanted.length && strange.length === 0) {
    const row = wanted.findIndex((value, n) => !agree(value, own[n] as Shown, pairing.tolerance));
    if (row !== -1)
      return { ...found, kind: "order", isSure: slot.isSorted, due: wanted[row]?.clause, said: own[row]?.clause };
  }
  const [extra] = lacking(
    strange,
    [...due.values.values()].flat().filter((value) => !wanted.includes(value)),
    pairing.tolerance,
  );
  const isRows = pairing.listsRows(slot) && main !== undefined && isRowFor(main);
  if (extra === undefined || !isRows || own.length <= wanted.length || pairing.partners.isVarying(main.slot) === false)
    return undefined;
  const isAfter = wanted.every((value, n) => agree(value, own[n] as Shown));
  return {
    ...found,
    kind: "extra",
    due: last.clause.whole && last.clause,
    isSure: main.isSameWording || main.alike > 0.7 * main.both,
    said: (isAfter ? own[wanted.length] : extra)?.clause,
  };
}
