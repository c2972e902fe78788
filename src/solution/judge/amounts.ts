// One sentence of a student's, such as "You win $…", may serve for several messages, and its amount then tells which.
import type { Clause } from "../../referee/read/clauses.js";
import type { Message } from "../script.js";
import { slotId } from "../slots.js";

const WITH_AMOUNT = " =";
/** These may name what a message is about, as "dial 2" names the right one. */
export const NAMING_NUMBERS = ["1", "2"];

/** A wording for each value of `clause` that is one of the solution's `amounts`. */
export function wordingsWithAmounts({ form, values }: Clause, amounts: ReadonlySet<string>): string[] {
  return values.flatMap(({ key }, index) => (amounts.has(key) ? `${slotId(form, index)}${WITH_AMOUNT}${key}` : []));
}

export function amountOf(wording: string): string | undefined {
  return wording.split(WITH_AMOUNT)[1];
}

/** Beside prizes, a message with no amount may be told as one of 0. */
export function mayHaveAmount({ amounts }: Message, rivals: readonly Message[], amount: string | undefined): boolean {
  if (amount === undefined) return false;
  return amounts.length > 0 ? amounts.includes(amount) : amount === "0" && rivals.some((one) => one.amounts.length > 0);
}

/** The clause in which the program tells the `rivals` of `message` apart by their amounts, if it lacks this one's. */
export function otherAmountIn(
  { wordings }: { wordings: ReadonlyMap<string, Clause> },
  message: Message,
  rivals: readonly Message[],
  signsOf: (rival: Message) => readonly { wording: string; example: Clause }[],
): Clause | undefined {
  if (message.amounts.length === 0) return undefined;
  return rivals
    .flatMap((rival) => signsOf(rival).filter(({ wording }) => rival.amounts.includes(amountOf(wording) ?? "")))
    .map(({ example }) => wordings.get(example.form))
    .find((clause) => clause?.values.every(({ key }) => !message.amounts.includes(key)));
}
