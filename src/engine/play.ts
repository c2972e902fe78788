import type { Dice } from "./dice.js";
import { InputError } from "./errors.js";
import type { Game, Outcome, Player } from "./game.js";
import { TerminalGame, type Variant } from "./terminal.js";

/** A strategy that has made this many moves in one game is taken never to finish. */
export const MAX_MOVES = 1_000_000;

export interface PlayedGame {
  /** What a terminal would show: the output, with each typed line echoed after its prompt. */
  transcript: string;
  typed: string[];
  outcome: Outcome;
}

export function playInput(variant: Variant, dice: Dice, input: readonly string[]): PlayedGame {
  let used = 0;
  return playLines(new TerminalGame(variant, dice), (transcript) => {
    const line = input[used++];
    if (line !== undefined) return line;
    const prompt = transcript.trimEnd().split("\n").at(-1);
    throw new InputError(
      `The input ran out after line ${input.length}, at "${prompt}". Add the lines that finish the game.`,
    );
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

function playLines(terminal: TerminalGame, nextLine: (transcript: string) => string): PlayedGame {
  const typed: string[] = [];
  let transcript = terminal.takeOutput();
  for (;;) {
    const { outcome } = terminal;
    if (outcome !== undefined) return { transcript, typed, outcome };
    const line = nextLine(transcript);
    typed.push(line);
    terminal.type(line);
    transcript += `${line}\n${terminal.takeOutput()}`;
  }
}
