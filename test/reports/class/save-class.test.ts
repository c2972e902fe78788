import { expect, test } from "vitest";
import { retargetReplays } from "../../../src/classroom/run/replay-commands.js";
import { openZip } from "../../../src/files/archive.js";
import { classSummary } from "../../../src/reports/class/class-summary.js";
import { feedbackPage } from "../../../src/reports/class/feedback-page.js";
import { classroom } from "../../classroom/classes.js";

test("a student's page has a command for their own folder, and nobody else's name or path", async () => {
  const { grade, read, at } = classroom({
    "class/s1/Game.java": "blood:fail",
    "class/other/Game.java": "",
    "class/s3.zip": "damaged",
  });
  const { student } = await grade();
  expect(read("out/feedback/s1.html")).toContain("playgrade replay a.yaml . --index 4");
  expect(student.s1.checks.find(({ replay }) => replay).replay).toContain(
    `${at("a.yaml")} ${at("out/submissions/s1")} `,
  );
  for (const page of ["s1", "s3"].map((id) => read(`out/feedback/${id}.html`))) {
    expect(page).not.toContain("other");
    expect(page).not.toContain(at("."));
  }
});

test("replay commands keep awkward paths whole", () => {
  const checks = [{ replay: String.raw`playgrade replay 'my lab/it'\''s.yaml' 'a b' --index 1` }];
  expect(retargetReplays(checks, "-$&")[0].replay).toBe(
    String.raw`playgrade replay 'my lab/it'\''s.yaml' './-$&' --index 1`,
  );
});

test.each([
  ["11-9 - Élève - Oct 1, 2027 900 AM/Game.java", "11-9 - Élève - Oct 1, 2027 900 AM/feedback.html"],
  ["11-9 - X - Oct 1, 2027 900 AM - Game.java", "11-9 - X - Oct 1, 2027 900 AM - feedback.html"],
  ["X_11_assignsubmission_file_/Game.java", "X_11_assignsubmission_file_/feedback.html"],
  ["X_11_assignsubmission_file_Game.java", "X_11_assignsubmission_file_feedback.html"],
  ["11/Game.java", "11.html"],
])("feedback on %s is zipped as %s", async (name, entry) => {
  const { grade, at, read } = classroom({ [`class/${name}`]: "" });
  await grade();
  const { entries, close } = await openZip(at("out/feedback.zip"), "feedback.zip", 9);
  expect(entries.map(({ path }) => path)).toEqual([entry]);
  expect(String(await entries[0].read())).toBe(read("out/feedback/11.html"));
  close();
});

test("formulas and escape codes in names stay text in the tables and the results", async () => {
  const { grade, rows, read } = classroom({
    "class/=1+1/Game.java": "blood:review",
    "class/\x1b[2J\x9b/Game.java": "cheat:review",
  });
  await grade();
  await grade();
  expect(read("out/grades.csv")).toMatch(/^id,name,status,score,max_score,compiles,/);
  for (const file of ["out/grades.csv", "out/overrides.csv"]) {
    expect(rows(file).map(({ name }) => name)).toEqual(["\\x1b[2J\\x9b", "'=1+1"]);
  }
  for (const file of ["out/results.json", "out/index.html"]) expect(read(file)).not.toMatch(/[^\P{Cc}\n]/u);
});

test("the summary lists whose scores moved, and overrides that outlived their files", () => {
  const student = (id, score, more) => ({ id, name: id, status: "graded", score, maxScore: 100, checks: [], ...more });
  const override = { points: 50, reason: "" };
  const before = [student("a", 90), student("b", 80), student("c", 50, { override, hash: "1" }), student("d", 1)];
  const submissions = [student("a", 90), student("b", 85), student("c", 50, { override, hash: "2" })];
  expect(classSummary({ title: "Lab", submissions }, before, "out").slice(0, 6)).toEqual([
    "Lab, 3 students: 3 graded, 0 to review, 0 missing. Median 85%.",
    "",
    "Changed since the last run:",
    "  b: 80 → 85",
    "  c: 50 → 50. Their files have changed, so check that the points you gave still hold.",
    "  d: 1 → not listed",
  ]);
});

test("a score that moved is shown with its total, where that has changed too", () => {
  const [was, now] = [
    [90, 100],
    [99, 99],
  ].map(([score, maxScore]) => ({ id: "a", name: "a", status: "graded", score, maxScore, checks: [] }));
  expect(classSummary({ title: "Lab", submissions: [now] }, [was], "out")).toContain("  a: 90/100 → 99/99");
});

test.each([
  ["solution", "hw3.playgrade"],
  ["vampire-hunt", "hw3.yaml"],
])("for a %s, a student's page replays from %s", (game, file) => {
  const replay = "playgrade replay course/hw3.yaml class/a --seed 1 --index 2";
  const check = { id: "flow", title: "Flow", status: "fail", score: 0, maxScore: 5, message: "It ends early.", replay };
  const submission = { id: "a", name: "a", status: "graded", score: 0, maxScore: 5, checks: [check], notes: [] };
  expect(feedbackPage({ game, title: "Lab" }, submission)).toContain(`playgrade replay ${file} . --seed 1 --index 2`);
});
