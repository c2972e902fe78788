import type { Clause } from "../../referee/read/clauses.js";
import type { Message } from "../script.js";
import type { Break } from "./breaks.js";
import type { Meeting } from "./hearing.js";
import { firstOtherRow } from "./judge-rows.js";
import type { Pairing } from "./pairing.js";
import { isRowFor } from "./partner.js";

/**
 * Where the program's list of luck parts from the solution's. That is no fault by itself, as the order may be free,
 * but it explains whatever else goes wrong in the turn.
 */
export function otherLuckIn(pairing: Pairing, meeting: Meeting): Break | undefined {
  return otherValueIn(pairing, meeting) ?? otherWordIn(pairing, meeting);
}

/** Each side's lines that tell luck in words, as "Heads" does, with the message that each stands for. */
export function runsOfLuck({ luck, signs, standard }: Pairing, { due, said }: Meeting): [Message, Clause][][] {
  const messages = [...standard.script.messages.values()].filter(({ id }) => luck.has(id));
  const runIn = (clauses: readonly Clause[], wordingOf: (one: Message) => string | undefined): [Message, Clause][] =>
    clauses.flatMap((clause) => {
      const message = messages.find((one) => [clause.form, clause.literal].includes(wordingOf(one) ?? ""));
      return message ? [[message, clause]] : [];
    });
  return [runIn(due.clauses, ({ id }) => id), runIn(said.clauses, (one) => signs.mainOf(one)?.wording)];
}

function otherWordIn(pairing: Pairing, meeting: Meeting): Break | undefined {
  const [due = [], own = []] = runsOfLuck(pairing, meeting);
  if (due.length < 2 || due.length !== own.length) return undefined;
  const timesIn = (run: typeof due, message: Message): number => run.filter(([one]) => one === message).length;
  const row = due.findIndex(([message], n) => own[n]?.[0] !== message && timesIn(own, message) < timesIn(due, message));
  const [message, clause] = due[row] ?? [];
  const rank = meeting.due.clauses.indexOf(clause as Clause);
  return message && { at: meeting.at, rank, kind: "instead", isSure: true, message, due: clause, said: own[row]?.[1] };
}

function otherValueIn(pairing: Pairing, meeting: Meeting): Break | undefined {
  const { luck, partners } = pairing;
  const { due, said } = meeting;
  for (const message of due.messages.keys()) {
    const slots = message.slots.filter(({ id }) => luck.has(id));
    for (const slot of slots) {
      const { main, isCertain } = partners.of(slot);
      if (main === undefined || !isCertain || !isRowFor(main) || main.inOrder < 0.8 * main.lists) continue;
      const [all = [], own = []] = [due.values.get(slot.id), said.values.get(main.slot)];
      // Two dice may be shown in either order.
      if (slots.length > 1 && all.length === own.length) continue;
      const found = firstOtherRow(pairing, meeting, message, slot);
      if (found !== undefined) return found;
    }
  }
  return undefined;
}
