import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import pig from "../../examples/pig/pig.js";
import { checkConformance } from "../../src/index.js";
import { gradeEngine, notPassed } from "../support/engine-program.js";
import { testWith } from "../support/tools.js";
import { playgrade, root, scratch } from "../support/workspace.js";

const PIG = "examples/pig/pig.js";

test("it is one short, well-typed module that imports only playgrade", async () => {
  const source = readFileSync(path.join(root, PIG), "utf8");
  expect(source.split("\n").length).toBeLessThan(250);
  expect(new Set([...source.matchAll(/(?:from |import\()"(.*?)"/g)].map((match) => match[1]))).toEqual(
    new Set(["playgrade"]),
  );
  const flags =
    "--ignoreConfig --noEmit --strict --allowJs --checkJs --skipLibCheck --module nodenext --types node".split(" ");
  expect((await execa("tsc", [...flags, PIG], { cwd: root, preferLocal: true, reject: false })).stdout).toBe("");
});

test("it finds playgrade from a folder where nothing is installed", async () => {
  const folder = scratch({ "pig.mjs": readFileSync(path.join(root, PIG)) });
  expect((await playgrade(["run", "pig.mjs", "--strategy", "hold-at-8"], { cwd: folder })).stdout).toMatch(
    /wins? the game!\n$/,
  );
});

test("it conforms", () => {
  expect(() => checkConformance(pig)).not.toThrow();
});

test("it plays, simulates and verifies", async () => {
  const played = await playgrade(["play", PIG, "--seed", "3"], { input: "h\n".repeat(100) });
  expect(played.stdout).toMatch(/^Welcome to Pig!.*The computer wins the game!\n$/s);
  const out = scratch();
  expect((await playgrade(["simulate", PIG, "--games", "2000", "--out", out])).exitCode).toBe(0);
  expect(readFileSync(path.join(out, "summary.csv"), "utf8")).toMatch(/^pig,hold-at-20,.*,2000,1[01]\d\d,/m);
  expect((await playgrade(["verify", "examples/pig/scenarios"])).stdout).toMatch(/1 of 1 scenarios match/);
});

testWith("javac")("it verifies and grades a correct and a faulty Java program", async () => {
  const verify = (name) =>
    playgrade(["verify", "examples/pig/scenarios", "--submission", `examples/pig/submissions/${name}`]);
  expect([(await verify("correct")).exitCode, (await verify("keeps-points-on-one")).exitCode]).toEqual([0, 1]);
  const out = scratch();
  await playgrade(["grade", PIG, "examples/pig/submissions", "--out", out, "--sandbox", "off"]);
  const { submissions } = JSON.parse(readFileSync(path.join(out, "results.json"), "utf8"));
  expect(submissions.map((one) => [one.id, notPassed(one)])).toEqual([
    ["correct", {}],
    ["keeps-points-on-one", { scoring: "fail" }],
  ]);
});

test.each([
  ["a computer that holds late", { rules: { computerHoldsAt: 25 } }, { computer: "fail" }],
  ["a computer that holds early", { rules: { computerHoldsAt: 15 } }, { computer: "fail" }],
  ["a die with five sides", { rules: { sides: 5 } }, { "die-odds": "fail" }],
  [
    "similar words",
    { messages: { roll: "You just rolled a {die}!", bank: "Your score is now {score}" } },
    { wording: "fail" },
  ],
])("gradeByReplay on %s", async (_, program, expected) => {
  expect(notPassed(await gradeEngine(path.join(root, PIG), program))).toEqual(expected);
});

test("gradeByReplay leaves words that it cannot follow to a person", async () => {
  const grade = await gradeEngine(path.join(root, PIG), { messages: { roll: "Clatter: {die}" } });
  expect(notPassed(grade)).toEqual({ scoring: "review", computer: "review", ending: "review", "die-odds": "review" });
});
