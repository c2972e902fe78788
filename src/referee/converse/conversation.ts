import { type Exchange, endOf, type Session } from "../session.js";
import { hasEnded, questionText, type SideQuestion, sideQuestionIn, yesOrNo } from "./side-questions.js";

/** All that one move drew from the program, side questions included. */
export interface Turn {
  exchanges: readonly Exchange[];
  end: Exchange;
  /** True when the game was over after it. */
  ended: boolean;
}

export const PLAYER_NAME = "Sam";
export const MAX_SIDE_QUESTIONS = 4;

export function turnOf(exchanges: readonly Exchange[]): Turn {
  return { exchanges, end: endOf(exchanges), ended: hasEnded(endOf(exchanges)) };
}

/** Drives one game: types moves, answers what the game never asks, such as "press Enter", and cuts it into turns. */
export class Conversation {
  protected heard = 0;

  constructor(readonly session: Session) {}

  get last(): Exchange {
    return this.session.last;
  }

  get question(): string {
    return questionText(this.last);
  }

  /** True while the program waits, with its game not over. */
  get isOpen(): boolean {
    return this.session.waiting && !hasEnded(this.last);
  }

  type(line: string): Promise<Exchange> {
    return this.session.type(line);
  }

  /** Types `lines`, and then answers side questions until the program wants a move or has ended. */
  async answer(...lines: readonly string[]): Promise<void> {
    for (const line of lines) await this.type(line);
    for (let count = 0; count < MAX_SIDE_QUESTIONS && this.isOpen; count++) {
      const side = sideQuestionIn(this.last);
      if (side === undefined) return;
      await this.answerSide(side, true);
    }
  }

  /** Closes a turn, which holds what came since the last one or, if nothing did, the question that still stands. */
  hear(): Turn {
    const { exchanges } = this.session;
    const turn = turnOf(exchanges.slice(Math.min(this.heard, exchanges.length - 1)));
    this.heard = exchanges.length;
    return turn;
  }

  protected async answerSide(side: SideQuestion, goesOn: boolean): Promise<void> {
    const line = side === "pause" ? "" : side === "name" ? PLAYER_NAME : yesOrNo(this.question, goesOn);
    const { output, state } = await this.type(line);
    // A pause that reads with Scanner.next() waits for a word.
    if (side === "pause" && output === "" && state === "waiting") await this.type("c");
  }
}
