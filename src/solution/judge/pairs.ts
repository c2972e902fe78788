import { PAIR_WORD } from "../../referee/english.js";
import { BLANK } from "../../referee/read/clauses.js";
import { lacking } from "../../referee/read/values.js";
import type { Message } from "../script.js";
import type { Slot } from "../slots.js";
import type { Meeting } from "./hearing.js";
import type { Pairing } from "./pairing.js";

/**
 * True where `slot` is one of two values under one label, as in "The roots are 2 and 5", and the program shows both, the
 * other way round. Luck is left to the search for other luck.
 */
export function isInOtherOrder(
  { partners, luck, tolerance }: Pairing,
  { due, said }: Meeting,
  { form, slots }: Message,
  slot: Slot,
): boolean {
  const gaps = form.split(BLANK).map((words) => words.trim());
  const first = [slot.index - 1, slot.index].find(
    (at) => at >= 0 && PAIR_WORD.test(gaps[at + 1] ?? "") && at + 1 < slots.length,
  );
  // "Heads 3 and 5 tails" has a label for each.
  const pair = first === undefined || gaps[first + 2] ? [] : slots.slice(first, first + 2);
  if (pair.length === 0 || pair.some(({ id, kind }) => kind !== "fact" || luck.has(id))) return false;
  const places = new Set(pair.flatMap((one) => partners.of(one).main?.slot ?? []));
  const wanted = pair.flatMap(({ id }) => due.values.get(id) ?? []);
  const shown = [...places].flatMap((place) => said.values.get(place) ?? []);
  return wanted.length === 2 && lacking(wanted, shown, tolerance).length === 0;
}
