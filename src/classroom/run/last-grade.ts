import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { isAssignmentFile } from "../../assignment/assignment.js";
import { isModulePath } from "../../catalog/user-modules.js";
import { readRecord, removeRecord, saveRecord } from "./records.js";

const files = z.array(z.string());
const callSchema = z.object({
  assignment: z.string(),
  inputs: files,
  roster: files,
  teams: files,
  overrides: files,
  junit: files,
  shard: z.object({ index: z.int().min(1), count: z.int().min(1) }).optional(),
  rules: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  seed: z.int().min(0),
  jobs: z.int().min(1).max(256).optional(),
  sandbox: z.string().optional(),
});
const recordSchema = z.object({
  call: callSchema,
  isFile: z.boolean(),
  /** The folder that the command ran in: as seen from the results folder, and in full. */
  ranIn: z.tuple([z.string(), z.string()]),
});

/** All that a `grade` was given, but for its results folder. */
export type GradeCall = z.infer<typeof callSchema>;

export function saveLastGrade(out: string, call: GradeCall): void {
  const isFile = isAssignmentFile(call.assignment) || isModulePath(call.assignment);
  const ranIn = [path.relative(realpathSync(out), process.cwd()), process.cwd()];
  saveRecord(out, "last-grade", { call, isFile, ranIn });
}

/** After a merge, repeating it would put back the results that the merge replaced. */
export function forgetLastGrade(out: string): void {
  removeRecord(out, "last-grade");
}

/** The last `grade`, with paths that hold in the current folder, even if the course's folder or the results have moved. */
export function readLastGrade(out: string): GradeCall | undefined {
  const record = readRecord(out, "last-grade", recordSchema);
  if (record === undefined) return undefined;
  const { call, isFile, ranIn } = record;
  const beside = path.resolve(realpathSync(out), ranIn[0]);
  const holdsInputs = (folder: string): boolean => call.inputs.every((file) => existsSync(path.resolve(folder, file)));
  const base = [beside, ranIn[1]].find(holdsInputs) ?? beside;
  const here = (file: string): string =>
    base === process.cwd() || path.isAbsolute(file) ? file : path.relative(".", path.resolve(base, file)) || ".";
  return {
    ...call,
    assignment: isFile ? here(call.assignment) : call.assignment,
    inputs: call.inputs.map(here),
    roster: call.roster.map(here),
    teams: call.teams.map(here),
    overrides: call.overrides.map(here),
    junit: call.junit.map(here),
  };
}
