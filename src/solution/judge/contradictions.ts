import { SENSES } from "../../referee/english.js";
import { type Clause, wordsOf } from "../../referee/read/clauses.js";
import { areOpposed, senseOf } from "../../referee/read/sense.js";
import { hasFacts, type Message, type Script } from "../script.js";
import type { Standard } from "../standard.js";
import { isSameWording, namesPlainly, sharedWords } from "./likeness.js";

/** The message that some words say instead, and whether they are that message's very words. */
export interface Contradiction {
  message: Message;
  isQuoted: boolean;
}

/** The one of its `rivals` that a `wording`, which comes with `message`, says in its place. */
export function contradictionOf(
  { wording, example }: { wording: string; example: Clause },
  message: Message,
  allRivals: readonly Message[],
  { script, luck }: Pick<Standard, "script" | "luck">,
): Contradiction | undefined {
  if (message.kind !== "event") return undefined;
  const rivals = allRivals.filter((other) => !areFellowSayings(luck, message, other));
  const quoted = isWordingOf(script, message, wording)
    ? undefined
    : rivals.find((other) => isWordingOf(script, other, wording) && !areOneLabel(message, other));
  if (quoted !== undefined) return { message: quoted, isQuoted: true };
  if (
    wording !== example.literal &&
    example.values.some(
      ({ number, key }) =>
        number === undefined &&
        senseOf(example.text.replace(new RegExp(key.replace(/\W/g, ""), "i"), "")) !== senseOf(example.text),
    )
  )
    return undefined;
  const own = senseOf(example.text);
  const due = senseOf(message.example.text);
  if (areOpposed(own, due)) {
    const opposite = rivals.find((other) => senseOf(other.example.text) === own);
    return opposite && { message: opposite, isQuoted: false };
  }
  const isNamed = (other: Message): boolean =>
    namesPlainly(wording, other.id, message.id) && isHedged(example) === isHedged(other.example);
  const otherFace = luck.has(message.id) && rivals.find((other) => luck.has(other.id) && isNamed(other));
  if (otherFace) return { message: otherFace, isQuoted: false };
  const otherMark = rivals.find((other) => namesOtherMark(wording, message.id, other.id));
  if (otherMark !== undefined && !isHedged(example)) return { message: otherMark, isQuoted: false };
  const likeness = ({ id }: Message): number => sharedWords(wording, id);
  const closer = rivals.find(
    (other) => other.form !== message.form && likeness(other) >= 0.7 && (!isHedged(example) || isHedged(other.example)),
  );
  if (closer !== undefined && own === undefined && likeness(message) === 0 && !hasFacts(message) && !hasFacts(closer))
    return { message: closer, isQuoted: false };
  if (due !== undefined || wording !== example.literal) return undefined;
  const words = example.values.map(({ key }) => key);
  if (choicesOf(message).some((word) => words.includes(word))) return undefined;
  const named = rivals.find(
    (other) => other.form === message.form && choicesOf(other).every((word) => words.includes(word)),
  );
  return named && choicesOf(named).length > 0 ? { message: named, isQuoted: false } : undefined;
}

/** One word of praise will do for another, where luck alone picks among them. */
function areFellowSayings(luck: Standard["luck"], one: Message, other: Message): boolean {
  const sitesOf = ({ id }: Message): string[] =>
    (luck.get(id) ?? []).flatMap(({ site, isSaying }) => (isSaying ? site : []));
  return sitesOf(one).some((site) => sitesOf(other).includes(site));
}

/** True for "Balance: #" and "New balance: #". Either will do for both, as their values tell whether it is right. */
function areOneLabel(one: Message, other: Message): boolean {
  const [short = [], long = []] = [one, other].map(({ id }) => wordsOf(id)).sort((a, b) => a.length - b.length);
  const isLabel = (message: Message): boolean =>
    hasFacts(message) && choicesOf(message).length === 0 && !isHedged(message.example);
  return (
    [one, other].every(isLabel) &&
    one.slots.length === other.slots.length &&
    long.length === short.length + 1 &&
    short.every((word) => long.includes(word))
  );
}

/** True for "O is the winner", where "Player X wins" is `due` and "Player O wins" is the `other`. */
function namesOtherMark(wording: string, due: string, other: string): boolean {
  const onlyIn = (one: string, but: string): string =>
    wordsOf(one)
      .filter((word) => !wordsOf(but).includes(word))
      .join(" ");
  const [mark, otherMark] = [onlyIn(due, other), onlyIn(other, due)];
  const words = wordsOf(wording);
  const areMarks = mark.length === 1 && otherMark.length === 1;
  return areMarks && words.includes(otherMark) && !words.includes(mark) && sharedWords(wording, due) >= 0.5;
}

/** "No winner" has the words of "Player 1 wins", and says the opposite. */
function isHedged({ text }: Clause): boolean {
  return SENSES.hedged.test(text.toLowerCase());
}

/** A letter's difference is a typo, unless it is what tells this message from another. */
export function isWordingOf(script: Script, message: Message, wording: string): boolean {
  if (wording === message.id) return true;
  if (script.messages.has(wording) || !isSameWording(wording, message.id)) return false;
  return choicesOf(message).every((word) => wording.split(" ").includes(word));
}

/** The words by which a message differs from the others of its form. */
export function choicesOf({ slots, example }: Message): string[] {
  return slots.flatMap(({ kind, index }) => (kind === "choice" ? (example.values[index]?.key ?? []) : []));
}
