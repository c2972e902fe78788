import { chmodSync, copyFileSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { z } from "zod";
import { scratch } from "../support/workspace.js";

const text = { output: z.string().min(1), output_format: z.literal("text") };
const resultsSchema = z.strictObject({
  score: z.number().min(0),
  ...text,
  extra_data: z.record(z.string(), z.unknown()).optional(),
  tests: z
    .array(
      z.strictObject({
        number: z.string(),
        name: z.string(),
        name_format: z.literal("text"),
        score: z.number().min(0),
        max_score: z.number().positive(),
        status: z.enum(["passed", "failed"]),
        ...text,
        visibility: z.literal("visible"),
      }),
    )
    .optional(),
});

/** A stand-in for /autograder, as open to other users as Gradescope leaves it. */
export function autograderRoot(files = {}) {
  const root = scratch(files);
  for (const folder of ["source", "submission", "results"]) mkdirSync(path.join(root, folder), { recursive: true });
  chmodSync(root, 0o755);
  return root;
}

export async function unpack(zip, root) {
  await execa("unzip", ["-q", zip, "-d", path.join(root, "source")]);
}

/** Runs run_autograder as Gradescope does, and returns its results once they have been validated. */
export async function runAutograder(root, env = {}) {
  const script = path.join(root, "run_autograder");
  copyFileSync(path.join(root, "source/run_autograder"), script);
  const user = process.getuid() === 0 ? { PLAYGRADE_RUN_AS: "nobody" } : {};
  const { stderr } = await execa(script, { cwd: root, env: { ...user, ...env } });
  return { ...readResults(path.join(root, "results/results.json")), stderr };
}

export function readResults(file) {
  const results = resultsSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  expect(results.score).toBeCloseTo((results.tests ?? []).reduce((total, { score }) => total + score, 0));
  return results;
}
