import { existsSync } from "node:fs";
import path from "node:path";
import { isAssignmentFile, loadPlayable } from "../assignment/assignment.js";
import { loadGame } from "../catalog/games.js";
import { InputError } from "../engine/errors.js";
import { saveFile } from "../files/atomic.js";
import { packagePath } from "../files/package-files.js";
import { builtInGames } from "../games/index.js";
import {
  type Verification,
  verificationDocument,
  verificationJunit,
  verificationText,
} from "../reports/verification.js";
import type { RunSettings } from "../runners/contract.js";
import { DEFAULT_LIMITS } from "../runners/limits.js";
import { type AnyScenario, belongsTo, resolveScenario } from "../scenarios/any-scenario.js";
import { findScenarios } from "../scenarios/locations.js";
import { saveTranscripts, type Verdict, verifyPlayed } from "../scenarios/verify-engine.js";
import { type DiceAccess, verifyProgram } from "../scenarios/verify-program.js";
import { playAll, prepareTrials } from "../scenarios/verify-solution.js";
import { readScenario } from "../scenarios/written-scenario.js";
import { EXIT } from "./failures.js";
import { type Colour, print, printJson } from "./output.js";
import { withProgram } from "./program-flags.js";

interface Flags {
  scenarios: string[] | undefined;
  game: string | undefined;
  update: boolean | undefined;
  submission: string | undefined;
  command: string | undefined;
  sandbox: string | undefined;
  json: boolean | undefined;
  junit: string | undefined;
}

export async function runVerification(flags: Flags): Promise<void> {
  const hasProgram = (flags.submission ?? flags.command) !== undefined;
  if (flags.update && hasProgram) {
    throw new InputError("--update writes the engine's transcripts, never a program's. Leave one of the two out.");
  }
  const scenarios = await chooseScenarios(flags);
  const verification: Verification = hasProgram
    ? await verifySubmission(scenarios, flags)
    : {
        verdicts: flags.update
          ? saveTranscripts(await playAll(scenarios))
          : (await playAll(scenarios)).map(verifyPlayed),
      };
  if (flags.json) printJson(verificationDocument(verification));
  else for (const line of verificationText(verification)) print(line, colourOf(line));
  if (flags.junit !== undefined) saveFile(flags.junit, verificationJunit(verification));
  const statuses = verification.verdicts.map(({ status }) => status);
  // A program that no scenario could be put to has not passed.
  if (statuses.includes("fail") || !statuses.includes("pass")) process.exitCode = EXIT.failureFound;
}

async function chooseScenarios({ scenarios: places = [], game, update }: Flags): Promise<AnyScenario[]> {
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

async function verifySubmission(scenarios: readonly AnyScenario[], flags: Flags): Promise<Verification> {
  const games = gamesOf(scenarios);
  if (games.length > 1) {
    throw new InputError(`A program plays one game. Add --game with one of: ${games.join(", ")}.`);
  }
  const trials = await prepareTrials(scenarios.filter(({ engineOnly }) => !engineOnly));
  const [first] = trials;
  if (first === undefined) {
    throw new InputError("Those scenarios are all marked engineOnly, and are never put to a program. Name others.");
  }
  const handout = new Set(first.model.transcript.split(/\s+/));
  const likeness = (opening: string): number =>
    [...new Set(opening.split(/\s+/))].filter((word) => handout.has(word)).length;
  const { openProgram } = await import("../runners/open-program.js");
  const settings = await runSettingsFor(first.scenario);
  return withProgram(flags, async ({ source, sandboxed, name }) => {
    const opened = await openProgram(source, { ...settings, sandboxed, likeness });
    try {
      const { language, notes } = opened;
      const program = { name, path: flags.submission, sandboxed, notes, leftOut: scenarios.length - trials.length };
      if (opened.program === undefined) {
        const { problem: message, details } = opened;
        const verdicts = trials.map(({ scenario }): Verdict => ({ scenario, status: "fail", message }));
        return { verdicts, program: { ...program, buildErrors: details } };
      }
      const access = diceAccess(first.scenario, language, opened.program.repeatable);
      const verdicts: Verdict[] = [];
      for (const trial of trials) verdicts.push(await verifyProgram(trial, opened.program, access));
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

function colourOf(line: string): Colour | undefined {
  if (/^(?:FAIL| {6}\+)/.test(line)) return "red";
  if (/^(?:pass| {6}-)/.test(line)) return "green";
  return line.startsWith("skip") ? "yellow" : undefined;
}
