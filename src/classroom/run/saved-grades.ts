import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { saveFile } from "../../files/atomic.js";
import { VERSION } from "../../files/package-files.js";
import type { Grade } from "../../grading/results.js";
import { jdkVersion } from "../../runners/jdk.js";
import type { GradingTask } from "./grading-task.js";
import { gradeSchema } from "./results-file.js";

/** The name under which a grade is saved. It changes with anything that could change the grade. */
export async function savedName(
  submissionHash: string,
  { assignmentHash, reference, options }: GradingTask,
): Promise<string> {
  const { seed, sandboxed, partners } = options;
  const facts = [
    VERSION,
    await jdkVersion(),
    submissionHash,
    assignmentHash,
    reference.rules,
    seed,
    sandboxed,
    partners,
  ];
  return `${createHash("sha256").update(JSON.stringify(facts)).digest("hex")}.json`;
}

export function saveGrade(folder: string, name: string, grade: Grade): void {
  saveFile(path.join(folder, name), JSON.stringify(grade));
}

/** A grade that is absent or damaged is simply made again. */
export function loadGrade(folder: string, name: string): Grade | undefined {
  try {
    const grade = JSON.parse(readFileSync(path.join(folder, name), "utf8"));
    return gradeSchema.safeParse(grade).success ? grade : undefined;
  } catch {
    return undefined;
  }
}
