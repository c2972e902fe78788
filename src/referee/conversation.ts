import { asksForName } from "./english.js";
import type { Draw, Luck, Reply } from "./program.js";
import { type Exchange, endOf, type Session } from "./session.js";
import {
  asksToGoOn,
  isPause,
  isYesOrNo,
  MAX_SIDE_QUESTIONS,
  offersNewGame,
  passPause,
  questionText,
  yesOrNo,
} from "./side-questions.js";
import { waitsUnasked } from "./stray-reads.js";

/** One move and all that it drew from the program, side questions included. */
export interface Turn {
  exchanges: readonly Exchange[];
  output: string;
  draws: readonly Draw[];
  state: Reply["state"];
}

/** What the game itself is due to ask, so that a question of its own is not taken for a side question. */
export interface Due {
  /** Undefined where the game is over. */
  question: string | undefined;
  /** Every question that the game ever asks. */
  known: readonly string[];
}

const PLAYER_NAME = "Sam";

/** A session as a list of turns. Whatever the game does not ask, such as "press Enter", is answered on the way. */
export class Conversation {
  readonly turns: Turn[] = [];
  private heard = 0;

  constructor(readonly session: Session) {}

  /** Types one move, which may take several lines or none, and hears the program out. */
  async say(lines: readonly string[], due: Due, luck?: Luck): Promise<Turn> {
    const { session } = this;
    for (const [at, line] of lines.entries()) await session.type(line, at === 0 ? luck : undefined);
    let isOver = false;
    for (let count = 0; count < MAX_SIDE_QUESTIONS && session.waiting; count++) {
      const question = questionText(session.last);
      const isOwn = (kind: (text: string) => boolean): boolean => kind(question) && !due.known.some(kind);
      if (isPause(question) && !isPause(due.question ?? "")) await passPause(session);
      else if (isOwn(asksForName) && due.question !== undefined && !/\bname/i.test(due.known.join()))
        await session.type(PLAYER_NAME);
      else if (isOwn(offersNewGame)) {
        isOver = true;
        await session.type(yesOrNo(question, false));
      } else if (isOwn(isYesOrNo) && (asksToGoOn(question) || due.question === undefined)) {
        await session.type(yesOrNo(question, due.question !== undefined));
      } else if (due.question === undefined && count === 0 && waitsUnasked(session.last)) {
        // A last read often only keeps a window open. If Enter does not end the program, it was still playing.
        if ((await session.type("")).state !== "exited") return this.hear("waiting", 1);
      } else break;
    }
    // A program that offered a new game had ended this one, whatever it made of our answer.
    return isOver && session.last.state !== "exited" ? this.hear("exited") : this.hear(session.last.state);
  }

  /** For a move that the program takes together with the next. */
  pass(): Turn {
    const turn = { exchanges: [this.session.last], output: "", draws: [], state: this.session.last.state };
    this.turns.push(turn);
    return turn;
  }

  private hear(state: Turn["state"], ignored = 0): Turn {
    const all = this.session.exchanges;
    if (state !== this.session.last.state) this.session.trial = true;
    all.length -= ignored;
    const exchanges = all.length > this.heard ? all.slice(this.heard) : [endOf(all)];
    const output = all
      .slice(this.heard)
      .map((exchange) => exchange.output)
      .join("\n");
    const turn = { exchanges, output, draws: all.slice(this.heard).flatMap(({ draws = [] }) => draws), state };
    this.heard = all.length;
    this.turns.push(turn);
    return turn;
  }
}
