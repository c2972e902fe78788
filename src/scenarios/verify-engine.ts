import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "../engine/errors.js";
import type { Transcribed } from "../engine/transcript.js";
import { saveFile } from "../files/atomic.js";
import { readText } from "../files/text.js";
import type { AnyScenario } from "./any-scenario.js";
import { rowsOf, withoutSpareRows } from "./compare.js";
import { type Difference, differenceFrom } from "./difference.js";
import { isInInstalledPackage, transcriptFileOf } from "./locations.js";
import type { Scenario } from "./scenario.js";

export interface Verdict {
  scenario: AnyScenario;
  /** `skipped`: it could not be put to the program fairly, and is left out of the score. */
  status: "pass" | "fail" | "skipped";
  message: string;
  difference?: Difference | undefined;
}

export function verifyEngine(scenario: Scenario): Verdict {
  return verifyPlayed({ scenario, played: scenario.play() });
}

/** A scenario, as the engine or the solution has played it. */
export interface Played {
  scenario: AnyScenario;
  played: Transcribed;
}

export function verifyPlayed({ scenario, played }: Played): Verdict {
  const file = transcriptFileOf(scenario.file);
  if (!existsSync(file)) return { scenario, status: "fail", message: noTranscript(file) };
  const expected = withoutSpareRows(rowsOf(readText(file)), rowsOf(played.transcript));
  const difference = differenceFrom(expected, played, !scenario.solutions && scenario.game.freeLineBreaks);
  if (difference === undefined) return { scenario, status: "pass", message: "" };
  const message = `The ${scenario.solutions ? "solution" : "engine"}'s output differs.`;
  return { scenario, status: "fail", message, difference };
}

/** Rewrites the transcripts that are not the engine's. One faulty scenario stops it before any is written. */
export function updateTranscripts(scenarios: readonly Scenario[]): Verdict[] {
  return saveTranscripts(scenarios.map((scenario) => ({ scenario, played: scenario.play() })));
}

export function saveTranscripts(games: readonly Played[]): Verdict[] {
  for (const { scenario } of games) {
    if (!isInInstalledPackage(scenario.file)) continue;
    throw new InputError(`${scenario.file} is part of an installed package. Copy it to a folder of your own first.`);
  }
  return games.map(({ scenario, played: { transcript } }) => {
    const file = transcriptFileOf(scenario.file);
    if (holds(file, transcript)) return { scenario, status: "pass", message: "" };
    saveFile(file, transcript);
    return { scenario, status: "pass", message: `Wrote ${file}.` };
  });
}

/** The text of a scenario's expected transcript, which must be there. */
export function savedTranscript(scenarioFile: string, command?: string): string {
  const file = transcriptFileOf(scenarioFile);
  if (!existsSync(file)) throw new InputError(noTranscript(file, command));
  return readText(file);
}

function noTranscript(file: string, command = "playgrade verify --update"): string {
  return `There is no expected transcript at ${file}. Write it with "${command}".`;
}

function holds(file: string, text: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() === true && stats.size === Buffer.byteLength(text) && readFileSync(file, "utf8") === text;
}
