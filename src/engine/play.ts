import type { Dice } from "./dice.js";
import { InputError } from "./errors.js";
import type { Game, Outcome, Player } from "./game.js";
import { TerminalGame, type Variant } from "./terminal.js";
import { addExchange, lastLineOf, requireRoom, startTranscript, type Transcribed } from "./transcript.js";

/** A strategy that has made this many moves in one game is taken never to finish. */
const MAX_MOVES = 1_000_000;

export interface PlayedGame extends Transcribed {
  outcome: Outcome;
  /** The ids of the messages that it printed. */
  shown: ReadonlySet<string>;
}

export class InputRanOut extends InputError {}

export function playInput(variant: Variant, dice: Dice, input: readonly string[]): PlayedGame {
  return playLines(new TerminalGame(variant, dice), (soFar) => {
    const line = input[soFar.typed.length];
    if (line === undefined) {
      throw new InputRanOut(`The input ran out at "${lastLineOf(soFar)}". Add the lines that finish the game.`);
    }
    requireRoom(soFar, line);
    return line;
  });
}

export function playStrategy(variant: Variant, dice: Dice, player: Player, playerDice: Dice): PlayedGame {
  const { game } = variant;
  const terminal = new TerminalGame(variant, dice);
  let pending: string[] = [];
  let moves = 0;
  player.begin?.(playerDice);
  return playLines(terminal, () => {
    if (pending.length === 0) {
      const move = player.move(game.view(terminal.state), playerDice);
      const view = game.view(terminal.state);
      checkMove(game, view, move, ++moves);
      pending = game.typeMove(move, view);
    }
    return pending.shift() ?? "";
  });
}

/** Throws when a strategy's move, the `number`th of a game, is illegal or one too many. */
export function checkMove(game: Game, view: unknown, move: unknown, number: number): void {
  if (number > MAX_MOVES) throw new InputError(`The strategy had not finished after ${MAX_MOVES} moves.`);
  const refusal = typeof move === "object" && move !== null ? game.refuse(view, move) : "a move is an object";
  if (refusal === undefined) return;
  // JSON would show NaN, the commonest illegal number, as null.
  const shown = JSON.stringify(move, (_key, value) => (Number.isNaN(value) ? "NaN" : value));
  throw new InputError(`Move ${number} of the strategy, ${shown}, is illegal: ${refusal}.`);
}

function playLines(terminal: TerminalGame, nextLine: (soFar: Transcribed) => string): PlayedGame {
  const soFar = startTranscript(terminal.takeOutput());
  for (;;) {
    const { outcome, shown } = terminal;
    if (outcome !== undefined) return { ...soFar, outcome, shown };
    const line = nextLine(soFar);
    terminal.type(line);
    addExchange(soFar, line, terminal.takeOutput());
  }
}
