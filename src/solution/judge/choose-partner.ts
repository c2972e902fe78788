import { wordsOf } from "../../referee/read/clauses.js";
import { bestBy } from "../../statistics/tally.js";
import { indexOf, type Slot } from "../slots.js";
import { hasWordsOf, haveOneName, sharedWords } from "./likeness.js";
import { breadthOf, isOffset, LEAST_NUMBERS, LIST_BREADTH, type Partner, rateOf, startsAlike } from "./partner.js";
import { isFalseResult } from "./sums.js";

/** The share of their words that makes two lines alike, and of their turns that puts them in one place. */
const ALIKE = 0.6;
const IN_PLACE = 0.8;

/** Where a program shows one of the solution's slots. */
export interface Match {
  /** Those that always agree with it. */
  sure: Partner[];
  /** Those that mostly do. */
  likely: Partner[];
  /** Those that often do, though they may show other things as well. */
  serving: Partner[];
  /** The one that is held to it. */
  main: Partner | undefined;
  /** False where `main` was chosen only for standing where the solution's slot does, and may mean something else. */
  isCertain: boolean;
  /** True where some slot has shown more than one of its values. */
  isEverShown: boolean;
  /** The slot that takes over whenever `main` is off. */
  relief?: string | undefined;
}

interface Standing {
  /** False where it goes better with another of the solution's slots. */
  isFree(partner: Partner): boolean;
  /** How nearly the two are shown in the same turns, from 0 to 1. */
  overlap(partner: Partner): number;
  isVarying(partner: Partner): boolean;
  /** In how many turns the solution's slot is shown. */
  count: number;
  hasHeading(): boolean;
}

/** Which of `all` the program's slots to hold to the solution's `slot`. */
export function chooseAmong(
  all: readonly Partner[],
  slot: Slot,
  { isFree, overlap, isVarying, count, hasHeading }: Standing,
): Omit<Match, "serving" | "isEverShown"> {
  const likeness = ({ example }: Partner): number => sharedWords(example.clause.form, slot.form);
  const isNamesake = (one: Partner): boolean =>
    haveOneName(one.slot, slot.id) && (one.agreed.size >= LEAST_NUMBERS || rateOf(one) >= 0.5);
  const isList = (partner: Partner): boolean => breadthOf(partner) >= LIST_BREADTH;
  const isDevoted = (one: Partner): boolean =>
    !isList(one) && isFree(one) && rateOf(one) >= 0.25 && one.agreed.size >= LEAST_NUMBERS && overlap(one) >= 0.3;
  // The largest number of a list is always in the list, which must not hide a wrong "Largest".
  const isNamedAlike = (one: Partner): boolean =>
    !isList(one) && isVarying(one) && likeness(one) >= ALIKE && overlap(one) >= IN_PLACE;
  const hasOwnPlace = all.some((one) => isDevoted(one) || (isNamedAlike(one) && isOffset(one)));
  const partners = all.filter(
    (one) => one.isSameWording || !isList(one) || !(hasOwnPlace || (rateOf(one) < 1 && all.some(isNamedAlike))),
  );
  const sure = partners.filter((partner) => rateOf(partner) === 1);
  const free = partners.filter((partner) => rateOf(partner) < 1 && isVarying(partner) && isFree(partner));
  const likely = free.filter((partner) => rateOf(partner) >= 0.5);
  // A table's columns may come in another order, under another heading.
  const isOtherColumn = (one: Partner): boolean =>
    wordsOf(slot.form).length === 0 &&
    rateOf(one) < 0.2 &&
    [...sure, ...likely].some((other) => rateOf(other) >= 0.9 && other.example.clause.form === slot.form) &&
    !hasHeading();
  const quoted = partners.find((partner) => partner.isSameWording && !isOtherColumn(partner));
  const reach = sure.filter(isVarying).reduce((total, { hits }) => total + hits, 0) / count;
  if (quoted !== undefined) {
    // The same words may name another thing, if what is due always stands elsewhere.
    return { sure, likely, main: quoted, isCertain: reach < 0.95 || rateOf(quoted) >= 0.2 || !isFree(quoted) };
  }
  if (slot.kind === "fixed" || slot.kind === "counter") return { sure, likely, main: undefined, isCertain: false };
  const proven = [
    ...sure.filter(isVarying),
    ...free.filter((one) => rateOf(one) >= 0.25 && one.hits >= 3 && one.agreed.size > 1 && overlap(one) >= 0.3),
  ];
  const main = bestBy(
    proven,
    (partner) =>
      (partner.hits / count) * (0.5 + rateOf(partner)) +
      0.3 * likeness(partner) +
      0.1 * overlap(partner) +
      (0.05 * partner.alike) / partner.both +
      // A list as it was typed has the same values as the sorted one.
      (slot.isSorted ? (0.4 * partner.inOrder) / Math.max(1, partner.lists) : 0),
  );
  const isNumber = ({ example, isForNumbers }: Partner): boolean => isForNumbers && example.number !== undefined;
  // Dividing whole numbers leaves a result at 0 in every game.
  const isStuck = (one: Partner): boolean =>
    !isVarying(one) &&
    one.example.number === 0 &&
    !isList(one) &&
    (one.example.decimals > 0 || one.arePercents || haveOneName(one.slot, slot.id));
  const isPlainly = (one: Partner): boolean =>
    (isNamedAlike(one) && isOffset(one)) || (isStuck(one) && isFree(one) && sure.length === 0);
  const isMiscounted = (one: Partner): boolean => isFalseResult(one.example.clause, indexOf(one.slot));
  const inPlace = bestBy(
    // A score that is always the last round's points is still the score.
    partners.filter(
      (one) =>
        (free.includes(one) || (isNamesake(one) && rateOf(one) >= 0.5) || isPlainly(one)) &&
        overlap(one) >= IN_PLACE &&
        isNumber(one),
    ),
    (partner) =>
      likeness(partner) +
      rateOf(partner) +
      Number(isOffset(partner) || startsAlike(partner) || partner.arePercents || isMiscounted(partner)),
  );
  if (main !== undefined && (main.hits / count >= 0.15 || inPlace === undefined))
    return { sure, likely, main, isCertain: main.hits / count >= 0.15 };
  const saysAsMuch = ({ example: { clause } }: Partner): boolean =>
    clause.values.length === 1 && hasWordsOf(clause.form, slot.form);
  const isMeant = (one: Partner): boolean =>
    likeness(one) >= ALIKE ||
    one.arePercents ||
    one.isColumn === true ||
    [isOffset, startsAlike, isNamesake, isPlainly, isMiscounted, saysAsMuch].some((test) => test(one));
  const isCertain = inPlace !== undefined && isMeant(inPlace);
  return { sure, likely, main: slot.kind === "fact" ? inPlace : undefined, isCertain };
}
