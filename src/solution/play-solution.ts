import { InputError } from "../engine/errors.js";
import type { Program, ProgramDice } from "../referee/program.js";
import { isBroken, Session, transcriptTo } from "../referee/session.js";
import { type Prompt, promptFor, promptIn } from "./inputs.js";
import type { RecordedGame, RecordedTurn } from "./recording.js";
import type { Solution } from "./solution.js";

/** The solution or its inputs are not fit to grade with. */
export class UnfitSolution extends InputError {
  constructor(
    readonly kind: "broken" | "no-inputs" | "unrepeatable",
    /** What is wrong, and the mend. */
    readonly problem: string,
    /** The game that shows it. */
    readonly shown: readonly string[],
  ) {
    super([problem, ...shown].join("\n"));
  }
}

/** Chooses the next line to type, or leaves the game unfinished. */
export type Typist = (prompt: Prompt, turns: readonly RecordedTurn[]) => string | undefined;

const SHOWN_LINES = 30;

/** Plays one game with the solution. Throws UnfitSolution if it breaks, or asks for what `inputs` does not list. */
export async function playSolution(
  program: Program,
  solution: Pick<Solution, "path" | "inputs" | "maxTurns">,
  dice: ProgramDice,
  typist: Typist,
): Promise<RecordedGame> {
  const session = new Session(dice.index, await program.start(dice), program);
  const turns: RecordedTurn[] = [];
  let prompt: Prompt | undefined;
  for (;;) {
    const { typed, output, state, draws = [] } = session.last;
    if (isBroken(session.last) || state === "unsure") throw broken(session, solution);
    // A second read with nothing printed belongs to the question before it.
    if (output.trim() !== "" || prompt === undefined) prompt = promptFor(solution.inputs, output);
    if (state === "exited") return { turns: [...turns, { typed, output, draws }], ended: true };
    if (prompt === undefined) throw unlisted(session);
    turns.push({ typed, output, draws, asks: prompt.key });
    const line = turns.length > solution.maxTurns ? undefined : typist(prompt, turns);
    if (line === undefined) return { turns, ended: false };
    await session.type(line);
  }
}

/** The end of a game, as a terminal showed it. */
export function lastLinesOf(session: Session): string[] {
  const { lines } = transcriptTo({ exchange: session.last });
  return lines.slice(-SHOWN_LINES).map((line) => `  | ${line.slice(0, 200)}`.trimEnd());
}

export function describeInput(typed: readonly string[]): string {
  return typed.length === 0
    ? "before anything was typed"
    : `with the input ${typed.map((line) => JSON.stringify(line)).join(", ")}`;
}

function broken(session: Session, { path }: Pick<Solution, "path">): UnfitSolution {
  const { state, problem = "it gave no reason" } = session.last;
  const typed = session.exchanges.flatMap((exchange) => exchange.typed ?? []);
  const verb = state === "crashed" || state === "hung" ? state : "could not be played";
  const mend = typed.length === 0 ? "Mend the solution." : 'Mend the solution, or take that line out of "inputs".';
  return new UnfitSolution(
    "broken",
    `The solution ${path} ${verb} ${describeInput(typed)}: ${problem}. ${mend}`,
    lastLinesOf(session),
  );
}

function unlisted(session: Session): UnfitSolution {
  const prompt = promptIn(session.last.output).slice(0, 200);
  const key = /\p{L}[\p{L} ']*\p{L}/u.exec(prompt)?.[0].toLowerCase() ?? '"*"';
  const asks = prompt === "" ? "waits for input without asking" : `asks "${prompt}"`;
  const mend = `Add a line under "inputs", such as: ${key}: ["{1..10}", "yes"]`;
  return new UnfitSolution(
    "no-inputs",
    `The solution ${asks}, and "inputs" lists nothing to type there. ${mend}`,
    lastLinesOf(session),
  );
}
