import type { Dice } from "./dice.js";
import type { Line, Messages } from "./messages.js";
import type { Asking } from "./questions.js";
import type { RuleBook, RuleValues } from "./settings.js";

export type Emit<Event> = (event: Event) => void;

export interface Outcome {
  /** The winner's seat, from 0; in a game for one, 0 is a win. Null when nobody won. */
  winner: number | null;
  turns: number;
}

/** The rules: a synchronous state machine over plain data, which does no I/O and builds no text. */
interface Machine<Rules, State, Move, Event, View> {
  start(rules: Rules, dice: Dice, emit: Emit<Event>): State;
  /** Applies a legal move to `state`, in place. */
  step(state: State, move: Move, dice: Dice, emit: Emit<Event>): void;
  /** What the player to move may see. */
  view(state: State): View;
  /** Undefined until the game has ended. */
  outcome(state: State): Outcome | undefined;
  /** Why `move` is not legal now, or undefined when it is. It may be handed any object. */
  refuse(view: View, move: Move): string | undefined;
}

/** The game at a terminal: events to lines, and typed words to moves and back. */
export interface Dialogue<Rules, Move, Event, View> {
  messages: Messages;
  /** Messages that the handout does not give. They are never asked of a student. */
  ownMessages?: readonly string[];
  /** True where line breaks do not count when transcripts are compared. */
  freeLineBreaks?: boolean;
  render(event: Event, rules: Rules): Line[];
  askMove(view: View): Asking<Move>;
  /** The lines that a person would type to make `move`. */
  typeMove(move: Move, view: View): string[];
}

/** What a batch fixes beside the rules. */
export interface StrategyOptions {
  /** The seats, in order. */
  players?: readonly string[] | undefined;
  /** The largest aiming error, in degrees. */
  aimError?: number | undefined;
}

export interface Player<View = unknown, Move = unknown> {
  /** Called before each game, to forget the last one. */
  begin?(dice: Dice): void;
  move(view: View, dice: Dice): Move;
}

/** An automated player. It sees only the view, and has dice of its own. */
export interface Strategy<Rules = RuleValues, View = unknown, Move = unknown> {
  description: string;
  /** Called once for many games: build tables here. */
  prepare(rules: Rules, options: StrategyOptions): Player<View, Move>;
}

/** What a game may add for `simulate`. A game with none of it is simulated with its strategies alone. */
export interface Simulation<Rules = RuleValues, Move = unknown, Event = unknown, View = unknown> {
  /** The options that its strategies read. */
  options?: readonly (keyof StrategyOptions)[];
  /** What is played when the user names no strategy and no option. The default is each strategy once. */
  batches?: readonly ({ strategy: string } & StrategyOptions)[];
  /** Who sits where, when a strategy moves for every seat. Without it, only seat 0's wins are reported. */
  seats?(options: StrategyOptions): string[];
  /** Makes the moves that set a game up, such as a roster, so that a user's strategy has only to play. */
  withOpening?(player: Player<View, Move>, rules: Rules, options: StrategyOptions): Player<View, Move>;
  tally?: Tally<Event>;
  /** Only asked about the game's own strategies. Undefined where there is no way to work the odds out. */
  exactOdds?(strategy: string, rules: Rules, options: StrategyOptions): ExactOdds | undefined;
}

/** Each seat's chance of winning, or the limit that the rules are past. */
export type ExactOdds = { bySeat: number[] } | { tooLarge: string };

/** Two totals taken from a game's events, and their ratio, such as damage an attack. */
export interface Tally<Event = unknown> {
  /** The first also names the CSV file. */
  columns: readonly [amount: string, per: string, ratio: string];
  groups?: { column: string; names: readonly string[] };
  /** `amount` and `per` are whole numbers, so that their sums do not depend on the order of the games. */
  count(event: Event, totals: { add(amount: number, per: number, group?: number): void }): void;
}

export interface Game<
  Rules extends RuleValues = RuleValues,
  State = unknown,
  Move = unknown,
  Event = unknown,
  View = unknown,
> extends RuleBook<Rules>,
    Machine<Rules, State, Move, Event, View>,
    Dialogue<Rules, Move, Event, View> {
  title: string;
  /** The labels of its draws. */
  draws: readonly string[];
  /** The first is the default. */
  strategies: Readonly<Record<string, Strategy<Rules, View, Move>>>;
  simulation?: Simulation<Rules, Move, Event, View>;
}
