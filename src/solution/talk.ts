import { Conversation, MAX_SIDE_QUESTIONS } from "../referee/converse/conversation.js";
import { type Due, questionText, type SideQuestion, sideQuestionIn } from "../referee/converse/side-questions.js";
import { waitsUnasked } from "../referee/converse/stray-reads.js";
import type { Draw, Luck, Reply } from "../referee/program.js";
import type { Exchange } from "../referee/session.js";

/** One move and all that it drew from the program, side questions included. */
export interface Turn {
  exchanges: readonly Exchange[];
  output: string;
  draws: readonly Draw[];
  state: Reply["state"];
  /** The first side question that was answered. */
  side?: SideQuestion | undefined;
}

/** A conversation that follows one of the solution's games, and so knows what is due and when the game is over. */
export class Talk extends Conversation {
  readonly turns: Turn[] = [];
  private side: SideQuestion | undefined;

  /** Types one move, which may take several lines or none, and hears the program out. */
  async say(lines: readonly string[], due: Due, luck?: Luck): Promise<Turn> {
    const { session } = this;
    for (const [at, line] of lines.entries()) await session.type(line, at === 0 ? luck : undefined);
    let isOver = false;
    this.side = undefined;
    for (let count = 0; count < MAX_SIDE_QUESTIONS && session.waiting; count++) {
      const side = sideQuestionIn(session.last, due);
      this.side ??= side;
      isOver ||= side === "new game";
      if (side !== undefined) await this.answerSide(side, side !== "new game" && due.question !== undefined);
      else if (due.question !== undefined || count > 0 || !(waitsUnasked(session.last) || this.asksAnew())) break;
      else if (!(await this.endsAtEnter())) return this.close("waiting", 1);
    }
    // A program that offered a new game had ended this one, whatever it made of our answer.
    return this.close(isOver ? "exited" : session.last.state);
  }

  /** For a move that the program takes together with the next. */
  pass(): Turn {
    const turn = { exchanges: [this.last], output: "", draws: [], state: this.last.state };
    this.turns.push(turn);
    return turn;
  }

  /** True where the program waits after words that it has not yet waited after, in whatever language. */
  private asksAnew(): boolean {
    const [last, ...earlier] = this.session.exchanges.toReversed().map((one) => questionText(one).replace(/\d+/g, ""));
    return !earlier.includes(last as string) && !last?.includes("?");
  }

  /** A last read often only keeps a window open. If Enter does not end the program, it was still playing. */
  private async endsAtEnter(): Promise<boolean> {
    const maySpeak = waitsUnasked(this.session.last);
    const { state, output } = await this.session.type("");
    return state === "exited" && (maySpeak || output.trim() === "");
  }

  private close(state: Turn["state"], ignored = 0): Turn {
    if (state !== this.last.state) this.session.trial = true;
    this.session.exchanges.length -= ignored;
    const fresh = this.session.exchanges.slice(this.heard);
    const output = fresh.map((exchange) => exchange.output).join("\n");
    const draws = fresh.flatMap((exchange) => exchange.draws ?? []);
    const turn = { exchanges: this.hear().exchanges, output, draws, state, side: this.side };
    this.turns.push(turn);
    return turn;
  }
}
