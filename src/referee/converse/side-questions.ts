import { ASKS, OFFERS } from "../english.js";
import type { Exchange } from "../session.js";

/** A question that the game itself never asks. */
export type SideQuestion = "pause" | "name" | "new game" | "go on";

/** What the game itself is due to ask, so that a question of its own is not taken for a side question. */
export interface Due {
  /** Undefined where the game is over. */
  question: string | undefined;
  /** The questions that the game asks. */
  known: readonly string[];
  /** The side question in whose words this program puts `question`. */
  soundsLike?: SideQuestion | undefined;
}

export function sideQuestionIn(exchange: Exchange, due?: Due): SideQuestion | undefined {
  const question = questionText(exchange);
  const side = kindOf(question, due ?? dueLike(question, exchange.session.messages));
  return side === due?.soundsLike ? undefined : side;
}

function kindOf(question: string, { question: next, known }: Due): SideQuestion | undefined {
  const isOnlyTheirs = (kind: (text: string) => boolean): boolean => kind(question) && !known.some(kind);
  if (isPause(question) && !isPause(next ?? "")) return "pause";
  if (ASKS.playerName.test(question) && next !== undefined && !/\bname/i.test(known.join())) return "name";
  if (isOnlyTheirs(offersNewGame)) return "new game";
  return isOnlyTheirs(isYesOrNo) && (ASKS.goOn.test(question) || next === undefined) ? "go on" : undefined;
}

/** True when the game is over: the program has exited, or offers a new one. */
export function hasEnded(exchange: Exchange): boolean {
  if (exchange.state !== "waiting") return exchange.state === "exited";
  const question = questionText(exchange);
  return offersNewGame(question) && !dueLike(question, exchange.session.messages).known.some(offersNewGame);
}

/** The last lines with words in them: the question and, where it is short, what leads up to it. */
export function questionText({ output }: Pick<Exchange, "output">): string {
  const lines = output
    .trimEnd()
    .slice(-600)
    .split("\n")
    .filter((line) => /\p{L}/u.test(line));
  const last = lines.at(-1) ?? "";
  return last.length < 30 && isYesOrNo(last) ? lines.slice(-2).join(" ") : last;
}

export function isYesOrNo(question: string): boolean {
  return ASKS.yesOrNo.test(question);
}

/** The word that `question` wants for yes or for no. */
export function yesOrNo(question: string, yes: boolean): string {
  const digits = [...question.matchAll(/(?<![\d.])\d(?![\d.]\d|\d)/g)].map(([digit]) => digit).slice(-2);
  if (digits.length === 2 && !OFFERS.bareWords.test(question)) {
    const noComesFirst = OFFERS.noFirst.test(question) || (!OFFERS.yes.test(question) && digits[0] === "0");
    return digits[yes === noComesFirst ? 1 : 0] ?? "";
  }
  const [, forYes = "y", forNo = "n"] = OFFERS.words.exec(question) ?? [];
  return yes ? forYes : forNo;
}

function isPause(question: string): boolean {
  return ASKS.enterKey.test(question) && !ASKS.answerFirst.test(question);
}

function offersNewGame(question: string): boolean {
  return ASKS.newGame.test(question) && (isYesOrNo(question) || /\?[^a-z]*$|\b1\b.*\b[02]\b/i.test(question));
}

/** The assignment's messages that have the same cue as `question`, which is then no sign of a side question. */
function dueLike(question: string, messages: readonly string[]): Due {
  const cues = [ASKS.enterKey, ASKS.newGame, ASKS.goOn].flatMap((cue) => cue.exec(question)?.[0].toLowerCase() ?? []);
  if (ASKS.playerName.test(question)) cues.push("name");
  const known = cues.flatMap((cue) => messages.filter((message) => message.toLowerCase().includes(cue)));
  return { question: known.find(isPause) ?? "", known };
}
