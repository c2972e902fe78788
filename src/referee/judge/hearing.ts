import type { Dice } from "../../engine/dice.js";
import type { Turn } from "../converse/conversation.js";
import type { Fault } from "../ledger.js";
import type { Referee } from "../referee.js";
import { asked, type Expected, questionsFor } from "../wording/expected-text.js";

/** What the engine prints in a turn: the move's further questions, its events, and the first question of the next. */
export interface Due<Event> {
  questions: Expected[];
  events: readonly Event[];
  lines: Expected[];
  next: Expected[];
}

interface Report extends Partial<Fault> {
  /** Only a number is wrong, or a line too many, so that the turn's wording is still judged. */
  wordsHold?: boolean;
  /** No earlier fault can explain it, so it is charged even to a clouded check. */
  standsAlone?: boolean;
}

/** Dice that give these values by label, and otherwise their lowest. */
export function diceShowing(values: Readonly<Record<string, number>> = {}): Dice {
  return { roll: (label, low) => values[label] ?? low, chance: () => false };
}

/** One game under judgement. The game's own rules run beside it, from what the program has said. */
export class Hearing<State = unknown, Event = unknown> {
  /** A judge changes it to take up from what the program showed. */
  readonly state: State;
  /** The checks that a fault has put in doubt for the rest of this game. What goes wrong for them is not charged. */
  readonly clouded = new Set<string>();
  /** By check: another whose fault explains what goes wrong for it in the rest of this game. That is told, at no cost. */
  readonly causes = new Map<string, string>();
  /** Set to false once a fault makes the rest of this game's output another check's business. */
  isWorded = true;
  private turn: Turn | undefined;
  private events: Event[] = [];
  private questions: Expected[] = [];
  private isAsked = false;
  private isFaulty = false;

  constructor(
    readonly referee: Referee,
    dice = diceShowing(),
  ) {
    this.state = referee.brief.game.start(referee.rules, dice, (event) => this.events.push(event as Event)) as State;
  }

  /**
   * Judges each turn until `judge` gives false, as it does when the game is over or cannot be followed. A turn with no
   * fault is then held to the wording that `words` makes of what was due, if it makes any.
   */
  follow<Heard extends Turn>(
    turns: readonly Heard[],
    judge: (turn: Heard, index: number) => boolean,
    words: (due: Due<Event>, turn: Heard) => Expected[] | undefined = allOf,
  ): boolean {
    return turns.every((turn, index) => {
      // Output that was cut short may lack anything.
      if (turn.end.state === "unsure") return false;
      this.turn = turn;
      this.isFaulty = false;
      const goesOn = judge(turn, index);
      const isWorded = this.isWorded && !this.isFaulty && (turn.ended || turn.end.state === "waiting");
      const expected = isWorded && (goesOn || turn.ended) ? words(this.due, turn) : undefined;
      if (expected !== undefined) this.referee.wording.expect(turn.exchanges, expected);
      this.events = [];
      this.questions = [];
      this.isAsked = true;
      return goesOn;
    });
  }

  /** Makes a move by the game's own rules, and gives its events. */
  readonly step = (move: unknown, dice = diceShowing()): Event[] => {
    const { game } = this.referee.brief;
    const from = this.events.length;
    this.questions.push(...questionsFor(game, game.view(this.state), move).slice(Number(this.isAsked)).flat());
    this.isAsked = false;
    game.step(this.state, move, dice, (event) => this.events.push(event as Event));
    return this.events.slice(from);
  };

  get due(): Due<Event> {
    const { brief, rules } = this.referee;
    const { game } = brief;
    const asking = game.outcome(this.state) === undefined ? game.askMove(game.view(this.state)).next() : undefined;
    const lines = this.events.flatMap((event) => game.render(event, rules));
    return {
      questions: this.questions,
      events: this.events,
      lines,
      next: asking?.done === false ? asked(asking.value) : [],
    };
  }

  /** Reports a fault, at the end of the turn unless it names a place. Gives false, for a judge that stops there. */
  readonly fail = (check: string, kind: string, message: string, more: Report = {}): false => {
    this.isFaulty ||= !more.wordsHold;
    const at = more.at ?? (this.turn && { exchange: this.turn.end });
    const causedBy = more.causedBy ?? this.causes.get(check);
    if (this.clouded.has(check) && !more.standsAlone) this.referee.coverage.suspect(check);
    else this.referee.fail(check, { kind, message, ...more, at, causedBy });
    return false;
  };

  readonly doubt = (check: string, message: string): false => {
    this.isFaulty = true;
    if (this.clouded.has(check)) this.referee.coverage.suspect(check);
    else this.referee.doubt(check, message, this.turn && { exchange: this.turn.end });
    return false;
  };

  /** Notes that a rule of `check` was put to the test, and held. */
  readonly reach = (check: string, rule: string): void => this.referee.coverage.reach(rule, this.clouded.has(check));
}

export function allOf({ questions, lines, next }: Due<unknown>): Expected[] {
  return [...questions, ...lines, ...next];
}
