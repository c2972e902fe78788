import { SENSES } from "../../referee/english.js";
import type { Clause } from "../../referee/read/clauses.js";
import { areOpposed, isRefusal, plainResultOf, senseOf } from "../../referee/read/sense.js";
import { lacking, NO_NUMBER } from "../../referee/read/values.js";
import { bestBy } from "../../statistics/tally.js";
import { hasFacts, isListLabel, type Message } from "../script.js";
import { otherAmountIn } from "./amounts.js";
import type { Break } from "./breaks.js";
import type { Meeting } from "./hearing.js";
import { namesRather, sharedWords } from "./likeness.js";
import type { Pairing } from "./pairing.js";
import { areRivals, strengthOf } from "./signs.js";
import { type Due, rivalry, type Slip, sharesRefusal } from "./slips.js";
import type { Surplus } from "./surplus.js";
import { slipOfWords } from "./wrong-words.js";

/** Whether the program says `message` in this turn. `lacksValue` is true where one of its values is not shown. */
export function judgeEvent(
  pairing: Pairing,
  meeting: Meeting,
  message: Message,
  surplus: readonly Surplus[],
  lacksValue: boolean,
): Break | undefined {
  const {
    at,
    said,
    due: { messages, clauses },
  } = meeting;
  const clause = messages.get(message) as Clause;
  const present = pairing.signs.of(message).filter(({ wording }) => said.wordings.has(wording));
  const due = { message, clause, present, honest: present.filter(({ says }) => says === undefined) };
  const rival = bestBy(
    surplus.filter((other) => areRivals(message, other.message)),
    ({ sign, message: other }) => Number(sign.isSameWording) + strengthOf(sign) - (hasFacts(other) ? 0.2 : 0),
  );
  const isSaid = (): boolean =>
    due.honest.some(({ precision, isSameWording }) => precision === 1 || isSameWording) ||
    (message.result !== undefined && said.clauses.some(({ text }) => plainResultOf(text) === message.result)) ||
    showsChoice(pairing, meeting, message) ||
    isListLabel(message) ||
    isEmptyList(meeting, clause);
  const unsaid = (): Slip | undefined =>
    rival === undefined ? slipOfSilence(pairing, meeting, due) : slipOfRival(pairing, meeting, due, rival, lacksValue);
  const slip = slipOfWords(pairing, meeting, due) ?? (isSaid() ? undefined : unsaid());
  return slip && { at, rank: clauses.indexOf(clause) - 0.0005, message, due: clause, ...slip };
}

/** The program says neither the message, for certain, nor any that could stand in its place. */
function slipOfSilence(pairing: Pairing, meeting: Meeting, { message, clause, honest }: Due): Slip | undefined {
  const { said } = meeting;
  if (isOnlyFacts(message) || (isRefusal(clause.text) && refuses(meeting))) return undefined;
  const otherAmount = otherAmountIn(said, message, pairing.signs.rivalsOf(message), (rival) => pairing.signs.of(rival));
  if (otherAmount !== undefined && honest.every(({ wording }) => wording === otherAmount.form))
    return { kind: "instead", isSure: true, said: otherAmount };
  // A program that says "red" of every card is right about the red ones.
  const rivals = pairing.signs.rivalsOf(message);
  if (
    honest.length > 0 ||
    (rivals.length > 0 &&
      said.clauses.some((own) => sharedWords(own.form, message.id) >= 0.5) &&
      isNamedIn(meeting, message, rivals))
  )
    return undefined;
  const [due, own] = [meeting.due, said].map(({ clauses }) =>
    clauses.find(({ values }) => values.some(({ text }) => NO_NUMBER.test(text))),
  );
  if (own !== undefined && due === undefined) return { kind: "instead", isSure: true, said: own };
  const main = pairing.signs.mainOf(message);
  const isUsual = main !== undefined && (main.isSameWording || main.reach >= 0.3);
  const isSure = pairing.isSilent(meeting) && (isUsual || pairing.keepsToWords);
  return { kind: "unsaid", isSure };
}

/** True where the solution has "Even numbers: none", and the program has such a label with nothing after it. */
function isEmptyList({ said, question }: Meeting, due: Clause): boolean {
  const isBareLabel = ({ form, values, whole }: Clause): boolean =>
    values.length === 0 && whole === undefined && form !== question && sharedWords(form, due.form) > 0;
  return SENSES.emptyList.test(due.text.toLowerCase()) && said.clauses.some(isBareLabel);
}

