import { NUMBER_WORDS } from "../../referee/english.js";
import { type Clause, wordsOf } from "../../referee/read/clauses.js";
import { rowsIn } from "../../referee/read/drawings.js";
import { BOARD_FORM } from "../../referee/read/output-reader.js";
import { agree, isLastDecimal, isOperator, lacking, type Value } from "../../referee/read/values.js";
import type { Message } from "../script.js";
import type { Slot } from "../slots.js";
import { type Break, rankOf } from "./breaks.js";
import type { Heard, Meeting, Shown } from "./hearing.js";
import { judgeList, type Rows } from "./judge-lists.js";
import { judgePassages } from "./judge-passages.js";
import {
  areNoughtsInWords,
  inNearestRow,
  isFurtherAlong,
  isMirrored,
  missingAmong,
  sameColumnAs,
  stuckAtZero,
} from "./judge-rows.js";
import { haveOneName } from "./likeness.js";
import type { Pairing } from "./pairing.js";
import { isInOtherOrder } from "./pairs.js";
import type { Partner } from "./partner.js";
import { hasSameSum, otherSumIn, placesOfSum, turnedSumIn } from "./sums.js";

const LONG_ROW = 3;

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
  const { due, said } = meeting;
  const { sure, likely, main, isCertain, relief } = partners.of(slot);
  const wanted = due.values.get(slot.id) ?? [];
  if (slot.kind === "fact" && wanted.some(({ passage = "typed" }) => passage !== "typed"))
    return judgePassages(meeting, message, slot, partners.of(slot));
  const [term] = pairing.luck.has(slot.id) && wanted.length === 1 ? wanted : [];
  if (term !== undefined && placesOfSum(term.clause).includes(slot.index)) {
    if (hasSameSum(term.clause, said.clauses)) return undefined;
    const ofSum = judgeTerm(meeting, message, slot, term);
    if (ofSum !== undefined) return ofSum;
  }
  const own = main ? shownBy(said, [main]) : [];
  const isHeldToWords = main?.isSameWording === true && own.length > 0 && !pairing.luck.has(slot.id);

  const isSoft = slot.kind !== "fact";
  // Other words will do for a choice, but "+" is never another word for "*".
  const isKnownChoice = (main?.agreed.size ?? 0) >= 3 || [...wanted, ...own].every(isOperator);
  const isProven = isCertain && (slot.kind === "echo" || (slot.kind === "choice" && isKnownChoice));
  if (isSoft && (own.length === 0 || !(isHeldToWords || isProven))) return undefined;
  if (slot.kind === "fixed" && message.kind !== "event") return undefined;

  const others = [...sure, ...(own.length === 0 ? likely : [])].filter((partner) => partner !== main);
  const pool =
    isHeldToWords && own.length >= wanted.length
      ? own
      : [...own, ...shownBy(said, others), ...(main && wanted.length === 1 ? sameColumnAs(main, said) : [])];
  const lacked = lacking(
    wanted,
    [...pool, ...(isCertain ? (said.values.get(relief ?? "") ?? []) : partners.varyingIn(said, wanted))],
    tolerance,
  );
  const { missing, twin } = missingAmong(pairing, meeting, message, slot, lacked);
  if (missing === undefined && lacked.length > 0) return undefined;

  const known = earlier.get(message.family) ?? [];
  const isNew = (value: Value): boolean => !known.some((other) => agree(value, other, tolerance));
  const strange = lacking(own, wanted, tolerance);
  if (missing === undefined)
    return isSoft || main === undefined
      ? undefined
      : (stuckAtZero(pairing, meeting, message, slot) ??
          judgeList(pairing, meeting, message, slot, { wanted, own, strange: strange.filter(isNew) }));
  return judgeMissing(pairing, meeting, message, slot, {
    wanted,
    own,
    strange,
    missing,
    isNew: isNew(missing),
    twin,
  });
}

/** Whether the sum that the program asks has another number in the place of `term`. */
function judgeTerm({ at, said }: Meeting, message: Message, slot: Slot, term: Shown): Break | undefined {
  const asked = (message.isPrompt ? otherSumIn : turnedSumIn)(term.clause, said.clauses);
  const shown = asked?.values[placesOfSum(asked)[placesOfSum(term.clause).indexOf(slot.index)] ?? -1];
  if (shown === undefined || agree(shown, term)) return undefined;
  // Another sign is seen only where both numbers are right, so it ranks after them.
  const rank = rankOf(term, { index: slot.index + (isOperator(term) ? 1.5 : 0) });
  const found = { at, rank, message, slot, due: term.clause, wanted: term };
  return { ...found, kind: "value", isSure: true, shown, said: asked };
}

