import type { CheckResult, Grade, RESULTS_FORMAT_VERSION } from "../grading/results.js";
import type { Difference } from "../scenarios/difference.js";

/** What `verify --json` prints: the shape of `check`'s document, with a check of one point for each scenario. */
export interface VerifyResults {
  formatVersion: typeof RESULTS_FORMAT_VERSION;
  /** Null for scenarios of several games. */
  game: string | null;
  sandboxed: boolean;
  submissions: (Omit<Grade, "checks"> & { id: string; name: string; checks: ScenarioResult[] })[];
}

interface ScenarioResult extends CheckResult {
  seed: number;
  difference?: Difference | undefined;
}
