import type { Dice } from "./dice.js";
import type { Game, Outcome } from "./game.js";
import { formatLine, type Line, type Messages } from "./messages.js";
import type { Question } from "./questions.js";
import type { RuleValues } from "./settings.js";

/** A game with the rules and text in force. */
export interface Variant {
  game: Game;
  rules: RuleValues;
  messages: Messages;
}

/** A game in progress at a terminal: feed it typed lines, and take what it prints. */
export class TerminalGame {
  readonly state: unknown;
  /** The ids of the messages that it has printed. */
  readonly shown = new Set<string>();
  private printed = "";
  private words: string[] = [];
  private readonly conversation: Generator<void, void, string>;

  constructor(
    private readonly variant: Variant,
    private readonly dice: Dice,
    private readonly onEvent?: (event: unknown) => void,
  ) {
    this.state = variant.game.start(variant.rules, dice, this.emit);
    this.conversation = this.converse();
    this.conversation.next();
  }

  get outcome(): Outcome | undefined {
    return this.variant.game.outcome(this.state);
  }

  type(line: string): void {
    this.conversation.next(line);
  }

  /** What was printed since the last call. */
  takeOutput(): string {
    const { printed } = this;
    this.printed = "";
    return printed;
  }

  private readonly emit = (event: unknown): void => {
    this.onEvent?.(event);
    this.print(this.variant.game.render(event, this.variant.rules));
  };

  private print(lines: readonly Line[]): void {
    for (const line of lines) this.printed += `${this.format(line)}\n`;
  }

  private format(line: Line): string {
    this.shown.add(line.message);
    return formatLine(line, this.variant.messages);
  }

  private *converse(): Generator<void, void, string> {
    const { game } = this.variant;
    while (this.outcome === undefined) {
      const asking = game.askMove(game.view(this.state));
      let next = asking.next();
      while (!next.done) next = asking.next(yield* this.answer(next.value));
      game.step(this.state, next.value, this.dice, this.emit);
    }
  }

  private *answer({ intro = [], prompt, read = 1, complain }: Question): Generator<void, string[], string> {
    this.print(intro);
    for (;;) {
      this.printed += this.format(prompt);
      const answer: string[] = [];
      let complaint: Line | undefined;
      while (complaint === undefined && answer.length < (read === "line" ? 1 : read)) {
        const typed = read === "line" ? yield* this.nextLine() : yield* this.nextWord();
        complaint = complain?.(typed);
        answer.push(typed);
      }
      if (complaint === undefined) return answer;
      this.words = [];
      this.print([complaint]);
    }
  }

  // As java.util.Scanner: blank lines are passed over, and spare words answer later prompts.
  private *nextWord(): Generator<void, string, string> {
    while (this.words.length === 0) this.words = (yield).split(/\s+/).filter(Boolean).reverse();
    return this.words.pop() ?? "";
  }

  private *nextLine(): Generator<void, string, string> {
    const rest = this.words.splice(0).reverse().join(" ");
    return rest === "" ? (yield).trim() : rest;
  }
}
