import { BLANK, type Clause, ITEM } from "../../referee/read/clauses.js";
import type { Break } from "./breaks.js";
import type { Heard, Meeting } from "./hearing.js";

/** Where lists are numbered, as the passes of a sort are, a break among them is told at the first list that differs. */
export function atFirstOtherList(found: Break, { due, said }: Meeting): Break {
  const [wanted, own] = [listsLike(found.due, due), listsLike(found.said, said)];
  if (wanted.length === 0 || own.length === 0 || wanted.length + own.length === 2) return found;
  const keysOf = (list: Clause | undefined) => list?.whole?.values.map(({ key }) => key).join();
  const row = [...wanted, undefined].findIndex((list, n) => keysOf(list) !== keysOf(own[n]));
  if (row === -1 || wanted[0]?.whole?.values.length !== own[0]?.whole?.values.length) return found;
  const { at, rank, isSure, message } = found;
  const kind = wanted[row] === undefined ? "extra" : own[row] === undefined ? "unsaid" : "instead";
  return { at, rank, isSure, message, kind, due: wanted[row], said: own[row] };
}

/** The first item of each line that has the same numbered heading as `clause`. */
function listsLike(clause: Clause | undefined, { clauses }: Heard): Clause[] {
  const headingOf = (one: Clause | undefined): string => one?.whole?.form.replace(/(?: #)+$/, "") ?? "";
  const isNumbered = ({ form }: Clause): boolean => form.includes(`${BLANK} ${ITEM}`);
  const items = clauses.filter((one) => isNumbered(one) && headingOf(one) === headingOf(clause));
  return items.filter(({ whole }, n) => whole !== items[n - 1]?.whole);
}
