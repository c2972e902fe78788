import type { SentenceReader } from "../../../referee/sentences.js";
import { type Exchange, endOf, isBroken } from "../../../referee/session.js";
import {
  answerSideQuestions,
  chokedOnInput,
  hasEnded,
  isYesOrNo,
  questionText,
  yesOrNo,
} from "../../../referee/side-questions.js";
import type { Cell } from "../rules.js";
import type { Cave, Hunt, HuntReferee } from "./hunt.js";

/** How a program wants its input. */
export interface Dialect {
  /** The words for yes and no, where the question's own do not work. */
  cheatWords?: readonly [string, string] | undefined;
  /** `apart` has a prompt for each number, and `lines` has one for both. */
  guess: "apart" | "space" | "comma" | "lines";
}

const CHEAT_WORDS = [undefined, ["1", "0"], ["y", "n"], ["yes", "no"], ["Y", "N"], ["true", "false"]] as const;
const GUESS_STYLES = ["apart", "space", "comma", "lines"] as const;
const GUESS_CUE = /\bx\b|coordinate|guess|\brow\b|\bwhere\b|\bcolumn\b|location|position/i;
const FIT = { choked: 0, crashed: 1, unmoved: 2, played: 3 } as const;

/** Finds the dialect by trial. It is undefined when no way of typing plays the game. */
export async function findDialect(referee: HuntReferee, cave: Cave): Promise<Dialect | undefined> {
  let cheatWords: Dialect["cheatWords"];
  let first: Hunt | undefined;
  for (const words of CHEAT_WORDS) {
    const hunt = await openHunt(referee, cave, { cheatWords: words, guess: "space" }, true);
    hunt.session.trial = true;
    first ??= hunt;
    if (chokedOnInput(hunt.session.last) || isCheatQuestion(hunt, cave.reader)) continue;
    [cheatWords, first] = [words, hunt];
    break;
  }
  if (first === undefined) return undefined;
  const asksLikeHandout = (id: string): boolean =>
    cave.reader.of(first.setup).some(({ sentence }) => sentence.meanings.includes(id));
  if (!first.session.waiting) {
    return chokedOnInput(first.session.last) && !asksLikeHandout("cheatPrompt") ? undefined : { guess: "space" };
  }
  let best = { dialect: { cheatWords, guess: "space" } as Dialect, fit: FIT.choked as number };
  for (const guess of GUESS_STYLES) {
    const fit = await tryGuessing(referee, cave, { cheatWords, guess });
    if (fit > best.fit) best = { dialect: { cheatWords, guess }, fit };
    if (fit === FIT.played || !referee.canPlay || first.session.last.state === "hung") break;
    if (referee.sessions.at(-1)?.last.state === "hung" && fit === FIT.crashed) break;
  }
  if (best.fit === FIT.played) return best.dialect;
  if (asksLikeHandout("guessPrompt")) return { cheatWords, guess: "space" };
  return best.fit === FIT.crashed && GUESS_CUE.test(questionText(first.session.last)) ? best.dialect : undefined;
}

/** Starts a game and plays it up to the first guess. */
export async function openHunt(referee: HuntReferee, cave: Cave, dialect: Dialect, cheat: boolean): Promise<Hunt> {
  const session = await referee.newGame();
  const hunt: Hunt = { session, cheated: undefined, setup: [], guesses: [] };
  await answerSideQuestions(session);
  if (session.waiting && /\bname\b/i.test(questionText(session.last))) {
    await session.type("Vlad");
    await answerSideQuestions(session);
  }
  await answerCheat(hunt, cave.reader, dialect, cheat);
  hunt.setup = [...session.exchanges];
  return hunt;
}

export async function typeGuess(hunt: Hunt, cave: Cave, dialect: Dialect, { x, y }: Cell): Promise<void> {
  const { session } = hunt;
  const start = session.exchanges.length;
  if (dialect.guess === "space" || dialect.guess === "comma") {
    await session.type(dialect.guess === "space" ? `${x} ${y}` : `${x},${y}`);
  } else {
    const question = questionText(session.last).replace(/^.*[.!]/, "");
    const yFirst = dialect.guess === "apart" && /\by\b/i.test(question) && !/\bx\b/i.test(question);
    await session.type(String(yFirst ? y : x));
    await session.type(String(yFirst ? x : y));
  }
  await answerSideQuestions(session);
  if (hunt.cheated !== undefined) await answerCheat(hunt, cave.reader, dialect, hunt.cheated);
  hunt.guesses.push({ x, y, exchanges: session.exchanges.slice(start) });
}

export function canGuess({ session }: Hunt): boolean {
  return session.waiting && !hasEnded(session.last);
}

async function answerCheat(hunt: Hunt, reader: SentenceReader, dialect: Dialect, cheat: boolean): Promise<void> {
  if (!isCheatQuestion(hunt, reader)) return;
  const question = cheatText(hunt.session.last);
  const offered = isYesOrNo(question) || /\d.*\d/.test(question) ? yesOrNo(question, cheat) : String(Number(cheat));
  hunt.cheated = cheat;
  await hunt.session.type(dialect.cheatWords?.[cheat ? 0 : 1] ?? offered);
  await answerSideQuestions(hunt.session);
}

// The handout asks it first, so a first question that does not sound like a guess is taken for it.
function isCheatQuestion(hunt: Hunt, reader: SentenceReader): boolean {
  const { last } = hunt.session;
  if (!canGuess(hunt)) return false;
  const meanings = reader.in(last).at(-1)?.sentence.meanings ?? [];
  if (meanings.includes("cheatPrompt") || meanings.includes("guessPrompt")) return meanings.includes("cheatPrompt");
  const question = questionText(last);
  if (hunt.cheated !== undefined) return /cheat.*\?/i.test(question) && !GUESS_CUE.test(question);
  return /cheat/i.test(question) || isYesOrNo(question) || /\b1\b.*\b0\b/.test(question) || !GUESS_CUE.test(question);
}

function cheatText(exchange: Exchange): string {
  const tail = exchange.output.trimEnd().split("\n").slice(-5);
  const start = tail.findLastIndex((line) => /cheat.*\?|\?.*cheat/i.test(line));
  return start === -1 ? questionText(exchange) : tail.slice(start).join(" ");
}

async function tryGuessing(referee: HuntReferee, cave: Cave, dialect: Dialect): Promise<number> {
  const hunt = await openHunt(referee, cave, dialect, false);
  hunt.session.trial = true;
  const top = cave.rules.caveSize - 1;
  const cells = [0, top, top >> 1].map((x, turn) => ({ x, y: Math.min(top, turn) }));
  for (const cell of cells) if (canGuess(hunt)) await typeGuess(hunt, cave, dialect, cell);
  const [first] = hunt.guesses;
  if (first === undefined || chokedOnInput(hunt.session.last)) return FIT.choked;
  if (dialect.guess === "apart") {
    const [between, after] = first.exchanges;
    const asksForSecond = between?.state === "waiting" && between.output.trim() !== "" && after !== undefined;
    if (!asksForSecond || cave.reader.promptOf(between) === cave.reader.promptOf(after)) return FIT.choked;
  }
  if (isBroken(hunt.session.last)) return FIT.crashed;
  const replies = new Set(hunt.guesses.map((guess) => endOf(guess).output));
  const refused =
    /\binvalid\b|\berror\b|\bplease (?:enter|type|use)\b/i.test(endOf(first).output) && replies.size === 1;
  return !refused && (replies.size > 1 || hasEnded(hunt.session.last)) ? FIT.played : FIT.unmoved;
}
