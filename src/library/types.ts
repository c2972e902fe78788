// What callers see. These types must need no types of Node's or of another package, which a caller may not have.
import type { ExportSummary } from "../classroom/gradebook/export-summary.js";
import type { RuleValues } from "../engine/settings.js";

export interface Progress {
  /** Of `total`. `grade` counts the submissions that it has to play, `verify` scenarios, and the rest go from 0 to 1. */
  done: number;
  total: number;
  /** What is starting, where the work has steps. */
  step?: string;
}

export interface CallOptions {
  /** Aborting ends the call's programs and threads, and the call then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Given what the command would print on standard error. */
  onWarning?: ((text: string) => void) | undefined;
}

/** For a flag that may be repeated. */
export type OneOrMore = string | readonly string[];

interface RuleOptions {
  /** `{ bloodMax: 12 }`, or `"bloodMax=12"` as on the command line. */
  rule?: RuleValues | OneOrMore | undefined;
  /** Another name for `rule`. */
  rules?: RuleValues | OneOrMore | undefined;
}

interface SandboxOptions {
  sandbox?: "require" | "auto" | "off" | undefined;
}

export interface CheckOptions extends CallOptions, RuleOptions, SandboxOptions {
  command?: string | undefined;
  transcript?: string | undefined;
  seed?: number | undefined;
  junit?: OneOrMore | undefined;
  summary?: OneOrMore | undefined;
  bugs?: number | undefined;
}

export interface SimilarOptions extends CallOptions {
  /** Files or folders of code that was handed out. The assignment's `starterFiles` need not be named. */
  starter?: OneOrMore | undefined;
}

export interface Similarities {
  /** The similarity.csv that was written. */
  file: string;
  /** How many programs were compared. */
  programs: number;
  /** Two students' ids and a figure from 0 to 1, the most alike first. */
  pairs: { a: string; b: string; similarity: number }[];
}

export interface MergeOptions extends CallOptions {
  out?: string | undefined;
  overrides?: OneOrMore | undefined;
  junit?: OneOrMore | undefined;
}

export interface GradeOptions extends MergeOptions, RuleOptions, SandboxOptions {
  roster?: OneOrMore | undefined;
  teams?: OneOrMore | undefined;
  /** Such as "2/3". */
  shard?: string | undefined;
  seed?: number | undefined;
  jobs?: number | undefined;
}

export interface RegradeOptions extends CallOptions, SandboxOptions {
  jobs?: number | undefined;
}

export interface ExportOptions extends CallOptions {
  /** d2l, canvas, moodle or blackboard. Without it, the gradebook file shows which. */
  to?: string | undefined;
  gradebook: string;
  column?: string | undefined;
  points?: number | undefined;
  out?: string | undefined;
}

export interface Exported extends ExportSummary {
  /** The file to import into the LMS. */
  file: string;
}

export interface VerifyOptions extends CallOptions, SandboxOptions {
  game?: string | undefined;
  update?: boolean | undefined;
  submission?: string | undefined;
  command?: string | undefined;
  junit?: OneOrMore | undefined;
}

export interface SimulateOptions extends CallOptions, RuleOptions {
  strategy?: OneOrMore | undefined;
  /** Another name for `strategy`. */
  strategies?: OneOrMore | undefined;
  games?: number | undefined;
  precision?: number | undefined;
  sweep?: OneOrMore | undefined;
  players?: OneOrMore | undefined;
  aimError?: number | string | undefined;
  perGame?: boolean | undefined;
  seed?: number | undefined;
  jobs?: number | undefined;
  /** The folder for the report. Without it, no file is written. */
  out?: string | undefined;
}

export interface SimulationSummary {
  seed: number;
  /** The rows of summary.csv, by heading. An empty cell is null. */
  rows: Record<string, string | number | null>[];
}
