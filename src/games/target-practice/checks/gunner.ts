import type { SentenceReader } from "../../../referee/sentences.js";
import type { Exchange, Session } from "../../../referee/session.js";
import { answerSideQuestions, hasEnded, isYesOrNo, questionText, yesOrNo } from "../../../referee/side-questions.js";
import { canFire, emptyField, refusalOf, type TargetMove, type TargetState } from "../rules.js";
import { applyMove } from "./field.js";
import { answerFor, type Grouping, numbersOf } from "./numbers.js";
import type { RangeReferee, Round, Turn } from "./round.js";

/** How a program wants its input. */
export interface Dialect {
  grouping: Grouping;
  /** The number that fires the first cannon. */
  firstCannon: number;
}

const MAX_QUESTIONS = 12;
const UNKNOWN_COMMAND = "dance";
const UNKNOWN_PIECE = "banana";

/** Types moves into a program, by the prompts that it sees. */
export class Gunner {
  private readonly commandPrompts = new Set<string>();
  private readonly numberPrompts = new Set<string>();

  constructor(
    private readonly referee: RangeReferee,
    private readonly reader: SentenceReader,
    readonly dialect: Dialect,
  ) {}

  /** Plays `moves` until they run out, the game ends, or the program asks something that we cannot answer. */
  async play(moves: readonly TargetMove[]): Promise<Round & { lost: boolean }> {
    const session = await this.referee.newGame();
    await answerSideQuestions(session);
    this.commandPrompts.add(this.reader.promptOf(session.last));
    const field = emptyField(this.referee.rules);
    const turns: Turn[] = [];
    for (const move of moves) {
      if (!session.waiting || hasEnded(session.last)) break;
      const start = session.exchanges.length;
      const legal = isLegal(field, move);
      const tookNumbers = await this.type(session, move, legal);
      await answerSideQuestions(session);
      turns.push({ move, exchanges: session.exchanges.slice(start), tookNumbers });
      applyMove(field, move);
      if (!session.waiting || hasEnded(session.last) || this.wantsCommand(session.last)) continue;
      const prompt = this.reader.promptOf(session.last);
      if (!legal || !tookNumbers || this.numberPrompts.has(prompt)) return { session, turns, lost: true };
      this.commandPrompts.add(prompt);
    }
    return { session, turns, lost: false };
  }

  private wantsCommand(exchange: Exchange): boolean {
    const question = questionText(exchange);
    const listsCommands = /\badd\b/i.test(question) && /\bfire\b/i.test(question) && /\bexit\b/i.test(question);
    return exchange.output.trim() !== "" && (listsCommands || this.commandPrompts.has(this.reader.promptOf(exchange)));
  }

  private async type(session: Session, move: TargetMove, legal: boolean): Promise<boolean> {
    const [command, detail] = this.wordsOf(move);
    await session.type(command);
    if (move.type === "exit" && session.waiting && isYesOrNo(questionText(session.last))) {
      await session.type(yesOrNo(questionText(session.last), true));
    }
    if (detail === undefined || !session.waiting || this.wantsCommand(session.last)) return false;
    const choicePrompt = this.reader.promptOf(session.last);
    await session.type(detail);
    const pending = numbersOf(move);
    for (let count = 0; count < MAX_QUESTIONS && session.waiting && !hasEnded(session.last); count++) {
      const prompt = this.reader.promptOf(session.last);
      if (this.wantsCommand(session.last)) break;
      // After bad input, go on only where legal play has shown what is being asked.
      if (!legal && (!this.numberPrompts.has(prompt) || (count === 0 && prompt === choicePrompt && prompt !== "")))
        break;
      const answer = answerFor(questionText(session.last), pending, this.dialect.grouping, this.referee.rules);
      if (answer === undefined) break;
      if (legal) this.numberPrompts.add(prompt);
      await session.type(answer);
    }
    return pending.length === 0;
  }

  private wordsOf(move: TargetMove): [string, string?] {
    switch (move.type) {
      case "target":
      case "cannon":
        return ["add", move.type];
      case "cannotAdd":
        return ["add", UNKNOWN_PIECE];
      case "fire":
        return ["fire", String(move.cannon < 0 ? move.cannon : move.cannon + this.dialect.firstCannon)];
      default:
        return [move.type === "exit" ? "exit" : UNKNOWN_COMMAND];
    }
  }
}

function isLegal(field: TargetState, move: TargetMove): boolean {
  return refusalOf(field, move) === undefined && (move.type !== "fire" || canFire(field.cannons[move.cannon]));
}
