import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { saveFile } from "../../files/atomic.js";
import { ownCodeHash } from "../../files/own-code.js";
import { rescore } from "../../grading/rescore.js";
import type { Grade } from "../../grading/results.js";
import { jdkVersion } from "../../runners/jdk.js";
import { otherTools } from "../../runners/other-tools.js";
import { toolStamp } from "../../runners/tool-stamp.js";
import type { RubricLine } from "../class-results.js";
import type { GradingTask } from "./grading-task.js";

type Rubric = readonly Pick<RubricLine, "id" | "points">[];

interface Saved {
  grade: Grade;
  /** The points that it was played for. */
  rubric: Rubric;
}

/** The name under which a grade is saved. It changes with anything that could change a verdict. */
export async function savedName(
  submissionHash: string,
  verdictsHash: string,
  { reference, options }: GradingTask,
): Promise<string> {
  const { seed, sandboxed, partners } = options;
  const facts = [ownCodeHash(), await jdkVersion(), submissionHash, verdictsHash, reference.rules];
  return `${sha256([...facts, seed, sandboxed, partners])}.json`;
}

export function saveGrade(folder: string, name: string, grade: Grade, rubric: Rubric = []): void {
  const saved = { grade, rubric: rubric.map(({ id, points }) => ({ id, points })) };
  saveFile(path.join(folder, name), JSON.stringify({ sum: sumOf(name, saved), ...saved }));
}

/** With the points of `rubric`, if one is given. A grade that is absent or damaged is simply made again. */
export function loadGrade(folder: string, name: string, rubric?: Rubric): Grade | undefined {
  try {
    const saved: Saved & { sum: string } = JSON.parse(readFileSync(path.join(folder, name), "utf8"));
    if (saved.sum !== sumOf(name, saved)) return undefined;
    return rubric === undefined ? saved.grade : rescore(saved.grade, saved.rubric, rubric);
  } catch {
    return undefined;
  }
}

/** It covers the name, so that one student's grade is not taken for another's, and tools that only a grade reveals. */
function sumOf(name: string, { grade, rubric }: Saved): string {
  // A grade that is held for review may have wanted a newer JDK or Python, and is made again once there is one.
  const others = grade.reviewReason === undefined ? [] : [...otherTools("javac"), ...otherTools("python")];
  return sha256([name, grade, rubric, toolStamp(grade.language), others, ownCodeHash()]);
}

function sha256(facts: unknown): string {
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex");
}
