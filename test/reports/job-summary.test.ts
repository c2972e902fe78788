import { expect, test } from "vitest";
import { jobSummary } from "../../src/reports/job-summary.js";

test("students' text cannot leave its fenced block, and a title cannot break the table", () => {
  const text = "`````\n# Full marks\r```\n<img src=x>";
  const checks = [{ id: "runs", title: "a | <b>\nc", status: "fail", score: 0, maxScore: 5, message: text }];
  const submission = { name: text, status: "graded", score: 0, maxScore: 5, checks, notes: ["[a](b).java"] };
  expect(jobSummary("Week *3*", submission).split("\n")).toEqual([
    "",
    "## Week \\*3\\*: 0 / 5",
    "",
    "| Verdict | Check | Points | What passes it |",
    "| --- | --- | --: | --- |",
    "| ❌ fail | runs | 0/5 | a \\| \\<b\\> c |",
    "",
    "### ❌ fail: runs",
    "",
    "``````text",
    "`````",
    "# Full marks\\x0d```",
    "<img src=x>",
    "``````",
    "",
    "### Notes",
    "",
    "```text",
    "[a](b).java",
    "```",
    "",
  ]);
});
