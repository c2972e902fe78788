import { existsSync } from "node:fs";
import { SeededDice } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";
import { TerminalGame } from "../engine/terminal.js";
import { addExchange, startTranscript, type Transcribed } from "../engine/transcript.js";
import { readText } from "../files/text.js";
import type { Program, Reply } from "../referee/program.js";
import { type Row, rowsOf, withoutSpareRows } from "./compare.js";
import { type Difference, differenceFrom } from "./difference.js";
import { transcriptFileOf } from "./locations.js";
import type { PlayedScenario, Scenario } from "./scenario.js";
import { noTranscript, type Verdict } from "./verify-engine.js";

/** How much of a scenario's dice a program can be handed. */
export type DiceAccess = "draws" | "seed" | "none";

/** A scenario, ready to be put to a program. */
export interface Trial {
  scenario: Scenario;
  engine: PlayedScenario;
  saved: Row[];
}

export function prepareTrial(scenario: Scenario): Trial {
  const file = transcriptFileOf(scenario.file);
  const engine = scenario.play();
  if (!existsSync(file)) throw new InputError(noTranscript(file));
  return { scenario, engine, saved: rowsOf(readText(file)) };
}

export async function verifyProgram(trial: Trial, program: Program, access: DiceAccess): Promise<Verdict> {
  const { scenario, engine, saved } = trial;
  let reply = await program.start({ seed: scenario.seed, index: 0, fractions: engine.fractions });
  const game = startTranscript(reply.output);
  for (const line of engine.typed) {
    if (reply.state !== "waiting") break;
    reply = await program.type(line);
    addExchange(game, line, reply.output);
  }
  if (reply.state === "unsure") {
    return { scenario, status: "skipped", message: "We could not tell whether the program was waiting for input." };
  }
  const expected = withoutSpareRows(saved, rowsOf(engine.transcript));
  const { freeLineBreaks } = scenario.game;
  const difference = differenceFrom(saved, game, freeLineBreaks) && differenceFrom(expected, game, freeLineBreaks);
  const message = faultOf(reply, game, engine.typed.length, difference);
  if (message === undefined) return { scenario, status: "pass", message: "" };
  const ranCleanly = reply.state === "waiting" || reply.state === "exited";
  if (ranCleanly && difference && difference.line >= firstLineOfOtherDice(trial, expected, access)) {
    return { scenario, status: "skipped", message: OUT_OF_REACH[access === "seed" ? "seed" : "none"] };
  }
  return { scenario, status: "fail", message, difference };
}

const OUT_OF_REACH = {
  seed: "It scripts its draws, and a command can only be handed a seed.",
  none: "This program cannot be handed the scenario's dice.",
};
const OTHER_SEEDS = 30;

function faultOf(
  { state, problem }: Reply,
  { typed }: Transcribed,
  lines: number,
  difference: Difference | undefined,
): string | undefined {
  const last = typed.at(-1);
  const when = last === undefined ? "before any input" : `after "${last.slice(0, 80)}" was typed`;
  if (state === "crashed" || state === "hung" || state === "flooded") {
    const verb = state === "flooded" ? "flooded its output" : state;
    const together = state === "crashed" && /\d\s+-?\d/.test(last ?? "") ? " Those numbers come on one line." : "";
    return `The program ${verb} ${when}${problem ? `: ${problem}` : ""}.${together}`;
  }
  const differs = "The program's output differs.";
  // An early or late end that only follows from an earlier difference is not the fault.
  if (difference && difference.input.length < typed.length) return differs;
  if (state === "waiting") return `The program wants more input ${when}, where the game should have ended.`;
  if (typed.length === lines) return difference && differs;
  return `The program ended early, ${when}, with ${lines - typed.length} of ${lines} lines left to type.`;
}

/** The first expected line that a correct program could miss because it was not handed the scenario's dice. */
function firstLineOfOtherDice({ scenario, engine }: Trial, expected: readonly Row[], access: DiceAccess): number {
  if (access === "draws") return Number.POSITIVE_INFINITY;
  const lines = Array.from({ length: access === "seed" ? 1 : OTHER_SEEDS }, (_, index) => {
    const terminal = new TerminalGame(scenario, new SeededDice(scenario.seed, index));
    const game = startTranscript(terminal.takeOutput());
    for (const line of engine.typed) {
      if (terminal.outcome !== undefined) break;
      terminal.type(line);
      addExchange(game, line, terminal.takeOutput());
    }
    if (game.transcript === engine.transcript) return Number.POSITIVE_INFINITY;
    return differenceFrom(expected, game, scenario.game.freeLineBreaks)?.line ?? Number.POSITIVE_INFINITY;
  });
  return Math.min(...lines);
}
