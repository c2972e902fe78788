import type { ClassResults } from "../class-results.js";
import type { Identity } from "../people/matching.js";
import type { GradingRun } from "../run/grade-hand-ins.js";
import { decideClass, readDecisions } from "./decide-class.js";
import { runRegradings } from "./run-regradings.js";
import { saveVerdicts, type Verdicts } from "./verdicts-file.js";

/** How a grading ends: mended programs and rejected pairings are graded, and then every decision is applied. */
export async function settleRun(
  verdicts: Verdicts,
  everyone: readonly Identity[],
  run: GradingRun,
  warn: (text: string) => void,
): Promise<ClassResults> {
  const earlier = await readDecisions(run.out, verdicts, everyone);
  if (earlier.record.length > 0) {
    const follow = () => decideClass(verdicts.results, earlier, () => {}).regraded;
    for (const problem of await runRegradings(follow, earlier.regradings, run)) warn(problem);
  }
  // A person may have gone on filling in the overrides during those runs.
  const decisions = earlier.record.length > 0 ? await readDecisions(run.out, verdicts, everyone) : earlier;
  const { results } = decideClass(verdicts.results, decisions, warn);
  saveVerdicts(run.out, verdicts);
  return results;
}
