import type { Clause } from "../../referee/read/clauses.js";
import { agree, isOperator, lacking, type Value } from "../../referee/read/values.js";
import { neighbours } from "../../statistics/tally.js";

export interface Sum {
  left: Value;
  operator: Value;
  right: Value;
}

/** The places of the values of a clause's one sum, as in "What is 7 + 5?". */
export function placesOfSum({ values }: Clause): number[] {
  const [at, ...others] = values.flatMap((value, index) => (isOperator(value) ? [index] : []));
  if (at === undefined || others.length > 0) return [];
  return values[at - 1]?.number === undefined || values[at + 1]?.number === undefined ? [] : [at - 1, at, at + 1];
}

/** Whether one of `said` has the sum of `due`. Numbers that are added or multiplied may change places. */
export function hasSameSum(due: Clause, said: readonly Clause[]): boolean {
  const wanted = sumIn(due);
  return said.map(sumIn).some((shown) => {
    if (wanted === undefined || shown?.operator.key !== wanted.operator.key) return false;
    return (
      (agree(shown.left, wanted.left) && agree(shown.right, wanted.right)) ||
      (mayTurn(wanted) && isTurned(wanted, shown))
    );
  });
}

/** The one of `said` that has 1 before 6 where `due` has "6 - 1". Going by values alone, the two would pair up. */
export function turnedSumIn(due: Clause, said: readonly Clause[]): Clause | undefined {
  const wanted = sumIn(due);
  if (wanted === undefined || mayTurn(wanted) || hasSameSum(due, said)) return undefined;
  // "Divide 4 by 2" asks it, whatever sum another line has.
  const isInOrder = ({ values }: Clause): boolean =>
    neighbours(values).some(([left, right]) => agree(left, wanted.left) && agree(right, wanted.right));
  return said.some(isInOrder) ? undefined : said.find((clause) => isTurned(wanted, sumIn(clause)));
}

/** The sum that the program asks in place of the one in `due`, which it is known to lack. */
export function otherSumIn(due: Clause, said: readonly Clause[]): Clause | undefined {
  const question = said.at(-1);
  const [wanted, asked] = [sumIn(due), question && sumIn(question)];
  const isAlike =
    wanted &&
    asked &&
    (asked.operator.key === wanted.operator.key || lacking(termsOf(wanted), termsOf(asked), 0).length === 0);
  return turnedSumIn(due, said) ?? (isAlike ? question : undefined);
}

/** True where two values stand on opposite sides of the same "-" or "/", so that neither can be the other. */
export function areCrossed([due, dueAt]: [Clause, number], [said, saidAt]: [Clause, number]): boolean {
  const [wanted, shown] = [due, said].map(sumIn);
  if (wanted === undefined || mayTurn(wanted) || shown?.operator.key !== wanted.operator.key) return false;
  return [placesOfSum(due).indexOf(dueAt), placesOfSum(said).indexOf(saidAt)].sort().join() === "0,2";
}

/** True for the 25 of "2 + 5 = 25", if `index` is its place. */
export function isFalseResult(clause: Clause, index: number): boolean {
  const { left, operator, right } = sumIn(clause) ?? {};
  const [one = Number.NaN, other = Number.NaN] = [left?.number, right?.number];
  const result = { "+": one + other, "-": one - other, "*": one * other }[operator?.key ?? ""];
  const isResult = placesOfSum(clause).at(-1) === index - 1 && /\d ?= ?-?\d/.test(clause.text);
  return isResult && Number.isInteger(result) && clause.values[index]?.number !== result;
}

function termsOf({ left, right }: Sum): Value[] {
  return [left, right];
}

function mayTurn({ operator }: Sum): boolean {
  return operator.key === "+" || operator.key === "*";
}

function isTurned({ left, right }: Sum, other: Sum | undefined): boolean {
  return other !== undefined && !agree(left, right) && agree(left, other.right) && agree(right, other.left);
}

export function sumIn(clause: Clause): Sum | undefined {
  const [left, operator, right] = placesOfSum(clause).map((at) => clause.values[at]);
  return left && operator && right && { left, operator, right };
}
