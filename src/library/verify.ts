import { existsSync } from "node:fs";
import path from "node:path";
import { isAssignmentFile, loadPlayable } from "../assignment/assignment.js";
import { builtInGames, loadGame } from "../catalog/games.js";
import { InputError } from "../engine/errors.js";
import { packagePath } from "../files/package-files.js";
import { type Verification, verificationDocument, verificationJunit } from "../reports/verification.js";
import type { VerifyResults } from "../reports/verification-results.js";
import type { RunSettings } from "../runners/contract.js";
import { DEFAULT_LIMITS } from "../runners/limits.js";
import { type AnyScenario, belongsTo, resolveScenario } from "../scenarios/any-scenario.js";
import { findScenarios, transcriptFileOf } from "../scenarios/locations.js";
import { saveTranscripts, type Verdict, verifyPlayed } from "../scenarios/verify-engine.js";
import { type DiceAccess, verifyProgram } from "../scenarios/verify-program.js";
import { playAll, prepareTrials } from "../scenarios/verify-solution.js";
import { readScenario } from "../scenarios/written-scenario.js";
import { type Caller, call } from "./call.js";
import { requireNoInputLost, saveJunit } from "./junit-files.js";
import { listOf } from "./options.js";
import { withProgram } from "./program.js";
import type { OneOrMore, VerifyOptions } from "./types.js";

const OPTIONS = ["game", "update", "submission", "command", "sandbox", "junit"] as const;

export function runVerify(
  paths: OneOrMore,
  options: VerifyOptions,
): Promise<{ results: VerifyResults; verification: Verification }> {
  return call({ paths, options }, OPTIONS, async (caller) => {
    const hasProgram = (options.submission ?? options.command) !== undefined;
    if (options.update && hasProgram) {
      throw new InputError(
        "--update saves what the game or the solution prints, never a program's output. Leave out --update or the program.",
      );
    }
    const scenarios = await chooseScenarios(listOf(paths), options);
    const read = scenarios.flatMap(({ file, source }) => [file, transcriptFileOf(file), source]);
    requireNoInputLost(listOf(options.junit), [options.submission, ...read]);
    const verification = await (hasProgram ? verifySubmission : verifyOwn)(scenarios, options, caller);
    saveJunit(listOf(options.junit), () => verificationJunit(verification), caller.warn);
    return { results: verificationDocument(verification), verification };
  });
}

async function verifyOwn(
  scenarios: readonly AnyScenario[],
  { update }: VerifyOptions,
  { progress, signal }: Caller,
): Promise<Verification> {
  progress({ done: 0, total: scenarios.length });
  const played = await playAll(scenarios);
  signal?.throwIfAborted();
  const verdicts = update ? saveTranscripts(played) : played.map(verifyPlayed);
  progress({ done: scenarios.length, total: scenarios.length });
  return { verdicts };
}

async function chooseScenarios(places: readonly string[], { game, update }: VerifyOptions): Promise<AnyScenario[]> {
  const misplaced = builtInGames.find(({ name }) => places.includes(name) && !existsSync(name));
  if (misplaced) throw new InputError(`${misplaced.name} is a game, not a folder. Write --game ${misplaced.name}.`);
  const hasOwn = existsSync("scenarios");
  if (update && places.length === 0 && !hasOwn) {
    throw new InputError("There is no scenarios folder here, and --update leaves playgrade's own alone. Name yours.");
  }
  const chosen = places.length > 0 ? places : [hasOwn ? "scenarios" : packagePath("scenarios")];
  const load = (source: string) => loadPlayable({ source });
  const owner = game !== undefined && isAssignmentFile(game) ? await load(game) : undefined;
  const all: AnyScenario[] = [];
  for (const file of findScenarios(chosen)) all.push(await resolveScenario(readScenario(file), { load, owner }));
  if (game === undefined) return all;
  const name = owner || gamesOf(all).includes(game) ? game : (await loadGame(game)).name;
  const scenarios = all.filter((scenario) => (owner ? belongsTo(scenario, owner) : gameOf(scenario) === name));
  if (scenarios.length > 0) return scenarios;
  throw new InputError(`There is no ${name} scenario in ${chosen.join(", ")}, only ${gamesOf(all).join(", ")}.`);
}

async function verifySubmission(
  scenarios: readonly AnyScenario[],
  options: VerifyOptions,
  { warn, progress }: Caller,
): Promise<Verification> {
  const games = gamesOf(scenarios);
  if (games.length > 1) {
    throw new InputError(`A program plays one game. Add --game with one of: ${games.join(", ")}.`);
  }
  const trials = await prepareTrials(scenarios.filter(({ engineOnly }) => !engineOnly));
  const [first] = trials;
  if (first === undefined) {
    throw new InputError(
      "Those scenarios are all marked engineOnly, and so they are not for students' programs. Name others.",
    );
  }
  const handout = new Set(first.model.transcript.split(/\s+/));
  const likeness = (opening: string): number =>
    [...new Set(opening.split(/\s+/))].filter((word) => handout.has(word)).length;
  const { openProgram } = await import("../runners/open-program.js");
  const settings = await runSettingsFor(first.scenario);
  return withProgram(options, warn, async ({ source, sandboxed, name }) => {
    const opened = await openProgram(source, { ...settings, sandboxed, likeness });
    try {
      const { language, notes } = opened;
      const program = { name, path: options.submission, sandboxed, notes, leftOut: scenarios.length - trials.length };
      if (opened.program === undefined) {
        const { problem: message, details } = opened;
        const verdicts = trials.map(({ scenario }): Verdict => ({ scenario, status: "fail", message }));
        return { verdicts, program: { ...program, buildErrors: details } };
      }
      const access = diceAccess(first.scenario, language, opened.program.repeatable);
      const verdicts: Verdict[] = [];
      progress({ done: 0, total: trials.length });
      for (const trial of trials) {
        verdicts.push(await verifyProgram(trial, opened.program, access));
        progress({ done: verdicts.length, total: trials.length });
      }
      return { verdicts, program };
    } finally {
      await opened.close();
    }
  });
}

async function runSettingsFor({ source, solutions }: AnyScenario): Promise<Omit<RunSettings, "sandboxed">> {
  if (!solutions && !isAssignmentFile(source)) return { limits: DEFAULT_LIMITS };
  const { limits, starterFiles } = await loadPlayable({ source });
  const hidden = solutions?.map((solution) => path.resolve(solution.path));
  return { limits, starterFiles, ...(hidden && { hidden, steerable: true }) };
}

function diceAccess({ solutions }: AnyScenario, language: string, repeatable: boolean): DiceAccess {
  if (solutions) return repeatable ? "draws" : "none";
  if (language === "command") return "seed";
  return repeatable && language !== "c" && language !== "c++" ? "draws" : "none";
}

function gamesOf(scenarios: readonly AnyScenario[]): string[] {
  return [...new Set(scenarios.map(gameOf))];
}

/** What --game takes for it. */
function gameOf(scenario: AnyScenario): string {
  return scenario.solutions ? path.relative(".", scenario.source) : scenario.game.name;
}