/** A value that is not in its usual place may be wrong, left out, or shown in another way. */
function judgeMissing(
  pairing: Pairing,
  meeting: Meeting,
  message: Message,
  slot: Slot,
  { wanted, own, strange, missing, isNew, twin }: Rows & { missing: Shown; isNew: boolean; twin: Clause | undefined },
): Break | undefined {
  const { tolerance, partners } = pairing;
  const { at, due, said } = meeting;
  const { likely, serving, main, isCertain } = partners.of(slot);
  if (isSpeltOut(missing, said)) return undefined;
  if (main !== undefined && own.length > 0 && areNoughtsInWords(main, lacking(wanted, own, tolerance), said))
    return undefined;
  if (isInOtherOrder(pairing, meeting, message, slot)) return undefined;
  if (strange.length === 0 && isFurtherAlong(missing, own, said)) return undefined;
  const found = { at, rank: rankOf(missing, slot), message, due: missing.clause, slot, wanted: missing };
  // Rolls that come backwards, or run out, are for the search for other luck to explain.
  const isLuck = pairing.luck.has(slot.id);
  const inTwin = twin && lacking(twin.values, missing.clause.values, tolerance).at(-1);
  if (inTwin !== undefined && isCertain)
    return { ...found, kind: "value", isSure: true, shown: inTwin, said: twin, isRow: true };
  // Where one line of the program's serves several of the solution's, some of its values are those others'.
  const allDue = [...due.values.values()].flat();
  const first = own.length === wanted.length ? strange[0] : lacking(strange, lacking(allDue, wanted, 0), tolerance)[0];
  const shown = first && pairing.listsRows(slot) ? inNearestRow(missing, [first, ...own], tolerance) : first;
  if (shown !== undefined)
    return {
      ...found,
      kind: "value",
      isSure: isCertain && (isLuck || !isMirrored(missing, said)),
      shown,
      said: shown.clause,
      isRow: pairing.listsRows(slot),
    };
  const namesake = main && isCertain && own.length === 0 ? namesakeOf(main, meeting) : undefined;
  const wrongName =
    namesake && ({ ...found, kind: "value", isSure: true, shown: namesake, said: namesake.clause } as const);
  // A place that is mostly right is the value's own, whatever list may hold the right one.
  if (namesake !== undefined && likely.some(({ slot: id }) => said.values.get(id)?.includes(namesake)))
    return wrongName;
  // A value that is really left out is left out in other games too, so any line may stand in for the usual one.
  const standIns =
    own.length === 0
      ? partners.varyingIn(said, wanted)
      : shownBy(
          said,
          serving.filter((partner) => partner !== main),
        );
  const served = [...own, ...standIns];
  // One wording may serve for "You rolled" and "Computer rolled", and another for a roll that ends the turn.
  if (slot.kind !== "fact" || (!main?.isSameWording && lacking(wanted, served, tolerance).length === 0))
    return undefined;
  const rounded = own.length === 0 ? standIns.find((other) => isLastDecimal(missing, other)) : undefined;
  if (rounded !== undefined)
    return { ...found, kind: "value", isSure: isCertain, shown: rounded, said: rounded.clause };

  const next = own.length > 0 ? said.clauses[(own.at(-1)?.row ?? 0) + 1] : undefined;
  const isCutShort = isCertain && next !== undefined && own.every((value, n) => agree(value, wanted[n] ?? missing));
  const isAlone = [...due.messages.keys()].every((other) => other === message || other.kind !== "event");
  const isRepeat = !isNew && wanted.length === 1 && !(message.kind === "event" && isAlone && pairing.isSilent(meeting));
  if (isRepeat || (at === 0 && pairing.isOpeningValue(slot)) || (main !== undefined && main.both === 0))
    return undefined;
  if (wrongName !== undefined) return wrongName;
  if (own.length === 0 && isNumberInWords(missing, meeting)) return undefined;
  const mayBeWords = !pairing.isSilent(meeting, message);
  // "No tries left" and "on your first try" show a number too.
  if (mayBeWords && (missing.number === 0 || missing.number === 1) && own.length === 0 && isCertain) return undefined;
  const isUnreadBoard = message.form === BOARD_FORM && rowsIn(said.output).length > 1;
  const isSure =
    !isUnreadBoard && (isCertain ? own.length > 0 || !mayBeWords : pairing.keepsToWords && pairing.isSilent(meeting));
  // A list on one line has no lines to lack, and a line may be there with another value.
  const lacksLine = wanted[own.length - 1]?.clause.line !== missing.clause.line && served.length < wanted.length;
  if (isCutShort && (isLuck || lacksLine)) return { ...found, kind: "short", isSure, said: next };
  return { ...found, kind: "unshown", isSure, said: own.at(-1)?.clause };
}

function shownBy({ values }: Heard, partners: readonly Partner[]): Shown[] {
  return partners.flatMap(({ slot }) => values.get(slot) ?? []);
}

/** A value that no other line is due to show, under the name that `main` has: the "area 9" of a circle for a square's. */
function namesakeOf({ slot, example }: Partner, { due, said }: Meeting): Shown | undefined {
  const alike = [...said.values].flatMap(([id, shown]) => (haveOneName(id, slot) ? shown : []));
  const singles = [...due.values.values()].filter(({ length }) => length === 1).flat();
  const [one, ...others] = lacking(alike, singles, 0);
  const isAlike = typeof one?.number === typeof example.number && one?.decimals === example.decimals;
  return others.length === 0 && isAlike ? one : undefined;
}

/** True for the 2 of "Player Two wins" and of "on your second try". */
function isNumberInWords({ number = -1 }: Value, { said, question }: Meeting): boolean {
  const names = NUMBER_WORDS[number] ?? [];
  return said.clauses.some(
    ({ form, literal }) => form !== question && wordsOf(literal).some((word) => names.includes(word)),
  );
}

/** A long row of letters, such as a series of coin flips, may be cut into lines, and a code may be shown digit by digit. */
function isSpeltOut({ key, number, text }: Value, { clauses }: Meeting["said"]): boolean {
  if (key.length < LONG_ROW) return false;
  const digitsOf = (values: readonly Value[]): string =>
    values.map((one) => (/^\d$/.test(one.text) ? one.text : "?")).join("");
  if (number !== undefined) return clauses.some(({ values }) => digitsOf(values) === text);
  const letters = clauses.flatMap(({ values }) =>
    values.flatMap((value) => (value.number === undefined ? value.key : [])),
  );
  return letters.join("") === key;
}
