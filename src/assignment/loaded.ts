import type { RuleValues } from "../engine/settings.js";
import type { Variant } from "../engine/terminal.js";
import type { YamlFile } from "../files/yaml.js";
import type { Check } from "../referee/check.js";
import type { Limits } from "../runners/limits.js";
import type { SampleRun } from "../scenarios/sample-runs.js";
import type { Specification } from "../solution/specification.js";
import type { AssignmentFile } from "./assignment-schema.js";
import type { DueTime } from "./due-time.js";

/** A rubric line whose points are shared among exact transcripts. */
export interface ScenarioCheck extends Check {
  runs: readonly SampleRun[];
}

/** What was typed to name an assignment. It can be sent to a worker, which loads the same assignment from it. */
export interface AssignmentReference {
  /** A game's name, a game module, an assignment file or a package. */
  source: string;
  /** The module of a package's game. A package cannot name one itself, as it would then run code. */
  module?: string | undefined;
  rules?: RuleValues | undefined;
}

export interface CommonSettings {
  reference: AssignmentReference;
  /** The game's name, or "solution". */
  name: string;
  title: string;
  /** As its file has them. */
  settings: AssignmentFile;
  /** By check, but for those of `scenarioChecks`. */
  points: Readonly<Record<string, number>>;
  /** The rubric lines that hold exact transcripts. A solution is explored and played first, if it has not been. */
  scenarioChecks(): Promise<readonly ScenarioCheck[]>;
  strictWording: boolean;
  starterFiles: string[];
  limits: Limits;
  due?: DueTime | undefined;
  latePenalty?: AssignmentFile["latePenalty"];
  /** Every file that it was read from: the assignment file, a game module or solutions, starter files, scenarios. */
  files: string[];
  /** SHA-256 of all that can change a check's result. */
  hash: string;
  /** The same, but for the points. */
  verdictsHash: string;
  /** Runs `read`, and names the file and the line of `place` in any InputError that it throws. */
  at: YamlFile<AssignmentFile>["at"];
}

export interface GameAssignment extends CommonSettings, Variant {
  specification?: undefined;
  /** Rules that the instructor named, whose other readings are no longer accepted. */
  pinned: ReadonlySet<string>;
  names: Readonly<Record<string, string>>;
}

export interface SolutionAssignment extends CommonSettings {
  specification: Specification;
}

export type Assignment = GameAssignment | SolutionAssignment;
