import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { examinationText } from "../../src/authoring/examine/examination-text.js";
import { type Examination, examine } from "../../src/authoring/examine/examine.js";
import { testWith } from "../support/tools.js";
import { playgrade, scratch } from "../support/workspace.js";
import { FARE } from "./solutions.js";

function folderWith(solution: string, settings: string): string {
  return scratch({ "fare.py": solution, "hw.yaml": `solution: fare.py\n${settings}\n` });
}

function check(solution: string, settings: string, ...flags: string[]) {
  return playgrade(["check", "hw.yaml", ...flags], { cwd: folderWith(solution, settings) });
}

testWith("python3")("gaps in an assignment are shown, and only warn", async () => {
  const settings = `inputs: { age: ["{3..9}"], height: ["1"] }
optional: [Farewell]
rubric: { seat: { lines: [Your seat], points: 0 } }`;
  const { exitCode, stdout, stderr } = await check(FARE, settings, "--json", "--bugs", "6");
  expect(exitCode, stderr).toBe(0);
  const examination: Examination = JSON.parse(stdout);
  expect(examination.warnings.map(({ kind }) => kind)).toEqual(["unused-input", "unused-optional"]);
  expect(examination.solution?.unreached).toEqual([{ file: "fare.py", line: 6, text: "raise SystemExit" }]);
  const outcomes = Object.fromEntries(examination.solution?.bugs.map(({ after, outcome }) => [after, outcome]) ?? []);
  expect(outcomes).toMatchObject({
    'print("Your fare is", age + age, "cents.")': "caught",
    "seat = age - age": "passed",
    "if age >= 64:": "unchanged",
  });

  const caught = examination.solution?.bugs.filter(({ outcome }) => outcome === "caught");
  const text = examinationText(examination).join("\n");
  expect(text).toMatch(/^ {2}compiles +10 {2}The sources build/m);
  expect(text).toContain(`Caught ${caught?.length} of 6 planted bugs.`);
  expect(text).toMatch(/changed a game, and passed.*age - age\n.*it printed "Your seat is number 0" in place of/s);
  expect(text).toMatch(/changed no game.*fare\.py:5 {2}if age > 64:\n {4}became {2}if age >= 64:/s);
});

for (const [what, solution, message] of [
  ["crashes", 'print(6 // int(input("Age: ")))', /crashed with the input "0".*ZeroDivisionError/s],
  ["hangs", 'input("Age: ")\nwhile True: pass', /hung with the input "0"/],
  ["does not repeat", 'import os\ninput("Age: ")\nprint(open("/dev/urandom", "rb").read(9))', /does not repeat/],
  ["asks for more", 'input("Age: ")\ninput("Height: ")', /asks "Height:", and "inputs" lists nothing/],
] as const) {
  testWith("python3")(`a solution that ${what} is not fit`, async () => {
    const folder = folderWith(solution, 'inputs: { age: ["0"] }\nlimits: { replySeconds: 1 }');
    const assignment = await loadAssignment({ source: path.join(folder, "hw.yaml") });
    const text = examinationText(await examine(assignment, { seed: 1, sandboxed: false, onProgress() {} })).join("\n");
    expect(text).toContain("NOT FIT");
    expect(text).toMatch(message);
  });
}

testWith("python3")("an assignment that is not fit exits 1, and --json says why", async () => {
  const { exitCode, stdout } = await check(FARE, "", "--json");
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([1, { fit: false, problem: { kind: "no-inputs" } }]);
});

test("a game's assignment file gives its rubric", async () => {
  const cwd = scratch({ "hw.yaml": "game: vampire-hunt\npoints: { wording: 3 }\n" });
  const { exitCode, stdout } = await playgrade(["check", "hw.yaml"], { cwd });
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/^ {2}wording +3 /m)]);
});

test.each([
  [["--junit", "out.xml"], /--junit reports on a program/],
  [["fare.py", "--bugs", "1"], /--bugs is for testing an assignment/],
])("check with %j exits 2", async (flags, message) => {
  const { exitCode, stderr } = await check(FARE, "", ...flags);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
});
