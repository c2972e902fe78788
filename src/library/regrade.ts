import { withFolderLock } from "../classroom/run/folder-lock.js";
import { readLastGrade } from "../classroom/run/last-grade.js";
import { DEFAULT_RESULTS_FOLDER } from "../engine/defaults.js";
import { InputError } from "../engine/errors.js";
import { call } from "./call.js";
import type { Delivered } from "./deliver-class.js";
import { gradeInto } from "./grade.js";
import type { RegradeOptions } from "./types.js";

export function runRegrade(folder: string | undefined, options: RegradeOptions): Promise<Delivered> {
  const out = folder ?? DEFAULT_RESULTS_FOLDER;
  return call({ path: folder, options }, ["jobs", "sandbox"], (caller) => {
    const repeat = (): Promise<Delivered> => {
      const last = readLastGrade(out);
      if (last === undefined) {
        throw new InputError(
          `${out} has no "grade" to repeat. Run "playgrade grade" once first, or if it holds merged shards, "playgrade merge" again.`,
        );
      }
      const { jobs = last.jobs, sandbox = last.sandbox } = options;
      return gradeInto(out, { ...last, jobs, sandbox }, caller);
    };
    return withFolderLock(out, repeat, caller);
  });
}
