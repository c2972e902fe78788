import { type Conversation, PLAYER_NAME } from "../../../referee/converse/conversation.js";
import { bestTrial, chokedOnInput, type Trial } from "../../../referee/converse/dialect.js";
import { isYesOrNo, yesOrNo } from "../../../referee/converse/side-questions.js";
import { ASKS, TELLS } from "../../../referee/english.js";
import { isBroken } from "../../../referee/session.js";
import type { Cell } from "../rules.js";
import type { Cave, Hunt } from "./hunt.js";

/** How a program wants its input. */
export interface Dialect {
  /** The words for yes and no, where the question's own do not work. */
  cheatWords?: readonly [string, string] | undefined;
  /** `apart` has a prompt for each number, and `lines` has one for both. */
  guess: (typeof GUESS_STYLES)[number];
}

/** Gives the next guess, or undefined to leave the game. */
export type Chooser = (hunt: Hunt) => Cell | undefined;

const CHEAT_WORDS = [undefined, ["1", "0"], ["y", "n"], ["yes", "no"], ["Y", "N"], ["true", "false"]] as const;
const GUESS_STYLES = ["apart", "space", "comma", "lines"] as const;
const FIT = { choked: 0, crashed: 1, unmoved: 2, played: 3 } as const;

/** Finds the dialect by trial. It is undefined when no way of typing plays the game. */
export async function findDialect(cave: Cave): Promise<Dialect | undefined> {
  const { talk, cheatWords, stage } = await bestTrial(CHEAT_WORDS, 1, async (words) => {
    const { talk } = await playHunt(cave, { cheatWords: words, guess: "space" }, true, () => undefined);
    const stage = Number(!chokedOnInput(talk.last) && !isCheatQuestion(talk, cave, true));
    return { talk, session: talk.session, cheatWords: words, stage };
  });
  const asks = (id: string): boolean => cave.reader.finds(id, ...talk.session.exchanges);
  if (!talk.session.waiting) return stage === 0 && !asks("cheatPrompt") ? undefined : { guess: "space" };
  const best = await bestTrial(GUESS_STYLES, FIT.played, (guess) => tryGuessing(cave, { cheatWords, guess }));
  if (best.stage !== FIT.played && asks("guessPrompt")) return { cheatWords, guess: "space" };
  return best.stage === FIT.played || (best.stage === FIT.crashed && ASKS.guess.test(talk.question))
    ? best.dialect
    : undefined;
}

export async function playHunt(
  cave: Cave,
  dialect: Dialect,
  cheat: boolean,
  next: Chooser,
): Promise<Hunt & { talk: Conversation }> {
  const talk = await cave.referee.converse();
  if (ASKS.name.test(talk.question) && !cave.reader.finds("cheatPrompt", talk.last)) await talk.answer(PLAYER_NAME);
  const isAsked = isCheatQuestion(talk, cave, false);
  if (isAsked) await answerCheat(talk, dialect, cheat);
  const hunt = { talk, cheated: isAsked ? cheat : undefined, setup: talk.hear(), guesses: [] as Hunt["guesses"] };
  while (talk.isOpen) {
    const cell = next(hunt);
    if (cell === undefined) break;
    const question = talk.question.replace(/^.*[.!]/, "");
    const yFirst = dialect.guess === "apart" && /\by\b/i.test(question) && !/\bx\b/i.test(question);
    const joiner = { space: " ", comma: ",", apart: "\n", lines: "\n" }[dialect.guess];
    await talk.answer(...(yFirst ? [cell.y, cell.x] : [cell.x, cell.y]).join(joiner).split("\n"));
    if (isAsked && isCheatQuestion(talk, cave, true)) await answerCheat(talk, dialect, cheat);
    hunt.guesses.push(cave.guessOf(cell, talk.hear()));
  }
  return hunt;
}

function answerCheat(talk: Conversation, { cheatWords }: Dialect, cheat: boolean): Promise<void> {
  const tail = talk.last.output.trimEnd().split("\n").slice(-5);
  const start = tail.findLastIndex((line) => ASKS.cheat.test(line) && line.includes("?"));
  const question = start === -1 ? talk.question : tail.slice(start).join(" ");
  const offered = isYesOrNo(question) || /\d.*\d/.test(question) ? yesOrNo(question, cheat) : String(Number(cheat));
  return talk.answer(cheatWords?.[cheat ? 0 : 1] ?? offered);
}

// The handout asks it first, so a first question that does not sound like a guess is taken for it.
function isCheatQuestion({ isOpen, last, question }: Conversation, { reader }: Cave, isAgain: boolean): boolean {
  if (!isOpen) return false;
  const meanings = reader.in(last).at(-1)?.sentence.meanings ?? [];
  if (meanings.includes("cheatPrompt") || meanings.includes("guessPrompt")) return meanings.includes("cheatPrompt");
  if (isAgain) return ASKS.cheat.test(question.replace(/[^?]*$/, "")) && !ASKS.guess.test(question);
  return (
    ASKS.cheat.test(question) || isYesOrNo(question) || /\b1\b.*\b0\b/.test(question) || !ASKS.guess.test(question)
  );
}

async function tryGuessing(cave: Cave, dialect: Dialect): Promise<Trial & { dialect: Dialect }> {
  const top = cave.rules.caveSize - 1;
  const cells = [0, top, top >> 1].map((x, turn) => ({ x, y: Math.min(top, turn) }));
  const { talk, guesses } = await playHunt(cave, dialect, false, (hunt) => cells[hunt.guesses.length]);
  const result = (stage: number) => ({ dialect, session: talk.session, stage });
  const [between, after] = guesses[0]?.exchanges ?? [];
  if (between === undefined || chokedOnInput(talk.last)) return result(FIT.choked);
  const asksForSecond = after && between.output.trim() && cave.reader.promptOf(between) !== cave.reader.promptOf(after);
  if (dialect.guess === "apart" && !asksForSecond) return result(FIT.choked);
  if (isBroken(talk.last)) return result(FIT.crashed);
  const isMoved = new Set(guesses.map(({ end }) => end.output)).size > 1;
  return result(
    isMoved || (guesses.at(-1)?.ended && !TELLS.badInput.test(talk.last.output)) ? FIT.played : FIT.unmoved,
  );
}
