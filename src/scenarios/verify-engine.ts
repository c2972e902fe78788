import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "../engine/errors.js";
import { saveFile } from "../files/atomic.js";
import { readText } from "../files/text.js";
import { rowsOf, withoutSpareRows } from "./compare.js";
import { type Difference, differenceFrom } from "./difference.js";
import { isInInstalledPackage, transcriptFileOf } from "./locations.js";
import type { Scenario } from "./scenario.js";

export interface Verdict {
  scenario: Scenario;
  /** `skipped`: it could not be put to the program fairly, and is left out of the score. */
  status: "pass" | "fail" | "skipped";
  message: string;
  difference?: Difference | undefined;
}

export function verifyEngine(scenario: Scenario): Verdict {
  const played = scenario.play();
  const file = transcriptFileOf(scenario.file);
  if (!existsSync(file)) return { scenario, status: "fail", message: noTranscript(file) };
  const expected = withoutSpareRows(rowsOf(readText(file)), rowsOf(played.transcript));
  const difference = differenceFrom(expected, played, scenario.game.freeLineBreaks);
  if (difference === undefined) return { scenario, status: "pass", message: "" };
  return { scenario, status: "fail", message: "The engine's output differs.", difference };
}

/** Rewrites the transcripts that are not the engine's. One faulty scenario stops it before any is written. */
export function updateTranscripts(scenarios: readonly Scenario[]): Verdict[] {
  const games = scenarios.map((scenario) => {
    if (!isInInstalledPackage(scenario.file)) return { scenario, transcript: scenario.play().transcript };
    throw new InputError(`${scenario.file} is part of an installed package. Copy it to a folder of your own first.`);
  });
  return games.map(({ scenario, transcript }) => {
    const file = transcriptFileOf(scenario.file);
    if (holds(file, transcript)) return { scenario, status: "pass", message: "" };
    saveFile(file, transcript);
    return { scenario, status: "pass", message: `Wrote ${file}.` };
  });
}

export function noTranscript(file: string): string {
  return `There is no expected transcript at ${file}. Write it with "playgrade verify --update".`;
}

function holds(file: string, text: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() === true && stats.size === Buffer.byteLength(text) && readFileSync(file, "utf8") === text;
}
