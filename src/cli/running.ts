import { existsSync } from "node:fs";
import { loadStrategy } from "../catalog/strategies.js";
import { playInTime } from "../catalog/time-limit.js";
import { isModulePath } from "../catalog/user-modules.js";
import { SeededDice, STREAM } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";
import { InputRanOut, type PlayedGame, playInput, playStrategy } from "../engine/play.js";
import { ScriptedDice } from "../engine/scripted-dice.js";
import type { Variant } from "../engine/terminal.js";
import { MEGABYTE, readText } from "../files/text.js";
import { loadScenario } from "../scenarios/scenario.js";
import { typedLinesOf } from "../scenarios/typed-lines.js";
import { misfitOf } from "../simulation/request.js";
import { parseAimError } from "../simulation/sweeps.js";
import { DEFAULT_SEED } from "./options.js";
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

async function playChosen(flags: Flags): Promise<PlayedGame> {
  const { input, strategy, seed = DEFAULT_SEED, index = 0 } = flags;
  if (input !== undefined && strategy !== undefined) throw new InputError("Give --input or --strategy, not both.");
  if (strategy === undefined && (flags.players ?? flags["aim-error"]) !== undefined) {
    throw new InputError("--players and --aim-error are for a strategy. Add --strategy NAME, or leave them out.");
  }
  if (input === undefined && strategy === undefined) return playScenario(flags);
  const variant = await loadVariant(flags).catch(async (error: unknown) => {
    if (!(await succeeds(loadScenario(flags.scenario)))) throw error;
    throw new InputError(`${flags.scenario} is a scenario, which has its own moves. Leave out --input and --strategy.`);
  });
  const dice = new ScriptedDice(seed, {}, index);
  if (input !== undefined) return playFile(variant, dice, input);
  const aim = flags["aim-error"];
  const options = { players: flags.players?.split(","), aimError: aim === undefined ? undefined : parseAimError(aim) };
  const misfit = misfitOf(variant.game, options);
  if (misfit !== undefined) throw new InputError(`${variant.game.name} has no use for ${misfit}. Leave it out.`);
  const loaded = await loadStrategy(variant.game, strategy ?? "");
  return playInTime(strategy ?? "", () =>
    playStrategy(variant, dice, loaded.prepare(variant.rules, options), new SeededDice(seed, index, STREAM.strategy)),
  );
}

async function playScenario(flags: Flags): Promise<PlayedGame> {
  const { scenario: file, seed, index, rule: rules } = flags;
  const noMoves = new InputError(
    `${file} has no moves to play. Add --input FILE or --strategy NAME, or give a scenario with "input" or "strategy".`,
  );
  if (isModulePath(file) || (!/[./\\]/.test(file) && !existsSync(file))) {
    await loadVariant(flags);
    throw noMoves;
  }
  const scenario = await loadScenario(file, { seed, index, rules }).catch(async (error: unknown) => {
    const { readAssignmentFile } = await import("../grading/assignment.js");
    throw (await succeeds(readAssignmentFile(file))) ? noMoves : error;
  });
  return scenario.play();
}

function playFile(variant: Variant, dice: ScriptedDice, file: string): PlayedGame {
  const text = readText(file, MAX_INPUT_BYTES);
  const lines = typedLinesOf(text);
  try {
    const played = playInput(variant, dice, lines);
    const used = played.typed.length;
    if (used < lines.length) warn(`The game ended after ${used} of the ${lines.length} typed lines in ${file}.`);
    return played;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = error instanceof InputRanOut ? `${file}, line ${text.trimEnd().split("\n").length}` : file;
    throw new InputError(`${place}: ${error.message}`);
  }
}

async function loadVariant({ scenario: source, rule: rules }: Flags): Promise<Variant> {
  return (await import("../grading/assignment.js")).loadAssignment({ source, rules });
}

function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  return attempt.then(
    () => true,
    () => false,
  );
}
