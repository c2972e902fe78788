import { BLANK, type Clause } from "../../referee/read/clauses.js";
import { areOpposed, isRefusal, senseOf } from "../../referee/read/sense.js";
import { hasFacts, isListLabel, type Message, NO_QUESTION } from "../script.js";
import { type Break, LAST_RANK } from "./breaks.js";
import { choicesOf } from "./contradictions.js";
import type { Heard, Meeting } from "./hearing.js";
import type { Pairing } from "./pairing.js";
import { areRivals, type Sign } from "./signs.js";

/** A closing line may come with any ending, but not only now and then. */
const SELDOM_STRAY = 0.8;

/** A message that the program says in this turn, and the solution does not. */
export interface Surplus {
  message: Message;
  sign: Sign;
  clause: Clause;
}

export function surplusIn(pairing: Pairing, { at, due, said }: Meeting): Surplus[] {
  const { signs, needed } = pairing;
  const [result, otherResult] = new Set([...due.messages.keys()].flatMap((message) => message.result ?? []));
  return [...said.wordings].flatMap(([wording, clause]) =>
    (needed.get(wording) ?? []).flatMap(({ message, sign }) => {
      const isSynonym = result !== undefined && otherResult === undefined && message.result === result;
      const isDue = due.messages.has(message) || due.wordings.has(wording) || isSynonym;
      // A wording that has this turn's message as its better meaning is no stray.
      const isTaken = [...due.messages.keys()].some((other) =>
        signs
          .of(other)
          .some(
            (own) =>
              own.wording === wording &&
              own.says === undefined &&
              other.kind === "event" &&
              !(hasFacts(other) && message.company.has(other.id)) &&
              own.precision > sign.precision &&
              !sign.isSameWording,
          ),
      );
      // A game's title may have the words of an event, as Go Fish has.
      const isTitle = at === 0 && !message.follows.has(NO_QUESTION) && pairing.opensWith(wording);
      return isDue || isTaken || isTitle ? [] : [{ message, sign, clause }];
    }),
  );
}

/**
 * A roll that the program makes and tells of, where the solution has none: a blow from a monster that is dead, or a card
 * for a dealer who should stand.
 */
export function spareRollIn({ luck }: Pairing, meeting: Meeting, surplus: readonly Surplus[]): Break | undefined {
  const { at, due, drawsMore } = meeting;
  // Many programs roll before they look at what was typed.
  if (!drawsMore || due.clauses.some(({ text }) => isRefusal(text))) return undefined;
  const showsRoll = ({ slots, isPrompt }: Message): boolean =>
    !isPrompt && slots.some(({ id, kind }) => kind === "fact" && luck.has(id));
  const roll = surplus.find(({ message, sign }) => showsRoll(message) && sign.reach === 1 && sign.precision > 0.5);
  return roll && { at, rank: LAST_RANK - 1, kind: "extra", message: roll.message, said: roll.clause, isSure: false };
}

/** With all that is due said, a message too many is a fault only where its words leave no doubt. */
export function judgeSurplus(meeting: Meeting, surplus: Surplus): Break | undefined {
  const { due, at, asks } = meeting;
  const { message, sign, clause } = surplus;
  const found = { at, rank: LAST_RANK - 1, kind: "extra", message, said: clause } as const;
  if (isSecondAnswer(meeting, surplus)) return { ...found, isSure: true };
  if (message.slots.some(({ kind }) => kind === "fact" || kind === "choice")) return undefined;
  if (isListLabel(message)) return undefined;
  // A numbered row is data, and a program may show its list more often.
  if (message.form.startsWith(BLANK) && message.slots[0]?.kind === "counter") return undefined;
  const events = [...due.messages].filter(([other]) => other.kind === "event");
  // A question may be put again after a refusal.
  if (message.example.text.endsWith("?") && events.some(([, one]) => isRefusal(one.text))) return undefined;
  const refuses = isRefusal(clause.text) || isRefusal(message.example.text);
  if (refuses && !sign.isSameWording && events.some(([, one]) => isRefusal(one.text))) return undefined;
  const isOpposed = events.some(
    ([other, one]) => areRivals(message, other) && areOpposed(senseOf(one.text), senseOf(clause.text)),
  );
  return {
    ...found,
    isSure: isOpposed || (sign.isSameWording && (asks !== undefined || sign.precision >= SELDOM_STRAY)),
  };
}

/** True where the solution gives one answer of a few, and the program gives it and another, in the same sentence. */
function isSecondAnswer({ due, said }: Meeting, { message, sign, clause }: Surplus): boolean {
  const timesIn = ({ clauses }: Heard, form: string): number => clauses.filter((one) => one.form === form).length;
  const isAnswer = sign.reach === 1 && sign.wording !== clause.form && choicesOf(message).length > 0;
  return isAnswer && !hasFacts(message) && timesIn(due, message.form) === 1 && timesIn(said, clause.form) > 1;
}
