import { shellWord } from "../files/printable.js";
import { RESULTS_FORMAT_VERSION } from "../grading/results.js";
import { gameNameOf } from "../scenarios/any-scenario.js";
import { scenarioName, transcriptFileOf } from "../scenarios/locations.js";
import type { Verdict } from "../scenarios/verify-engine.js";
import { junitXml } from "./junit.js";
import type { VerifyResults } from "./verification-results.js";

export interface Verification {
  verdicts: readonly Verdict[];
  /** Absent when the engine was verified. */
  program?: {
    name: string;
    /** As it was given; absent for a command. */
    path: string | undefined;
    sandboxed: boolean;
    notes: readonly string[];
    /** How many scenarios were `engineOnly`. */
    leftOut: number;
    /** Present when it did not build. */
    buildErrors?: readonly string[];
  };
}

const LABELS = { pass: "pass", fail: "FAIL", skipped: "skip" };
const SHOWN_INPUT = 8;

export function verificationText(verification: Verification): string[] {
  const { verdicts, program } = verification;
  const lines = verdicts.flatMap((verdict) => [
    `${LABELS[verdict.status]}  ${scenarioName(verdict.scenario.file)}`,
    ...(program?.buildErrors ? [] : explanationOf(verdict)).map((line) => `      ${line}`.trimEnd()),
  ]);
  if (program?.buildErrors) lines.push("", verdicts[0]?.message ?? "", ...program.buildErrors);
  const { score, maxScore } = scoreOf(verdicts);
  const percent = maxScore === 0 ? "" : ` (${Math.floor((100 * score) / maxScore)}%)`;
  const total = program ? `Score: ${score}/${maxScore}${percent}` : `${score} of ${maxScore} scenarios match.`;
  return [...lines, "", total, ...notesOf(verification)];
}

export function verificationDocument(verification: Verification): VerifyResults {
  const { verdicts, program } = verification;
  const games = new Set(verdicts.map(({ scenario }) => gameNameOf(scenario)));
  const name = program?.name ?? (verdicts.every(({ scenario }) => scenario.solutions) ? "solution" : "engine");
  const checks = verdicts.map((verdict) => {
    const { scenario, status, message, difference } = verdict;
    const id = scenarioName(scenario.file);
    const title = scenario.description ?? "";
    const details = program?.buildErrors && { details: [...program.buildErrors] };
    return { id, title, status, ...scoreOf([verdict]), message, ...details, seed: scenario.seed, difference };
  });
  const score = scoreOf(verdicts);
  const status = score.maxScore === 0 ? "needs-review" : "graded";
  const gamesPlayed = program?.buildErrors ? 0 : verdicts.length;
  return {
    formatVersion: RESULTS_FORMAT_VERSION,
    game: games.size === 1 ? ([...games][0] ?? null) : null,
    sandboxed: program?.sandboxed ?? false,
    submissions: [{ id: name, name, status, ...score, gamesPlayed, checks, notes: notesOf(verification) }],
  };
}

/** A suite a game and a case a scenario. */
export function verificationJunit({ verdicts, program }: Verification): string {
  const games = new Set(verdicts.map(({ scenario }) => gameNameOf(scenario)));
  const caseOf = (verdict: Verdict) => {
    const { scenario, status, message } = verdict;
    const text = [...explanationOf(verdict), ...(program?.buildErrors ?? [])].join("\n");
    const kind = status === "fail" ? ("failure" as const) : ("skipped" as const);
    return { name: scenarioName(scenario.file), problem: status === "pass" ? undefined : { kind, message, text } };
  };
  return junitXml(
    [...games].map((name) => ({
      name,
      cases: verdicts.filter(({ scenario }) => gameNameOf(scenario) === name).map(caseOf),
    })),
  );
}

function scoreOf(verdicts: readonly Verdict[]): { score: number; maxScore: number } {
  return {
    score: verdicts.filter(({ status }) => status === "pass").length,
    maxScore: verdicts.filter(({ status }) => status !== "skipped").length,
  };
}

function explanationOf({ scenario, message, difference }: Verdict): string[] {
  if (difference === undefined) return message === "" ? [] : [message];
  const { line, column, input, diff } = difference;
  const typed = input.slice(-SHOWN_INPUT).map((text) => JSON.stringify(text.slice(0, 80)));
  return [
    message,
    `First difference: line ${line}, column ${column} of ${transcriptFileOf(scenario.file)}`,
    `Input before it: ${[...(input.length > SHOWN_INPUT ? ["…"] : []), ...typed].join(", ") || "none"}`,
    "Diff (- expected, + actual):",
    ...diff,
    "",
  ];
}

function notesOf({ verdicts, program }: Verification): string[] {
  const differs = verdicts.some(({ difference }) => difference !== undefined);
  if (program === undefined)
    return differs ? ['If the change is meant, keep it with "playgrade verify --update".'] : [];
  const notes = [...program.notes];
  if (program.leftOut > 0) notes.push(`Left out: ${program.leftOut} marked engineOnly.`);
  const scenario = verdicts.find(({ status }) => status !== "pass")?.scenario;
  if (scenario === undefined) return notes;
  const isCommand = program.path === undefined;
  if (isCommand && !scenario.solutions && scenario.game.draws.length > 0)
    notes.push("A command must take its random numbers from PLAYGRADE_SEED.");
  const target = `${isCommand ? "--command " : ""}${shellWord(program.path ?? program.name)}`;
  return [
    ...notes,
    "verify is exact: a correct program fails it if it words a line differently or makes its random numbers in another order.",
    `To grade the logic, use: playgrade check ${shellWord(scenario.source)} ${target}`,
  ];
}
