import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { testWith } from "../support/tools.js";
import { bin, root, scratch } from "../support/workspace.js";

const example = (name) => path.join(root, "examples/ci", name);
// Nothing in it builds, so grading is quick.
const CLASS = Object.fromEntries(["s1", "s2", "s3"].map((id) => [`class/${id}/notes.txt`, id]));
const gradedIds = (cwd) =>
  JSON.parse(readFileSync(path.join(cwd, "playgrade-results/results.json"), "utf8")).submissions.map(({ id }) => id);

function shell(script, cwd, env = {}) {
  const tools = scratch();
  symlinkSync(bin, path.join(tools, "playgrade"));
  const all = { PATH: `${tools}:${process.env.PATH}`, PLAYGRADE_SANDBOX: "off", ...env };
  return execa("bash", ["-ec", script], { cwd, env: all, reject: false });
}

function runStep(file, name, cwd, env = {}) {
  const workflow = parse(readFileSync(example(file), "utf8"));
  const steps = Object.values(workflow.jobs).flatMap((job) => job.steps);
  return shell(steps.find((step) => step.name === name).run, cwd, { ...workflow.env, ...env });
}

testWith("actionlint")("the workflows pass actionlint", async () => {
  const workflows = [".github/workflows", "examples/ci"].flatMap((folder) =>
    readdirSync(path.join(root, folder)).flatMap((name) => (name.endsWith(".yml") ? path.join(folder, name) : [])),
  );
  expect(workflows).toHaveLength(3);
  expect(await execa("actionlint", workflows, { cwd: root, reject: false })).toMatchObject({ stdout: "", exitCode: 0 });
});

testWith("javac")("the student's workflow fails a broken program, and adds to the job's summary", async () => {
  const cwd = scratch({ "Vampire.java": "class Vampire { <script> }", "summary.md": "An earlier step" });
  const env = { GITHUB_STEP_SUMMARY: "summary.md" };
  const { stdout, exitCode } = await runStep("student-check.yml", "Play the program", cwd, env);
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/^::stop-commands::\w{32}\n.*FAIL +compiles/s)]);
  const summary = readFileSync(path.join(cwd, "summary.md"), "utf8");
  expect(summary).toMatch(/^An earlier step\n## Vampire Hunt: \d+ \/ 100\n/);
  expect(summary).toMatch(/```text\n[^`]*<script>[^`]*\n```/);
});

test("the matrix's steps grade and merge a class, by way of their artifacts", async () => {
  const [checkout, merging] = [scratch(CLASS), scratch()];
  for (const SHARD of ["1", "2"]) {
    const { exitCode, stderr } = await runStep("grade-class.yml", "Grade a shard", checkout, { SHARD, SHARDS: "2" });
    expect(exitCode, stderr).toBe(0);
    symlinkSync(path.join(checkout, `shard-${SHARD}.tgz`), path.join(merging, `shard-${SHARD}.tgz`));
  }
  expect((await runStep("grade-class.yml", "Merge the shards", merging)).exitCode).toBe(0);
  expect(gradedIds(merging)).toEqual(["s1", "s2", "s3"]);
});

test("so do the tasks of the Slurm array", async () => {
  const cwd = scratch(CLASS);
  for (const task of ["1", "2"]) {
    const env = { SLURM_ARRAY_TASK_ID: task, SLURM_ARRAY_TASK_MAX: "2", SCRIPT: example("slurm-grade.sh") };
    expect((await shell('"$SCRIPT" vampire-hunt class', cwd, env)).exitCode).toBe(0);
  }
  await shell(/--wrap '(.*)'/.exec(readFileSync(example("slurm-grade.sh"), "utf8"))[1], cwd);
  expect(gradedIds(cwd)).toEqual(["s1", "s2", "s3"]);
});
