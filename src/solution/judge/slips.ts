import type { Clause } from "../../referee/read/clauses.js";
import { isRefusal } from "../../referee/read/sense.js";
import { hasFacts, type Message } from "../script.js";
import type { Break } from "./breaks.js";
import type { Pairing } from "./pairing.js";
import type { Sign } from "./signs.js";

/** A message that is due in a turn, and the program's signs of it there. */
export interface Due {
  message: Message;
  clause: Clause;
  present: readonly Sign[];
  /** Those whose words say nothing else. */
  honest: readonly Sign[];
}

/** What is wrong with how a message is said. */
export type Slip = Pick<Break, "isSure" | "said" | "owner"> & { kind: "instead" | "order" | "unsaid" };

/** True where the program has no words of its own for one refusal and gives `other`, which many handouts allow. */
export function sharesRefusal({ signs }: Pairing, due: Message, other: Message): boolean {
  const areRefusals = [due, other].every((message) => isRefusal(message.example.text) && !hasFacts(message));
  return areRefusals && !signs.of(due).some(({ isSameWording, precision }) => isSameWording || precision === 1);
}

/** To refuse good input is a fault of the refusal, and not of all that should have followed. */
export function rivalry(due: Clause, rival: Message): { kind: "instead"; owner: Message | undefined } {
  return { kind: "instead", owner: isRefusal(rival.example.text) && !isRefusal(due.text) ? rival : undefined };
}
