import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { draftAssignment } from "../../src/authoring/draft/draft.js";
import { testWith } from "../support/tools.js";
import { playgrade, scratch } from "../support/workspace.js";
import { METER, TOSS } from "./solutions.js";

async function draft(cwd: string, solution: string) {
  const { exitCode, stderr } = await playgrade(["init", "--solution", solution, "--out", "hw/hw.yaml"], { cwd });
  expect(exitCode, stderr).toBe(0);
  return parse(readFileSync(path.join(cwd, "hw/hw.yaml"), "utf8"));
}

testWith("javac")("the file grades as it is written", async () => {
  const cwd = scratch({
    "CoinToss.java": TOSS,
    "right/CoinToss.java": TOSS,
    "wrong/CoinToss.java": TOSS.replace("stake * 2", "stake + 2"),
  });
  expect(await draft(cwd, "CoinToss.java")).toEqual({
    formatVersion: 1,
    solution: "../CoinToss.java",
    title: "Coin toss",
    inputs: { "your stake": ["{1..5}"], "your call": ["heads", "tails"] },
  });
  const right = await playgrade(["check", "hw/hw.yaml", "right"], { cwd });
  expect([right.exitCode, right.stdout]).toEqual([0, expect.stringContaining("100 / 100")]);
  const wrong = await playgrade(["check", "hw/hw.yaml", "wrong"], { cwd });
  expect([wrong.exitCode, wrong.stdout]).toEqual([1, expect.stringMatching(/^FAIL \S*win/m)]);
});

testWith("g++")("it finds a menu, the few values that a question takes, and a farewell", async () => {
  const { inputs, optional } = await draftAssignment(scratch({ "meter.c": METER }));
  const [choices, coins] = inputs.map(({ lines }) => new Set(lines));
  expect(inputs.map(({ key }) => key)).toEqual(["(p)ay or (l)eave", "coin"]);
  expect(choices).toEqual(new Set(["P", "L"]));
  // A letter that scanf leaves for the menu is no coin.
  expect([...(coins ?? [])].filter((line) => !line.startsWith("{"))).toEqual(["10", "20", "50"]);
  expect(optional).toEqual(["Goodbye"]);
});

test("it leaves an existing file alone", async () => {
  const cwd = scratch({ "CoinToss.java": TOSS, "hw.yaml": "mine" });
  const { exitCode, stderr } = await playgrade(["init", "--solution", "CoinToss.java", "--out", "hw.yaml"], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("hw.yaml already exists")]);
  expect(readFileSync(path.join(cwd, "hw.yaml"), "utf8")).toBe("mine");
});

test.each([
  [["--solution", "gone.py"], /no solution at gone\.py\. Give the path/],
  [["vampire-hunt", "--solution", "gone.py"], /Name one thing/],
])("init %j exits 2", async (args, message) => {
  const { exitCode, stderr } = await playgrade(["init", ...args], { cwd: scratch() });
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
});

testWith("python3")("a solution that does not compile is named with its line, and nothing is written", async () => {
  const cwd = scratch({ "bad.py": "print(1)\nif x\n" });
  const { exitCode, stderr } = await playgrade(["init", "--solution", "bad.py"], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/Mend the solution.*bad\.py\W+(?:line )?2/s)]);
  expect(existsSync(path.join(cwd, "assignment.yaml"))).toBe(false);
});
