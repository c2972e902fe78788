import type { Fault } from "../../referee/ledger.js";
import { type Clause, ITEM } from "../../referee/read/clauses.js";
import { BOARD_FORM } from "../../referee/read/output-reader.js";
import { type Exchange, endOf, type Place } from "../../referee/session.js";
import type { Played } from "../follow.js";
import { sessionOf } from "../recording.js";
import { quoteOf } from "../rubric-lines.js";
import type { Break } from "./breaks.js";

const MAX_QUOTE = 120;

/** The lines `said` and `due` of turn `at`, or else the ends of that turn, in the program's game and the solution's. */
export function placesOf(played: Played, at: number, said?: string, due?: string): { at: Place; beside: Place } {
  const exchanges = played.turns[at]?.exchanges ?? [played.session.last];
  const exchange = exchanges.find(({ output }) => said !== undefined && output.includes(said)) ?? endOf(exchanges);
  const expected = sessionOf(played.game, played.session.index).exchanges[at] as Exchange;
  return { at: { exchange, line: said }, beside: { exchange: expected, line: due } };
}

/** A break as the student is told of it. */
export function faultOf(played: Played, found: Break, hasLuck: boolean): Fault {
  const topic = found.message === undefined || found.kind === "drawing" ? "" : ` "${quoteOf(found.message)}"`;
  const message = `${whenOf(played, found.at)}, ${clauseFor(found, hasLuck ? "the solution, with the same luck," : "the solution")}`;
  const { at, beside } = placesOf(played, found.at, found.said?.line, found.due?.line);
  return {
    kind: `${KINDS[found.kind]}${topic}`,
    message,
    at: { ...at, repeats: found.repeats?.said ?? found.said?.repeats },
    beside: { ...beside, repeats: found.repeats?.due ?? found.due?.repeats },
  };
}

export function whenOf({ game }: Played, at: number): string {
  const typed = game.turns[at]?.typed;
  return typed === undefined ? "At the start" : `After ${JSON.stringify(typed)} is typed`;
}

/** `line` is the solution's, from earlier in the game that is shown. */
export function describeTrigger(line: Clause): string {
  return `This went wrong only in games with an earlier line like the solution's ${quote(line)}, so the mistake may be there.`;
}

/** A break as a person is asked about it. It is the same for every game that has it. */
export function doubtOf(found: Break): string {
  const topic = `"${found.message && quoteOf(found.message)}"`;
  const said = quote(found.said);
  if (found.kind === "drawing")
    return `${found.text[0]?.toUpperCase()}${found.text.slice(1)}. We cannot tell whether that is allowed.`;
  if (found.message?.form === BOARD_FORM)
    return "We could not read the program's board, so we cannot tell whether it is the solution's.";
  if (found.kind === "value")
    return `The program shows ${found.shown.text} in ${said} where the solution has ${quote(found.due)}. We cannot tell whether the two are meant to be the same.`;
  if (found.kind === "unshown")
    return `We could not find where the program shows the ${found.wanted.text} of the solution's ${quote(found.due)}.`;
  if (found.kind === "instead")
    return `The program says ${said} where the solution says ${quote(found.due)}. We cannot tell whether that means the same.`;
  if (found.kind === "order")
    return `The program lists ${said} where the solution lists ${quote(found.due)}. We cannot tell whether the order matters.`;
  if (found.kind === "extra")
    return `The program says ${said} at a moment when the solution does not say ${topic}. We cannot tell whether that is allowed.`;
  return `We could not find where the program says what the solution says with ${quote(found.due)}.`;
}

const KINDS: Readonly<Record<Break["kind"], string>> = {
  value: "a wrong value in",
  unshown: "a missing value in",
  short: "too few lines of",
  drawing: "it draws another shape",
  order: "the wrong order in",
  unsaid: "it does not say",
  instead: "it says something else for",
  extra: "it says too often",
  question: "it asks the wrong question",
  early: "it ends too early",
  late: "it does not end",
  broken: "it breaks",
};

function clauseFor(found: Break, solution: string): string {
  if (found.kind === "drawing") return `${found.text.replace("the program", "your program")}.`;
  const said = quote(found.said);
  const due = quote(found.due);
  const isBoard = found.message?.form === BOARD_FORM;
  const says = found.said?.form === BOARD_FORM ? "shows the board" : `says ${said}`;
  const [dueFirst, saidFirst] = [found.due, found.said].map((clause) => clause?.whole?.values[0]?.key);
  // The last line of a list that is wrapped is not the list.
  const isTail = found.kind === "unshown" && dueFirst !== saidFirst;
  const isList = found.due?.whole !== undefined && found.said?.whole !== undefined && !isTail;
  if (said === due && found.said !== undefined && !isBoard && found.kind !== "value")
    return `your program's lines like ${said} are not the ones that ${solution} prints.`;
  if (isList && found.kind !== "question" && (found.kind !== "value" || found.due?.form.includes(ITEM)))
    return `your program shows ${said}, but ${solution} shows ${due}.`;
  if (found.kind === "unshown" && found.wanted.passage === "made") {
    const text = quote(found.wanted);
    return found.said === undefined
      ? `${solution} prints ${text}, and your program does not.`
      : `your program prints ${quoteLine(found.said)}, but the text that ${solution} gives is ${text}.`;
  }
  switch (found.kind) {
    case "value":
      return isBoard
        ? `your program shows another board than ${solution} does.`
        : `your program shows ${found.shown.text} in ${said}, but ${solution} shows ${found.wanted.text}${found.isRow ? ` in ${due}` : ""}.`;
    case "unshown":
      return isBoard
        ? `${solution} shows the board, and your program does not.`
        : `${solution} prints ${due}, and your program does not show that ${found.wanted.text} there.`;
    case "short":
      return `your program goes on to ${said}, but ${solution} first prints ${due}.`;
    case "order":
      return `your program lists ${said} where ${solution} lists ${due}: the order is wrong.`;
    case "unsaid":
      return `${solution} says ${due}, and your program does not.`;
    case "instead":
      if (isBoard) return `your program says ${said}, but ${solution} shows the board.`;
      return `your program ${says}, but ${solution} says ${due}`.replace(/(?<![.!?]")$/, ".");
    case "extra":
      return `your program ${says}, and ${solution} says nothing of the kind there.`;
    case "question":
      return `your program asks ${quoteLine(found.said)}, but ${solution} asks ${quoteLine(found.due)}.`;
    case "early":
      return `your program ends, but ${solution} goes on.`;
    case "late":
      return `${solution} ends, but your program asks for more input.`;
    case "broken":
      return "your program breaks.";
  }
}

function quoteLine(clause: Clause | undefined): string {
  return quote(clause && { text: clause.line.trim() });
}

function quote(part: { text: string; line?: string } | undefined): string {
  // The stop in "ext. 741" ends no sentence.
  const isCut = /\p{L}\. +\d+\W*$/u.test(part?.line ?? "");
  const text = ((isCut ? part?.line?.trim() : part?.text) ?? "").replace(/\s+/g, " ");
  return `"${text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text}"`;
}
