import type { Clause } from "../../referee/read/clauses.js";
import { isRefusal, senseOf } from "../../referee/read/sense.js";
import { hasFacts, type Message } from "../script.js";
import type { Meeting } from "./hearing.js";
import { namesRather, sharedWords } from "./likeness.js";
import type { Pairing } from "./pairing.js";
import type { Sign } from "./signs.js";
import { type Due, rivalry, type Slip, sharesRefusal } from "./slips.js";
import type { Surplus } from "./surplus.js";

/** The program has words for the message here, and they say something else. */
export function slipOfWords(
  pairing: Pairing,
  meeting: Meeting,
  { message, clause, present, honest }: Due,
): Slip | undefined {
  const { said } = meeting;
  // A line that mostly comes without the message, such as an old guess, says nothing against one that always has it.
  const isOutweighed = ({ precision, says }: Sign): boolean =>
    precision < 0.5 && !says?.isQuoted && honest.some((own) => own.precision === 1 && own.reach === 1);
  const wrong = present.find((sign) => sign.says !== undefined && !isOutweighed(sign));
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
