import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { execa } from "execa";
import { expect, test } from "vitest";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { rubricOf } from "../../src/assignment/rubric.js";
import { studentPackage } from "../../src/packaging/student-package.js";
import { CALL, CALL_FILE, course } from "../scenarios/homework.js";
import { testWith } from "../support/tools.js";
import { root as repository, scratch } from "../support/workspace.js";
import { autograderRoot, runAutograder, unpack } from "./gradescope-layout.js";

const SECRETS = ["blue folder", "hidden_face", "secret_call", "rand() % 6", "call.c"];
const FAULTY = `#include "given.h"\n${CALL.replace("face > 3", "face > LOW")}`;
const verdictsOf = ({ checks }) => checks.map(({ replay, ...rest }) => rest);

testWith("g++", "unzip")("a solution's packages grade as it does, and hold none of it", async () => {
  const { cwd, run, grade } = course({
    "hw.yaml": `${CALL_FILE}starterFiles: [given.h]\nscenarios: [{ path: one.yaml, points: 5 }]\n`,
    "given.h": "#define LOW 4\n",
    "faulty/mine.c": FAULTY,
  });
  await run("play hw.yaml --seed 2 --record one.yaml", { input: "low\n" });
  expect((await run("package student hw.yaml --out hw.js")).exitCode).toBe(0);
  const [direct] = await Promise.all([grade("hw.yaml faulty"), run("package gradescope hw.yaml")]);
  expect(direct.score).toBeLessThan(direct.maxScore);
  for (const name of ["hw.yaml", "private", "given.h", "one.yaml", "one.txt"]) {
    rmSync(path.join(cwd, name), { recursive: true });
  }

  const root = autograderRoot({ "submission/mine.c": FAULTY });
  await unpack(path.join(cwd, "autograder.zip"), root);
  const [packed, online, play] = await Promise.all([grade("hw.js faulty"), runAutograder(root), run("play hw.js")]);
  expect(verdictsOf(packed)).toEqual(verdictsOf(direct));
  expect(online.tests.map(({ score }) => score)).toEqual(direct.checks.map(({ score }) => score));
  expect([packed.assignmentHash, online.extra_data.assignmentHash]).toEqual(Array(2).fill(direct.assignmentHash));
  expect(play.stderr).toContain("play needs the solution itself, and the package hw.js does not hold it");
  const { replay } = packed.checks.find(({ status }) => status === "fail");
  expect((await run(replay.replace("playgrade ", ""))).stdout).toContain(">>|");

  const bytes = readFileSync(path.join(cwd, "hw.js"));
  expect(readdirSync(path.join(root, "source/assignment"))).toEqual(["assignment.playgrade"]);
  expect(readFileSync(path.join(root, "source/assignment/assignment.playgrade"))).toEqual(bytes);
  for (const secret of [...SECRETS, cwd]) expect(gunzipSync(bytes).toString()).not.toContain(secret);
  const search = await execa("grep", ["-rlF", "-e", SECRETS[0], "-e", cwd, "source"], { cwd: root, reject: false });
  expect(search.stdout).toBe("");
});

testWith("unzip", "javac")("a game module's scenarios go to Gradescope, and its code to no student", async () => {
  const { cwd, run } = course({
    "hw.yaml": "game: pig.mjs\nscenarios: [{ path: one.yaml, points: 5 }]\n",
    "pig.mjs": readFileSync(path.join(repository, "examples/pig/pig.js")),
    "one.yaml": "strategy: hold-at-20\n",
  });
  await run("verify one.yaml --game hw.yaml --update");
  const [student] = await Promise.all([run("package student hw.yaml"), run("package gradescope hw.yaml")]);
  expect([student.exitCode, student.stderr]).toEqual([2, expect.stringContaining("a package holds no code")]);
  expect(existsSync(path.join(cwd, "hw.playgrade"))).toBe(false);
  const root = autograderRoot();
  cpSync(path.join(repository, "examples/pig/submissions/correct"), path.join(root, "submission"), { recursive: true });
  await unpack(path.join(cwd, "autograder.zip"), root);
  expect((await runAutograder(root)).tests.at(-1)).toMatchObject({
    score: 5,
    output: expect.stringContaining("1 of 1"),
  });
});

async function huntPackage() {
  const folder = scratch({ "hw.yaml": "game: vampire-hunt\npoints: { wording: 3 }\nmessages: { welcome: Hi }\n" });
  const assignment = await loadAssignment({ source: path.join(folder, "hw.yaml"), rules: { caveSize: "8" } });
  const load = (bytes, rules) => {
    writeFileSync(path.join(folder, "packed"), bytes);
    return loadAssignment({ source: path.join(folder, "packed"), rules });
  };
  return { assignment, bytes: await studentPackage(assignment), load };
}

test("a game's package keeps its rules, points and text", async () => {
  const { assignment, bytes, load } = await huntPackage();
  const { rules, messages, pinned, hash, title } = assignment;
  const packed = await load(bytes);
  expect(packed).toMatchObject({ rules, messages, pinned, hash, title });
  expect(await rubricOf(packed)).toEqual(await rubricOf(assignment));
  await expect(load(bytes, { caveSize: "9" })).rejects.toThrow("Leave out --rule");
});

test("a damaged package is refused in plain words", async () => {
  const { bytes, load } = await huntPackage();
  const changed = (changes) => gzipSync(JSON.stringify({ ...JSON.parse(gunzipSync(bytes).toString()), ...changes }));
  for (const [damaged, message] of [
    [bytes.subarray(0, 100), /packed is damaged.*cannot be unpacked\. Get a new copy/],
    [gzipSync("null"), /holds something else/],
    [gzipSync(Buffer.alloc(65 * 1024 * 1024), { level: 1 }), /past the limit/],
    [changed({ formatVersion: 2 }), /format version 2.*Upgrade/],
    [changed({ settings: { game: "code.js" } }), /its settings is not valid/],
    [changed({ settings: {} }), /its content is not valid/],
    [changed({ starterFiles: [{ name: "../out", base64: "" }] }), /its starterFiles\.0\.name is not valid/],
  ]) {
    await expect(load(damaged)).rejects.toThrow(message);
  }
});

test("a package never replaces an input", async () => {
  const { cwd, run } = course();
  for (const { stderr } of await Promise.all(
    ["hw.yaml", "private/call.c"].map((out) => run(`package student hw.yaml --out ${out}`)),
  )) {
    expect(stderr).toContain("would change the input");
  }
  expect(readFileSync(path.join(cwd, "private/call.c"), "utf8")).toBe(CALL);
});
