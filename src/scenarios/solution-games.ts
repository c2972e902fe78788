import { SeededDice, STREAM } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";
import { unknownName } from "../engine/names.js";
import { InputRanOut } from "../engine/play.js";
import { addExchange, lastLineOf, requireRoom, startTranscript, type Transcribed } from "../engine/transcript.js";
import type { Luck, Program, ProgramDice, Reply } from "../referee/program.js";
import { isBroken, Session } from "../referee/session.js";
import { ANY_PROMPT, allows, type Prompt, promptFor, randomLine } from "../solution/inputs.js";
import { describeInput, lastLinesOf, playSolution } from "../solution/play-solution.js";
import type { RecordedGame, RecordedTurn } from "../solution/recording.js";
import { openSolution, type Solution } from "../solution/solution.js";
import type { Moves } from "./typed-lines.js";

export const RANDOM = "random";

/** A game with a solution, into which any line may be typed, whether or not `inputs` lists it. */
export class SolutionGame implements RecordedGame {
  readonly turns: RecordedTurn[] = [];
  readonly soFar: Transcribed;
  private prompt: Prompt | undefined;

  private constructor(
    private readonly session: Session,
    private readonly solution: Solution,
  ) {
    this.soFar = startTranscript(session.last.output);
    this.takeTurn();
  }

  static async start(program: Program, solution: Solution, dice: ProgramDice): Promise<SolutionGame> {
    return new SolutionGame(new Session(dice.index, await program.start(dice), program), solution);
  }

  get ended(): boolean {
    return this.session.last.state === "exited";
  }

  get takesEmptyLine(): boolean {
    return this.prompt?.lines.some((line) => allows(line, "")) ?? false;
  }

  /** Gives what the solution then printed. */
  async type(line: string): Promise<string> {
    requireRoom(this.soFar, line);
    const { output } = await this.session.type(line);
    this.takeTurn();
    addExchange(this.soFar, line, output);
    return output;
  }

  private takeTurn(): void {
    const { typed, output, draws = [], state } = this.session.last;
    if (isBroken(this.session.last) || state === "unsure") throw this.broken(this.session.last);
    if (output.trim() !== "") this.prompt = promptFor(this.solution.inputs, output);
    this.turns.push({ typed, output, draws, asks: this.ended ? undefined : (this.prompt?.key ?? ANY_PROMPT) });
  }

  private broken({ problem = "it gave no reason" }: Reply): InputError {
    const typed = this.session.exchanges.flatMap((exchange) => exchange.typed ?? []);
    const mend = typed.length === 0 ? "Mend the solution." : "Mend the solution, or type something else.";
    const sentence = `The solution ${this.solution.path} stopped ${describeInput(typed)}: ${problem}. ${mend}`;
    return new InputError([sentence, ...lastLinesOf(this.session)].join("\n"));
  }
}

/** Builds the solution for `use`, and clears up afterwards. */
export async function withSolution<Result>(
  solution: Solution,
  use: (program: Program) => Promise<Result>,
): Promise<Result> {
  const opened = await openSolution(solution);
  return use(opened.program).finally(opened.close);
}

/** Types `moves` until the game ends. A blank row is typed only where `inputs` lists an empty line. */
export async function playMoves(
  program: Program,
  solution: Solution,
  dice: ProgramDice,
  moves: Moves,
): Promise<RecordedGame> {
  const game = await SolutionGame.start(program, solution, dice);
  for (const line of moves.lines) {
    if (game.ended) break;
    if (line !== "" || !moves.blanksAreLayout || game.takesEmptyLine) await game.type(line);
  }
  if (game.ended) return { turns: game.turns, ended: true };
  throw new InputRanOut(`The input ran out at "${lastLineOf(game.soFar)}". Add the lines that finish the game.`);
}

/** The same game as `simulate` plays for these dice. */
export function playRandomly(program: Program, solution: Solution, dice: ProgramDice): Promise<RecordedGame> {
  const choices = new SeededDice(dice.seed, dice.index, STREAM.strategy);
  return playSolution(program, solution, dice, (prompt) => randomLine(prompt, choices));
}

export function requireRandom(strategy: string): void {
  if (strategy !== RANDOM) throw new InputError(unknownName("strategy for a solution", strategy, [RANDOM]));
}

export function transcribed(turns: readonly Pick<RecordedTurn, "typed" | "output">[]): Transcribed {
  const game = startTranscript(turns[0]?.output ?? "");
  for (const { typed = "", output } of turns.slice(1)) addExchange(game, typed, output);
  return game;
}

/** Hands `fractions` to a program's draws in order, wherever it makes them. */
export function luckInOrder(fractions: readonly number[]): Luck {
  return [{ sites: ["*"], fractions }];
}

export function fractionsOf({ turns }: RecordedGame): number[] {
  return turns.flatMap(({ draws }) => draws.map(({ fraction }) => fraction));
}

/** The line of `game`'s transcript, from 1, from which on its luck may show. */
export function firstLineOfLuck({ turns }: RecordedGame): number {
  const at = turns.findIndex(({ draws }) => draws.length > 0);
  if (at === -1) return Number.POSITIVE_INFINITY;
  const { transcript, typedAt } = transcribed(turns);
  return at === 0 ? 1 : transcript.slice(0, typedAt[at - 1]).split("\n").length + 1;
}
