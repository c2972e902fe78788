import { SeededDice } from "../engine/dice.js";
import { TerminalGame, type Variant } from "../engine/terminal.js";
import { addExchange, startTranscript, type Transcribed } from "../engine/transcript.js";
import type { Program, ProgramDice } from "../referee/program.js";
import { isBroken } from "../referee/session.js";
import type { AnyScenario } from "./any-scenario.js";
import { rowsOf } from "./compare.js";
import { departureFrom, type Expectation, expectedRows, UNSURE } from "./departure.js";
import { differenceFrom } from "./difference.js";
import type { Scenario } from "./scenario.js";
import { savedTranscript, type Verdict } from "./verify-engine.js";

/** How much of a scenario's dice a program can be handed. */
export type DiceAccess = "draws" | "seed" | "none";

/** A scenario, ready to be put to a program. */
export interface Trial extends Expectation {
  scenario: AnyScenario;
  dice: ProgramDice;
  /** The first expected line that a correct program could miss because it was not handed the scenario's dice. */
  firstLineOfOtherDice(access: Exclude<DiceAccess, "draws">): number;
}

const OUT_OF_REACH = {
  seed: "It scripts its draws, and a command can only be handed a seed.",
  none: "This program cannot be handed the scenario's dice.",
};
export const OTHER_SEEDS = 30;

export function prepareTrial(scenario: Scenario): Trial {
  const model = scenario.play();
  const { seed, game } = scenario;
  const saved = rowsOf(savedTranscript(scenario.file));
  const expectation = { model, ended: true, saved, freeLineBreaks: game.freeLineBreaks };
  return {
    ...expectation,
    scenario,
    dice: { seed, index: 0, fractions: model.fractions },
    firstLineOfOtherDice: (access) =>
      firstLineMissed(expectation, withOtherDice(scenario, model.typed, seed, access === "seed" ? 1 : OTHER_SEEDS)),
  };
}

export async function verifyProgram(trial: Trial, program: Program, access: DiceAccess): Promise<Verdict> {
  const { scenario } = trial;
  let reply = await program.start(trial.dice);
  const game = startTranscript(reply.output);
  for (const line of trial.model.typed) {
    if (reply.state !== "waiting") break;
    reply = await program.type(line);
    addExchange(game, line, reply.output);
  }
  if (reply.state === "unsure") return { scenario, status: "skipped", message: UNSURE };
  const departure = departureFrom(trial, game, reply);
  if (departure === undefined) return { scenario, status: "pass", message: "" };
  const { difference } = departure;
  if (access !== "draws" && !isBroken(reply) && difference && difference.line >= trial.firstLineOfOtherDice(access)) {
    return { scenario, status: "skipped", message: OUT_OF_REACH[access] };
  }
  return { scenario, status: "fail", ...departure };
}

/** The first expected line that any of `games` does not print. */
export function firstLineMissed(expectation: Expectation, games: readonly Transcribed[]): number {
  const expected = expectedRows(expectation);
  const others = games.filter(({ transcript }) => transcript !== expectation.model.transcript);
  return Math.min(...others.flatMap((game) => differenceFrom(expected, game, expectation.freeLineBreaks)?.line ?? []));
}

/** What the engine prints for the same typed lines in the first `count` games of `seed`. */
export function withOtherDice(variant: Variant, typed: readonly string[], seed: number, count: number): Transcribed[] {
  return Array.from({ length: count }, (_, index) => {
    const terminal = new TerminalGame(variant, new SeededDice(seed, index));
    const game = startTranscript(terminal.takeOutput());
    for (const line of typed) {
      if (terminal.outcome !== undefined) break;
      terminal.type(line);
      addExchange(game, line, terminal.takeOutput());
    }
    return game;
  });
}
