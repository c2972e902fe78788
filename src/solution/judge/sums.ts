import { agree, type Clause, isOperator, type Value } from "../../referee/read/clauses.js";

type Sum = readonly [left: Value, operator: Value, right: Value];

/** The places of the values of a clause's one sum, as in "What is 7 + 5?". */
export function placesOfSum({ values }: Clause): number[] {
  const [at, ...others] = values.flatMap((value, index) => (isOperator(value) ? [index] : []));
  if (at === undefined || others.length > 0) return [];
  return values[at - 1]?.number === undefined || values[at + 1]?.number === undefined ? [] : [at - 1, at, at + 1];
}

/** Whether one of `said` has the sum of `due`. Numbers that are added or multiplied may change places. */
export function hasSameSum(due: Clause, said: readonly Clause[]): boolean {
  const wanted = sumIn(due);
  return said.some((clause) => {
    const shown = sumIn(clause);
    if (wanted === undefined || shown?.[1].key !== wanted[1].key) return false;
    const orders = /[+*]/.test(shown[1].key) ? [shown, shown.toReversed()] : [shown];
    return orders.some((values) => values.every((value, at) => agree(value, wanted[at] as Value)));
  });
}

function sumIn(clause: Clause): Sum | undefined {
  const values = placesOfSum(clause).map((at) => clause.values[at]);
  return values.length === 0 ? undefined : (values as unknown as Sum);
}
