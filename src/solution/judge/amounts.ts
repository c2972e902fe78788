import { agree, type Value } from "../../referee/read/clauses.js";
import type { Message } from "../script.js";
import type { Heard } from "./hearing.js";
import type { Pairing } from "./pairing.js";
import { areRivals } from "./signs.js";

/** Smaller numbers are shown for too many other reasons. */
const LEAST_AMOUNT = 100;

/**
 * Which of `message` and its rivals a turn tells by its amount alone, where each has its own, as prizes do. One sentence
 * of a student's, such as "You win $…", may then serve for them all.
 */
export function toldByAmount({ standard, partners }: Pairing, message: Message, said: Heard): Message | undefined {
  if (amountOf(message) === undefined) return undefined;
  const family = [...standard.script.messages.values()].filter(
    (other) => other === message || (other.kind === "event" && areRivals(message, other) && amountOf(other)),
  );
  const shown = partners.varyingIn(said);
  const told = family.filter((one) => shown.some((value) => agree(value, amountOf(one) as Value)));
  return family.length > 1 && told.length === 1 ? told[0] : undefined;
}

function amountOf({ slots, example }: Message): Value | undefined {
  const amounts = slots.flatMap(({ kind, index }) => (kind === "fixed" ? (example.values[index] ?? []) : []));
  return amounts.find(({ number = 0 }) => number >= LEAST_AMOUNT);
}
