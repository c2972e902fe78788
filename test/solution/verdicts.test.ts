import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect } from "vitest";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { gradeSubmission } from "../../src/grading/grade-submission.js";
import type { Grade } from "../../src/grading/results.js";
import { checkOf, notPassed } from "../support/engine-program.js";
import { testWith } from "../support/tools.js";
import { playgrade, scratch } from "../support/workspace.js";
import { FAITHFUL, FILES, OWN_WORDS, SOLUTION } from "./guessing.js";
import { edited, failures } from "./support.js";

const test = testWith("g++", "python3");

const FROM_ZERO = edited(FAITHFUL, ["randint(1, 100)", "randrange(100)"]);
const MISCOUNTED = edited(FAITHFUL, ["{tries}", "{tries - 1}"]);
const SWAPPED = edited(OWN_WORDS, ["guess < secret", "guess > secret"], ["100 - int(", "1 + int("]);
const STUB = 'print("I am thinking of a number from 1 to 100.")\ninput("Your guess: ")\nprint("TODO")\n';
const OTHER_HOMEWORK = `celsius = float(input("Temperature in Celsius: "))
print(f"That makes {celsius * 1.8 + 32:.1f} degrees Fahrenheit.")
print("Wear a coat." if celsius < 12 else "Leave the coat at home.")
`;

// One folder outlives the tests, so that a grade's replay command can be run later.
const cwd = mkdtempSync(path.join(tmpdir(), "playgrade-test-"));
for (const [name, content] of Object.entries(FILES)) writeFileSync(path.join(cwd, name), content);
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

const grades = new Map<string, Grade>();

/** Each program is graded once, for all the tests that look at it. */
async function gradeOf(program: string): Promise<Grade> {
  const known = grades.get(program);
  if (known !== undefined) return known;
  const folder = mkdtempSync(path.join(cwd, "my work "));
  writeFileSync(path.join(folder, "main.py"), program);
  const assignment = await loadAssignment({ source: path.join(cwd, "hw.yaml") });
  const result = await gradeSubmission(assignment, { path: folder }, { seed: 3, sandboxed: false });
  grades.set(program, result);
  return result;
}

test("another language gets full marks, and an optional line costs nothing when left out", async () => {
  const result = await gradeOf(FAITHFUL);
  expect([notPassed(result), result.score, result.maxScore]).toEqual([{}, 100, 100]);
});

test("a right program in its own words loses only for its wording, and earns at least 80%", async () => {
  const result = await gradeOf(OWN_WORDS);
  expect(notPassed(result)).toEqual({ wording: "fail" });
  expect(result.score).toBeGreaterThanOrEqual(80);
});

test("words that a person rejects fail the line that they stood for, and no other", async () => {
  const { pairings = [] } = await gradeOf(OWN_WORDS);
  const rejected = pairings.filter(({ means }) => means === "Go higher.");
  expect(rejected).toEqual([{ said: expect.stringMatching(/^\d+ is too small$/), means: "Go higher." }]);
  const assignment = await loadAssignment({ source: path.join(cwd, "hw.yaml") });
  const source = { path: scratch({ "main.py": OWN_WORDS }) };
  const result = await gradeSubmission(assignment, source, { seed: 3, sandboxed: false, rejected });
  expect(notPassed(result)).toEqual({ wording: "fail", "go-higher": "fail" });
  expect(checkOf(result, "go-higher").message).toMatch(/says "\d+ is too small", but the solution.* says "Go higher."/);
  expect(result.pairings).toEqual(pairings.filter((pairing) => !rejected.includes(pairing)));
});

for (const [bug, program, failed] of [
  ["swapped hints in its own words", SWAPPED, ["wording", "go-higher", "go-lower"]],
  ["a die that starts at 0", FROM_ZERO, ["chance"]],
  ["a count that is one short", MISCOUNTED, ["got-tries"]],
] as const) {
  test(`a program with ${bug} fails for that alone, and earns 45% to 98%`, async () => {
    const result = await gradeOf(program);
    expect(Object.keys(failures(result)).sort()).toEqual(failed.toSorted());
    expect(result.score).toBeGreaterThanOrEqual(45);
    expect(result.score).toBeLessThanOrEqual(98);
  });
}

for (const [what, program, message] of [
  ["an empty program", "pass\n", /ends without reading any input/],
  ["a stub that prints the opening", STUB, /does not do this assignment/],
  ["a program for other homework", OTHER_HOMEWORK, /does not look like a solution to this assignment/],
] as const) {
  test(`${what} is told just that, and earns at most 40%`, async () => {
    const result = await gradeOf(program);
    expect(failures(result)).toEqual({ attempt: expect.stringMatching(message) });
    expect(result.status).toBe("graded");
    expect(result.score).toBeLessThanOrEqual(40);
  });
}

test("a wrong die is told the range that fits", async () => {
  expect(failures(await gradeOf(FROM_ZERO)).chance).toContain("from 0 to 99, not 1 to 100");
});

test("a fault is shown in the shortest game, beside the solution's, with the first difference marked", async () => {
  const { lines, marked, expected } = checkOf(await gradeOf(MISCOUNTED), "got-tries").evidence;
  const opening = ["I am thinking of a number from 1 to 100.", expect.stringMatching(/^Your guess: \d+$/)];
  expect([marked, expected.marked]).toEqual([2, 2]);
  expect(lines).toEqual([...opening, "You got it in 0 tries."]);
  expect(expected.lines.slice(0, 3)).toEqual([...lines.slice(0, 2), "You got it in 1 tries."]);
});

test("no feedback quotes the solution's source", async () => {
  const statements = SOLUTION.split("\n")
    .map((line) => line.trim())
    .filter(({ length }) => length > 12);
  for (const program of [OWN_WORDS, SWAPPED, FROM_ZERO, MISCOUNTED, STUB]) {
    const feedback = JSON.stringify(await gradeOf(program));
    expect(feedback).not.toMatch(/blue folder|hidden_value|typed_value|tries_used|answer_key|rand\(\) %/);
    for (const statement of statements) expect(feedback).not.toContain(JSON.stringify(statement).slice(1, -1));
  }
});

test("the replay command in the feedback shows the same game, with the same line marked", async () => {
  const { evidence, replay, message } = checkOf(await gradeOf(FROM_ZERO), "chance");
  const words = replay.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));
  expect(words.slice(0, 2)).toEqual(["playgrade", "replay"]);

  const { stdout, stderr } = await playgrade(words.slice(1), { cwd });
  const shown = [...stdout.matchAll(/^(..)\| (.*)$/gm)].slice(0, evidence.marked + 1);
  expect(
    shown.map(([, , text]) => text),
    stderr,
  ).toEqual(evidence.lines.slice(0, evidence.marked + 1).map((line) => line.trimEnd()));
  expect(shown.findIndex(([, margin]) => margin === ">>")).toBe(evidence.marked);
  expect(stdout).toContain(`chance: ${message}`);
});
