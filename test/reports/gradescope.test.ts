import { expect, test } from "vitest";
import { gradescopeResults } from "../../src/reports/gradescope.js";

test("a review gives its score and says that it is provisional, and output is inert text", () => {
  const check = { title: "A check", maxScore: 5, message: "It printed <b>\x1b[2J" };
  const checks = [
    { ...check, id: "doubted", status: "review", score: 5 },
    { ...check, id: "unplayable", status: "review", score: 0 },
    { ...check, id: "excused", status: "fail", score: 5, replay: "playgrade replay /autograder" },
    { ...check, id: "blocked", status: "skipped", score: 0 },
  ];
  const submission = { status: "needs-review", score: 10, maxScore: 20, checks, notes: ["A note."] };
  const { output, tests } = gradescopeResults({ title: "Week 3" }, submission);
  expect(output).toBe("Week 3: 10 / 20\nThis score is provisional: a person decides some checks.\nA note.");
  expect(tests.map(({ name, score, status }) => [name, score, status])).toEqual([
    ["doubted: A check (provisional)", 5, "passed"],
    ["unplayable: A check (provisional)", 0, "failed"],
    ["excused: A check", 5, "failed"],
    ["blocked: A check", 0, "failed"],
  ]);
  expect(tests[0].output).toMatch(/^These points are provisional/);
  expect(tests[2]).toMatchObject({ output: "It printed <b>\\x1b[2J", output_format: "text" });
});
