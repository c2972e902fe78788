// The public calls. Each loads its work only when it is called, since every game module imports this file too.
import type { Examination } from "../authoring/examine/examination.js";
import type { ClassResults } from "../classroom/class-results.js";
import type { Results } from "../grading/results.js";
import type { VerifyResults } from "../reports/verification-results.js";
import type {
  CheckOptions,
  Exported,
  ExportOptions,
  GradeOptions,
  MergeOptions,
  OneOrMore,
  RegradeOptions,
  Similarities,
  SimilarOptions,
  SimulateOptions,
  SimulationSummary,
  VerifyOptions,
} from "./types.js";

/** Grades one program: a folder, a source file or a zip, or else a `command` or a `transcript`. */
export function check(assignment: string, submission: string, options?: CheckOptions): Promise<Results>;
export function check(
  assignment: string,
  submission: undefined,
  options: CheckOptions & ({ command: string } | { transcript: string }),
): Promise<Results>;
/** With no program, tests the assignment file itself. */
export function check(assignment: string, submission?: undefined, options?: CheckOptions): Promise<Examination>;
export async function check(
  assignment: string,
  submission?: string,
  options: CheckOptions = {},
): Promise<Results | Examination> {
  return (await import("./check.js")).runCheck(assignment, submission, options);
}

/** Grades a class from folders or LMS downloads, and writes the results folder. */
export async function grade(assignment: string, inputs: OneOrMore, options: GradeOptions = {}): Promise<ClassResults> {
  return (await (await import("./grade.js")).runGrade(assignment, inputs, options)).results;
}

/** Runs a results folder's last `grade` again, with the same inputs and options. */
export async function regrade(folder?: string, options: RegradeOptions = {}): Promise<ClassResults> {
  return (await (await import("./regrade.js")).runRegrade(folder, options)).results;
}

/** Joins the results folders of shards into one. */
export async function merge(folders: OneOrMore, options: MergeOptions = {}): Promise<ClassResults> {
  return (await (await import("./merge.js")).runMerge(folders, options)).results;
}

/** Fills one column of an LMS's gradebook file from a results folder, and writes the file to import. */
export async function exportGradebook(results: string, options: ExportOptions): Promise<Exported> {
  return (await import("./export-gradebook.js")).runExport(results, options);
}

/** Compares each program in a results folder with every other, and writes similarity.csv there. */
export async function similar(results: string, options: SimilarOptions = {}): Promise<Similarities> {
  return (await import("./similar.js")).runSimilar(results, options);
}

/** Compares the engine, a solution or a program with the expected transcripts of scenario files or folders. */
export async function verify(paths: OneOrMore = [], options: VerifyOptions = {}): Promise<VerifyResults> {
  return (await (await import("./verify.js")).runVerify(paths, options)).results;
}

/** Plays many games of a game or a solution, or with no assignment, of every built-in game. */
export async function simulate(assignment?: string, options: SimulateOptions = {}): Promise<SimulationSummary> {
  return (await import("./simulate.js")).runSimulate(assignment, options);
}
