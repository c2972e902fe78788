import { existsSync } from "node:fs";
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
import { DEFAULT_LIMITS } from "../runners/limits.js";
import { findScenarios } from "../scenarios/locations.js";
import { loadScenario, type Scenario } from "../scenarios/scenario.js";
import { updateTranscripts, type Verdict, verifyEngine } from "../scenarios/verify-engine.js";
import { type DiceAccess, prepareTrial, verifyProgram } from "../scenarios/verify-program.js";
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
    : { verdicts: flags.update ? updateTranscripts(scenarios) : scenarios.map(verifyEngine) };
  if (flags.json) printJson(verificationDocument(verification));
  else for (const line of verificationText(verification)) print(line, colourOf(line));
  if (flags.junit !== undefined) saveFile(flags.junit, verificationJunit(verification));
  const statuses = verification.verdicts.map(({ status }) => status);
  // A program that no scenario could be put to has not passed.
  if (statuses.includes("fail") || !statuses.includes("pass")) process.exitCode = EXIT.failureFound;
}

async function chooseScenarios({ scenarios: places = [], game, update }: Flags): Promise<Scenario[]> {
  const misplaced = builtInGames.find(({ name }) => places.includes(name) && !existsSync(name));
  if (misplaced) throw new InputError(`${misplaced.name} is a game, not a folder. Write --game ${misplaced.name}.`);
  const hasOwn = existsSync("scenarios");
  if (update && places.length === 0 && !hasOwn) {
    throw new InputError("There is no scenarios folder here, and --update leaves playgrade's own alone. Name yours.");
  }
  const chosen = places.length > 0 ? places : [hasOwn ? "scenarios" : packagePath("scenarios")];
  const all: Scenario[] = [];
  for (const file of findScenarios(chosen)) all.push(await loadScenario(file));
  if (game === undefined) return all;
  const name = gamesOf(all).includes(game) ? game : (await loadGame(game)).name;
  const scenarios = all.filter((scenario) => scenario.game.name === name);
  if (scenarios.length > 0) return scenarios;
  throw new InputError(`There is no ${name} scenario in ${chosen.join(", ")}, only ${gamesOf(all).join(", ")}.`);
}

async function verifySubmission(scenarios: readonly Scenario[], flags: Flags): Promise<Verification> {
  const games = gamesOf(scenarios);
  if (games.length > 1) {
    throw new InputError(`A program plays one game. Add --game with one of: ${games.join(", ")}.`);
  }
  const trials = scenarios.filter(({ engineOnly }) => !engineOnly).map(prepareTrial);
  const [first] = trials;
  if (first === undefined) {
    throw new InputError("Those scenarios are all marked engineOnly, and are never put to a program. Name others.");
  }
  const handout = new Set(first.engine.transcript.split(/\s+/));
  const likeness = (opening: string): number =>
    [...new Set(opening.split(/\s+/))].filter((word) => handout.has(word)).length;
  const { openProgram } = await import("../runners/open-program.js");
  return withProgram(flags, async ({ source, sandboxed, name }) => {
    const opened = await openProgram(source, { sandboxed, limits: DEFAULT_LIMITS, likeness });
    try {
      const { language, notes } = opened;
      const program = { name, path: flags.submission, sandboxed, notes, leftOut: scenarios.length - trials.length };
      if (opened.program === undefined) {
        const { problem: message, details } = opened;
        const verdicts = trials.map(({ scenario }): Verdict => ({ scenario, status: "fail", message }));
        return { verdicts, program: { ...program, buildErrors: details } };
      }
      const access = diceAccess(language, opened.program.repeatable);
      const verdicts: Verdict[] = [];
      for (const trial of trials) verdicts.push(await verifyProgram(trial, opened.program, access));
      return { verdicts, program };
    } finally {
      await opened.close();
    }
  });
}

function diceAccess(language: string, repeatable: boolean): DiceAccess {
  if (language === "command") return "seed";
  return repeatable && language !== "c" && language !== "c++" ? "draws" : "none";
}

function gamesOf(scenarios: readonly Scenario[]): string[] {
  return [...new Set(scenarios.map(({ game }) => game.name))];
}

function colourOf(line: string): Colour | undefined {
  if (/^(?:FAIL| {6}\+)/.test(line)) return "red";
  if (/^(?:pass| {6}-)/.test(line)) return "green";
  return line.startsWith("skip") ? "yellow" : undefined;
}
