import type { Delivered } from "../library/deliver-class.js";
import type { CallOptions } from "../library/types.js";
import { classSummary } from "../reports/class/class-summary.js";
import { classProgress } from "./class-progress.js";
import { print, printJson, warn } from "./output.js";

/** Shows the progress of a call that grades a class, and then its results. */
export async function showGrading(run: (watch: CallOptions) => Promise<Delivered>, json = false): Promise<void> {
  const progress = classProgress();
  const watch: CallOptions = { onWarning: warn, onProgress: ({ done, total }) => progress.update(done, total) };
  printClass(await run(watch).finally(progress.stop), json);
}

export function printClass({ results, before, out }: Delivered, json = false): void {
  if (json) printJson(results);
  else print(classSummary(results, before, out).join("\n"));
}
