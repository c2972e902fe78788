import { existsSync } from "node:fs";
import type { Assignment, SolutionAssignment } from "../assignment/assignment.js";
import { loadStrategy } from "../catalog/strategies.js";
import { playInTime } from "../catalog/time-limit.js";
import { isModulePath } from "../catalog/user-modules.js";
import { DEFAULT_SEED } from "../engine/defaults.js";
import { SeededDice, STREAM } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";
import { InputRanOut, playInput, playStrategy } from "../engine/play.js";
import { ScriptedDice } from "../engine/scripted-dice.js";
import type { Transcribed } from "../engine/transcript.js";
import { MEGABYTE, readText } from "../files/text.js";
import { type AnyScenario, resolveScenario, solutionsOf } from "../scenarios/any-scenario.js";
import type { Changes } from "../scenarios/scenario.js";
import {
  playMoves,
  playRandomly,
  RANDOM,
  requireRandom,
  transcribed,
  withSolution,
} from "../scenarios/solution-games.js";
import { movesIn, typedLinesOf } from "../scenarios/typed-lines.js";
import { readScenario } from "../scenarios/written-scenario.js";
import { misfitOf } from "../simulation/request.js";
import { parseAimError } from "../simulation/sweeps.js";
import type { RecordedGame } from "../solution/recording.js";
import { print, warn } from "./output.js";

interface Flags {
  scenario: string;
  input: string | undefined;
  strategy: string | undefined;
  seed: number | undefined;
  index: number | undefined;
  rule: Record<string, string> | undefined;
  players: string | undefined;
  "aim-error": string | undefined;
}

const MAX_INPUT_BYTES = MEGABYTE;

export async function runOneGame(flags: Flags): Promise<void> {
  print((await playChosen(flags)).transcript.replace(/\n$/, ""));
}

async function playChosen(flags: Flags): Promise<Transcribed> {
  const { input, strategy, seed = DEFAULT_SEED, index = 0 } = flags;
  if (input !== undefined && strategy !== undefined) throw new InputError("Give --input or --strategy, not both.");
  if (strategy === undefined && (flags.players ?? flags["aim-error"]) !== undefined) {
    throw new InputError("--players and --aim-error are for a strategy. Add --strategy NAME, or leave them out.");
  }
  if (input === undefined && strategy === undefined) return playScenario(flags);
  const variant = await load(flags.scenario, flags.rule).catch(async (error: unknown) => {
    if (!(await succeeds(loadScenario(flags.scenario)))) throw error;
    throw new InputError(`${flags.scenario} is a scenario, which has its own moves. Leave out --input and --strategy.`);
  });
  if (variant.specification) return playWithSolution(variant, flags);
  const dice = new ScriptedDice(seed, {}, index);
  if (input !== undefined) return playFile(input, async (text) => playInput(variant, dice, typedLinesOf(text)));
  const aim = flags["aim-error"];
  const options = { players: flags.players?.split(","), aimError: aim === undefined ? undefined : parseAimError(aim) };
  const misfit = misfitOf(variant.game, options);
  if (misfit !== undefined) throw new InputError(`${variant.game.name} has no use for ${misfit}. Leave it out.`);
  const loaded = await loadStrategy(variant.game, strategy ?? "");
  return playInTime(strategy ?? "", () =>
    playStrategy(variant, dice, loaded.prepare(variant.rules, options), new SeededDice(seed, index, STREAM.strategy)),
  );
}

async function playWithSolution(assignment: SolutionAssignment, flags: Flags): Promise<Transcribed> {
  const { input, strategy = "", seed = DEFAULT_SEED, index = 0 } = flags;
  const [solution] = solutionsOf(assignment, "run");
  if ((flags.players ?? flags["aim-error"]) !== undefined) {
    throw new InputError("A solution has no use for --players or --aim-error. Leave them out.");
  }
  if (input === undefined) requireRandom(strategy);
  const dice = { seed, index, luck: [] };
  return withSolution(solution, async (program) =>
    input === undefined
      ? shown(await playRandomly(program, solution, dice))
      : playFile(input, async (text) => shown(await playMoves(program, solution, dice, movesIn(text)))),
  );
}

function shown({ turns, ended }: RecordedGame): Transcribed {
  if (!ended) warn(`The game had not ended after ${turns.length - 1} typed lines. To type more, raise "maxTurns".`);
  return transcribed(turns);
}

async function playScenario({ scenario: file, seed, index, rule: rules }: Flags): Promise<Transcribed> {
  if (isModulePath(file) || (!/[./\\]/.test(file) && !existsSync(file))) {
    await load(file, rules);
    throw noMoves(file, "NAME");
  }
  const scenario = await loadScenario(file, { seed, index, rules }).catch(async (error: unknown) => {
    const { readAssignmentFile } = await import("../assignment/assignment.js");
    const { isPackage } = await import("../assignment/package-file.js");
    if (isPackage(file)) {
      const assignment = await load(file);
      if (assignment.specification) solutionsOf(assignment, "run");
      throw noMoves(file, "NAME");
    }
    const { data } = await readAssignmentFile(file).catch(() => Promise.reject(error));
    throw noMoves(file, data.solution === undefined ? "NAME" : RANDOM);
  });
  if (!scenario.solutions) return scenario.play();
  return shown(await withSolution(scenario.solutions[0], (program) => scenario.play(program)));
}

function noMoves(file: string, strategy: string): InputError {
  return new InputError(
    `${file} has no moves to play. Add --input FILE or --strategy ${strategy}, or give a scenario with "input" or "strategy".`,
  );
}

async function playFile(file: string, play: (text: string) => Promise<Transcribed>): Promise<Transcribed> {
  const text = readText(file, MAX_INPUT_BYTES);
  const lines = typedLinesOf(text);
  try {
    const played = await play(text);
    const used = played.typed.filter((line) => line !== "").length;
    if (used < lines.length) warn(`The game ended after ${used} of the ${lines.length} typed lines in ${file}.`);
    return played;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = error instanceof InputRanOut ? `${file}, line ${text.trimEnd().split("\n").length}` : file;
    throw new InputError(`${place}: ${error.message}`);
  }
}

async function loadScenario(file: string, changes: Changes = {}): Promise<AnyScenario> {
  return resolveScenario(readScenario(file), { load, changes });
}

async function load(source: string, rules?: Flags["rule"]): Promise<Assignment> {
  return (await import("../assignment/assignment.js")).loadPlayable({ source, rules });
}

function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  return attempt.then(
    () => true,
    () => false,
  );
}