/** The program says `rival`, which the solution says at other times in the message's place. */
function slipOfRival(
  pairing: Pairing,
  meeting: Meeting,
  { message, clause, present, honest }: Due,
  rival: Surplus,
  lacksValue: boolean,
): Slip | undefined {
  const isOfFacts = isOnlyFacts(message);
  const isQuoted = rival.sign.isSameWording;
  if (
    !isQuoted &&
    !isOfFacts &&
    (senseOf(rival.clause.text) ?? "") === senseOf(clause.text) &&
    present.some((sign) => sign.wording === rival.sign.wording)
  )
    return undefined;
  // A program that often refuses wrongly makes its refusal look like a sign of what was due then.
  const isOtherRefusal = isRefusal(rival.message.example.text)
    ? !hasFacts(rival.message)
    : isRefusal(rival.clause.text);
  if (isRefusal(clause.text) && isOtherRefusal && !isOfFacts && !isQuoted) return undefined;
  const isOpposed = areOpposed(senseOf(rival.clause.text), senseOf(clause.text));
  const isOutweighed = honest.some(
    (own) => own.wording !== rival.sign.wording && strengthOf(own) > 2 * strengthOf(rival.sign),
  );
  if ((isOutweighed || isNamedIn(meeting, message, pairing.signs.rivalsOf(message))) && !isQuoted && !isOpposed)
    return undefined;
  // One wording for two messages, in every game, may only be a way of speaking.
  const isShared = honest.some(
    ({ wording, reach, isOfForm }) => wording === rival.sign.wording && (reach === 1 || isOfForm),
  );
  const hasPlace = message.slots.some((slot) => slot.kind === "fact" && pairing.partners.of(slot).isCertain);
  if (isShared && hasPlace && !isOpposed && !isQuoted) return undefined;
  if (isOfFacts && !lacksValue && !isOpposed) {
    // "Balance" may serve for "New balance" and "Final balance" too.
    const main = pairing.signs.mainOf(message);
    const sharesAnswer = [...message.follows].some(
      (context) => context.includes("\0") && rival.message.follows.has(context),
    );
    if (!sharesAnswer || main === undefined || main.wording === rival.sign.wording || main.reach < 0.5)
      return undefined;
  }
  const sense = senseOf(clause.text);
  const soundsAlike = sense !== undefined && sense === senseOf(rival.clause.text) && message.amounts.length === 0;
  const isSure =
    (isQuoted || isOpposed || ((!isShared || lacksValue) && !soundsAlike)) &&
    !sharesRefusal(pairing, message, rival.message);
  return { ...rivalry(clause, rival.message), isSure, said: rival.clause };
}

/** True where the program has the word that tells `message` from all its rivals, as "Rating: fair" has for "A fair day". */
function isNamedIn({ said, question }: Meeting, message: Message, rivals: readonly Message[]): boolean {
  const names = ({ form, literal, text }: Clause): boolean =>
    form !== question && !isRefusal(text) && rivals.every(({ id }) => namesRather(literal, message.id, id));
  return !hasFacts(message) && !isRefusal(message.example.text) && said.clauses.some(names);
}

/** True for a message that is judged by its values, as none of its words varies. */
function isOnlyFacts(message: Message): boolean {
  return hasFacts(message) && !message.slots.some(({ kind }) => kind === "choice");
}

/** One "Out of range" may serve at every question, and is then no sign of any one refusal. Its question does not count. */
function refuses({ due, said, question }: Meeting): boolean {
  return said.clauses.some(({ form, text }) => form !== question && !due.wordings.has(form) && isRefusal(text));
}

function showsChoice({ partners, tolerance }: Pairing, { due, said }: Meeting, message: Message): boolean {
  const choices = message.slots.filter(({ kind }) => kind === "choice");
  return (
    choices.length > 0 &&
    choices.every((slot) => {
      const { sure, likely, main } = partners.of(slot);
      const shown = [...new Set([...sure, ...likely, ...(main ? [main] : [])])]
        .filter((one) => partners.isVarying(one.slot))
        .flatMap((one) => said.values.get(one.slot) ?? []);
      return lacking(due.values.get(slot.id) ?? [], shown, tolerance).length === 0;
    })
  );
}
