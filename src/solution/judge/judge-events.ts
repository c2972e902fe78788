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
import { areRivals, type Sign, strengthOf } from "./signs.js";
import type { Surplus } from "./surplus.js";

/** A message that is due in a turn, and the program's signs of it there. */
interface Due {
  message: Message;
  clause: Clause;
  present: readonly Sign[];
  /** Those whose words say nothing else. */
  honest: readonly Sign[];
}

/** What is wrong with how a message is said. */
type Slip = Pick<Break, "isSure" | "said" | "owner"> & { kind: "instead" | "order" | "unsaid" };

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

/** The program has words for the message here, and they say something else. */
function slipOfWords(pairing: Pairing, meeting: Meeting, { message, clause, present, honest }: Due): Slip | undefined {
  const { said } = meeting;
  const wrong = present.find(({ says }) => says !== undefined);
  // "X wins" outweighs the "Bad luck, O" beside it.
  const isCloser = ({ wording, precision }: Sign): boolean =>
    precision === 1 &&
    wrong?.says?.message.form === message.form &&
    sharedWords(wording, message.form) > sharedWords(wrong.wording, message.form);
  const isNamed = honest.some(
    (sign) => sign.isSameWording || (senseOf(sign.example.text) ?? "") === senseOf(clause.text) || isCloser(sign),
  );
  if (
    wrong?.says &&
    !isNamed &&
    (honest.length === 0 || wrong.says.isQuoted || pairing.isSwapped(message, wrong.says.message))
  ) {
    const isPlain = wrong.says.isQuoted || pairing.isSwapped(message, wrong.says.message);
    // One refusal may serve for several reasons.
    if (isPlain || !(isRefusal(clause.text) && isRefusal(wrong.example.text))) {
      const isSure = (isPlain || wrong.precision < 1) && !sharesRefusal(pairing, message, wrong.says.message);
      return { ...rivalry(clause, wrong.says.message), isSure, said: said.wordings.get(wrong.wording) };
    }
  }
  const misnamed = misnamedIn(pairing, meeting, message);
  if (misnamed !== undefined) return { ...rivalry(clause, misnamed.message), isSure: true, said: misnamed.clause };
  const crossed = crossedIn(pairing, meeting, message);
  if (crossed !== undefined) return { kind: "instead", isSure: false, said: crossed };
  const jumbled = jumbledAmong(honest, pairing.signs.of(message), message);
  return jumbled && { kind: "order", isSure: false, said: said.wordings.get(jumbled.wording) };
}

/** The program says neither the message, for certain, nor any that could stand in its place. */
function slipOfSilence(pairing: Pairing, meeting: Meeting, { message, clause, honest }: Due): Slip | undefined {
  const { said } = meeting;
  if (isOnlyFacts(message) || (isRefusal(clause.text) && refuses(meeting))) return undefined;
  const otherAmount = otherAmountIn(said, message, pairing.signs.rivalsOf(message), (rival) => pairing.signs.of(rival));
  if (otherAmount !== undefined && honest.every(({ wording }) => wording === otherAmount.form))
    return { kind: "instead", isSure: true, said: otherAmount };
  if (honest.length > 0) return undefined;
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

/** Where the program has the solution's own word for each of two messages, and here says "fair" for "great". */
function misnamedIn({ signs }: Pairing, { due, said }: Meeting, message: Message): Omit<Surplus, "sign"> | undefined {
  const main = signs.mainOf(message);
  if (main === undefined || said.wordings.has(main.wording) || hasFacts(message) || isRefusal(message.example.text))
    return undefined;
  return signs.rivalsOf(message).flatMap((rival) => {
    const { wording = "", reach = 0 } = signs.mainOf(rival) ?? {};
    const clause = reach === 1 && !due.messages.has(rival) ? said.wordings.get(wording) : undefined;
    const areNamed = namesRather(main.wording, message.id, rival.id) && namesRather(wording, rival.id, message.id);
    return clause && areNamed ? [{ message: rival, clause }] : [];
  })[0];
}

/** Where the program always has "after" for "before", and the other way round. It may speak of the other of two things. */
function crossedIn({ signs }: Pairing, { said }: Meeting, message: Message): Clause | undefined {
  const names = (one: Message, other: Message): Sign | undefined =>
    signs
      .of(one)
      .find(
        ({ precision, reach, example }) =>
          precision === 1 &&
          reach > 0.5 &&
          senseOf(example.text) === undefined &&
          namesRather(example.form, other.form, one.form),
      );
  const isPair = (rival: Message): boolean =>
    sharedWords(rival.form, message.form) >= 0.5 && names(rival, message) !== undefined;
  const [sign] = signs.rivalsOf(message).flatMap((rival) => (isPair(rival) && names(message, rival)) || []);
  return sign && said.wordings.get(sign.wording);
}

/** The message's words in another order, from a program that at other times has them in the solution's. */
function jumbledAmong(present: readonly Sign[], all: readonly Sign[], { id, slots }: Message): Sign | undefined {
  const isExact = ({ wording, reach }: Sign): boolean => wording === id && reach > 0;
  if (slots.length > 0 || present.some(isExact) || !all.some(isExact)) return undefined;
  const sorted = (form: string): string => form.split(" ").sort().join();
  return present.find(({ wording }) => sorted(wording) === sorted(id));
}

/** One "Out of range" may serve at every question, and is then no sign of any one refusal. Its question does not count. */
function refuses({ due, said, question }: Meeting): boolean {
  return said.clauses.some(({ form, text }) => form !== question && !due.wordings.has(form) && isRefusal(text));
}

/** True where the program has no words of its own for one refusal and gives `other`, which many handouts allow. */
function sharesRefusal({ signs }: Pairing, due: Message, other: Message): boolean {
  const areRefusals = [due, other].every((message) => isRefusal(message.example.text) && !hasFacts(message));
  return areRefusals && !signs.of(due).some(({ isSameWording, precision }) => isSameWording || precision === 1);
}

/** To refuse good input is a fault of the refusal, and not of all that should have followed. */
function rivalry(due: Clause, rival: Message): { kind: "instead"; owner: Message | undefined } {
  return { kind: "instead", owner: isRefusal(rival.example.text) && !isRefusal(due.text) ? rival : undefined };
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
