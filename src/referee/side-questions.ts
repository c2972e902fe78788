import type { Exchange, Session } from "./session.js";

const PAUSE = /\b(?:press|hit|push|tap)\W+(?:the\W+)?(?:enter|return|any key)\b|\benter to (?:continue|start|begin)/i;
const YES_OR_NO = /\by(?:es)?\b.{0,20}\bno?\b|\bno?\b.{0,8}\by(?:es)?\b|\btrue\b.{0,8}\bfalse\b/i;
const NEW_GAME =
  /\b(?:play|hunt|go|fight|battle)(?:ing)? again\b|\banother (?:game|go|battle|hunt|match)\b|\bnew game\b|\b(?:replay|rematch|restart)\b/i;
const GO_ON = /\b(?:continue|keep (?:going|playing)|ready|are you sure|go on|(?:guess|try) again)\b/i;
export const MAX_SIDE_QUESTIONS = 4;

/** The last lines with words in them: the question and, where it is short, what leads up to it. */
export function questionText({ output }: Pick<Exchange, "output">): string {
  const lines = output
    .slice(-600)
    .split("\n")
    .filter((line) => /\p{L}/u.test(line));
  const last = lines.at(-1) ?? "";
  return last.length < 30 && isYesOrNo(last) ? lines.slice(-2).join(" ") : last;
}

export function isYesOrNo(question: string): boolean {
  return YES_OR_NO.test(question);
}

/** The word that `question` wants for yes or for no. */
export function yesOrNo(question: string, yes: boolean): string {
  const digits = [...question.matchAll(/(?<![\d.])\d(?![\d.]\d|\d)/g)].map(([digit]) => digit).slice(-2);
  if (digits.length === 2) {
    const noComesFirst = /\bno\b.*\byes\b/i.test(question) || (!/\byes\b/i.test(question) && digits[0] === "0");
    return digits[yes === noComesFirst ? 1 : 0] ?? "";
  }
  const [, forYes = "y", forNo = "n"] = /\b(y|yes|true)\b.{0,20}\b(n|no|false)\b/i.exec(question) ?? [];
  return yes ? forYes : forNo;
}

export function isPause(question: string): boolean {
  return PAUSE.test(question) && !/\b(?:then|and|or)(?: just)? (?:press|hit)\b|\bname\b/i.test(question);
}

export function asksToGoOn(question: string): boolean {
  return GO_ON.test(question) && isYesOrNo(question);
}

export function offersNewGame(question: string): boolean {
  return NEW_GAME.test(question) && (isYesOrNo(question) || /\?[^a-z]*$|\b1\b.*\b[02]\b/i.test(question));
}

/** A pause that reads with Scanner.next() waits for a word. */
export async function passPause(session: Session): Promise<void> {
  const { output, state } = await session.type("");
  if (output === "" && state === "waiting") await session.type("c");
}

/** True when the game is over: the program has exited, or offers a new one. */
export function hasEnded(exchange: Exchange): boolean {
  return exchange.state === "waiting" ? offersNewGame(questionText(exchange)) : exchange.state === "exited";
}

/** Answers what the handout never asks, such as "press Enter", until the program wants a move or has ended. */
export async function answerSideQuestions(session: Session): Promise<void> {
  for (let count = 0; count < MAX_SIDE_QUESTIONS && session.waiting && !hasEnded(session.last); count++) {
    const question = questionText(session.last);
    if (isPause(question)) await passPause(session);
    else if (asksToGoOn(question)) await session.type(yesOrNo(question, true));
    else return;
  }
}

/** True when the program died of reading text that it did not expect, which may be our doing. */
export function chokedOnInput({ state, problem = "" }: Exchange): boolean {
  return state === "crashed" && /InputMismatch|NumberFormat|ValueError|invalid_argument/.test(problem);
}
