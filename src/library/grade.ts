import { availableParallelism } from "node:os";
import { loadAssignment } from "../assignment/assignment.js";
import type { Shard } from "../classroom/class-results.js";
import { withFolderLock } from "../classroom/run/folder-lock.js";
import { gradeClass } from "../classroom/run/grade-class.js";
import { gradingPool } from "../classroom/run/grading-pool.js";
import { type GradeCall, saveLastGrade } from "../classroom/run/last-grade.js";
import { DEFAULT_RESULTS_FOLDER, DEFAULT_SEED } from "../engine/defaults.js";
import { InputError } from "../engine/errors.js";
import { requireOutside } from "../files/places.js";
import { resolveSandbox } from "../runners/sandbox.js";
import { type Caller, call } from "./call.js";
import { type Delivered, deliverClass } from "./deliver-class.js";
import { listOf, rulesOf, sandboxMode } from "./options.js";
import type { GradeOptions, OneOrMore } from "./types.js";

const FILE_OPTIONS = ["out", "roster", "teams", "overrides", "junit"] as const;
const OPTIONS = [...FILE_OPTIONS, "shard", "seed", "rule", "rules", "jobs", "sandbox"] as const;

export function runGrade(assignment: string, inputs: OneOrMore, options: GradeOptions): Promise<Delivered> {
  return call({ assignment, paths: inputs, options }, OPTIONS, (caller) => {
    const { out = DEFAULT_RESULTS_FOLDER, seed = DEFAULT_SEED, jobs, sandbox } = options;
    const request: GradeCall = {
      assignment,
      inputs: listOf(inputs),
      roster: listOf(options.roster),
      teams: listOf(options.teams),
      overrides: listOf(options.overrides),
      junit: listOf(options.junit),
      shard: options.shard === undefined ? undefined : readShard(options.shard),
      rules: rulesOf(options),
      seed,
      jobs,
      sandbox,
    };
    if (request.inputs.length === 0) throw new InputError("Name the class: a folder of submissions, or a download.");
    requireOutside(out, request.inputs, "--out");
    return withFolderLock(out, () => gradeInto(out, request, caller), caller);
  });
}

/** The caller holds the lock on `out`. */
export async function gradeInto(out: string, request: GradeCall, caller: Caller): Promise<Delivered> {
  const { seed, jobs = availableParallelism() } = request;
  const mode = sandboxMode(request.sandbox, "require");
  const assignment = await loadAssignment({ source: request.assignment, rules: request.rules });
  const sandboxed = await resolveSandbox(mode, caller.warn);
  const pool = gradingPool(jobs, caller.signal);
  const onProgress = (done: number, total: number): void => caller.progress({ done, total });
  const run = { assignment, seed, sandboxed, out, jobs, grade: pool.grade, onProgress };
  const onAccepted = (): void => saveLastGrade(out, request);
  const results = await gradeClass({ ...request, onAccepted }, run, caller.warn).finally(pool.close);
  caller.signal?.throwIfAborted();
  return deliverClass(results, out, request.junit, caller.warn);
}

function readShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InputError(`--shard cannot be "${text}". Write I/N, with I from 1 to N and N under 10000, such as 2/3.`);
}
