import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { playgrade, root, scratch } from "../support/workspace.js";

const languages = [
  {
    tool: "python3",
    file: "python/vampire.py",
    faults: { "blood-odds": ["my_rand(5, 10)", "my_rand(5, 9)"], distance: ["y1 - y2", "y1 + y2"] },
  },
  {
    tool: "g++",
    file: "cpp/vampire.cpp",
    faults: { "arrow-odds": ["myRand(0, 2)", "myRand(1, 2)"], ending: ["blood <= 0", "blood < 0"] },
  },
];

async function check(name, text) {
  const { stdout, exitCode } = await playgrade(["check", "vampire-hunt", scratch({ [name]: text }), "--json"]);
  return { exitCode, ...JSON.parse(stdout).submissions[0] };
}

for (const { tool, file, faults } of languages) {
  const test = testWith(tool);
  const [name, text] = [path.basename(file), readFileSync(path.join(root, "examples/languages", file), "utf8")];

  test(`${name} gets full marks, without the checks that need Java`, async () => {
    const { exitCode, status, score, maxScore, notes } = await check(name, text);
    expect({ exitCode, status, score, maxScore }).toEqual({ exitCode: 0, status: "graded", score: 75, maxScore: 75 });
    expect(notes.join()).toContain("my-rand, find-distance, method-headers");
  });

  test(`${name} with two faults fails those two checks`, async () => {
    const faulty = Object.values(faults).reduce((edited, [right, wrong]) => edited.replace(right, wrong), text);
    const { checks } = await check(name, faulty);
    const failed = checks.filter(({ status }) => status !== "pass").map(({ id, status }) => [id, status]);
    expect(Object.fromEntries(failed)).toEqual(Object.fromEntries(Object.keys(faults).map((id) => [id, "fail"])));
  });
}
