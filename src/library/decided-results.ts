import { existsSync } from "node:fs";
import type { ClassResults } from "../classroom/class-results.js";
import { decideClass, readDecisions } from "../classroom/record/decide-class.js";
import { recordFile } from "../classroom/record/record-file.js";
import { readVerdicts, saveVerdicts } from "../classroom/record/verdicts-file.js";
import { withFolderLock } from "../classroom/run/folder-lock.js";
import { readResults } from "../classroom/run/results-file.js";
import { saveClass } from "../reports/class/save-class.js";
import type { Caller } from "./call.js";

/**
 * A folder's results with every decision of the review app's. The app saves a decision at once and the reports a little
 * later, so if it was killed in between, the reports are brought up to date here.
 */
export async function decidedResults(out: string, caller: Caller): Promise<ClassResults> {
  if (!existsSync(recordFile(out))) return readResults(out);
  const catchUp = async (): Promise<ClassResults> => {
    const saved = readResults(out);
    const verdicts = readVerdicts(out, saved);
    const { results } = decideClass(verdicts.results, await readDecisions(out, verdicts), caller.warn);
    if (JSON.stringify(results) === JSON.stringify(saved)) return saved;
    if (!verdicts.isSaved) saveVerdicts(out, verdicts);
    await saveClass(results, out, caller.warn);
    return results;
  };
  return withFolderLock(out, catchUp, caller);
}
