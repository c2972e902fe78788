import { expect, test } from "vitest";
import { settleAll } from "../../../src/classroom/decisions/settle.js";
import { readResults } from "../../../src/classroom/run/results-file.js";
import { classroom } from "../classes.js";

const POLICY = "game: vampire-hunt\ndue: 2027-10-01 11:00\ntimeZone: UTC\nlatePenalty: { percentPerDay: 15 }\n";
const EARLY = "class/11-9 - Student One - Oct 1, 2027 900 AM/Game.java";
const LATE = "class/12-9 - Student Two - Oct 2, 2027 900 AM/Game.java";
const lateRow = (student, points) => `student,check,points,reason\n${student},late,${points},Extension\n`;
const room = (files) => classroom({ "a.yaml": POLICY, "t.csv": "partner 1,partner 2\n11,12\n", ...files });

test.each([
  ["", 90, "11"],
  [0, 100, "12"],
  [4, 96, "12"],
  [12, 90, "11"],
])("with a late penalty of %j, a team gets %d for the work of %s", async (points, score, folder) => {
  const { grade } = room({ [EARLY]: "blood:fail", [LATE]: "", "o.csv": lateRow(12, points) });
  const { results } = await grade({ teams: "t.csv", overrides: "o.csv" });
  expect(results.submissions).toMatchObject([
    { id: "11", score, folder },
    { id: "12", score, folder },
  ]);
  expect(results.submissions[0].late === undefined).toBe(folder === "11");
});

test("a waiver that comes after grading, as in a merge, changes which work counts", async () => {
  const { grade, at } = room({ [EARLY]: "blood:fail", [LATE]: "" });
  await grade({ teams: "t.csv" });
  const rows = [{ student: "12", check: "late", points: 0, reason: "", place: "here" }];
  const settled = settleAll(readResults(at("out")).submissions, rows, () => {});
  expect(settled[0]).toMatchObject({ id: "11", score: 100, folder: "12", onTime: undefined });
  expect(settleAll(settled, rows, () => {})).toEqual(settled);
});

test.each([
  [EARLY, 100],
  ["class/one_11_5_Game.java", 100],
  ["class/one_LATE_11_5_Game.java", 95],
  ["class/One_11_assignsubmission_file/Game.java", 95],
])("a late row is charged on %s only if that may have been late", async (file, score) => {
  const { student, warnings } = await room({ [file]: "", "o.csv": lateRow(11, 5) }).grade({ overrides: "o.csv" });
  expect([student[11].score, /is not used.*on time/.test(warnings.join())]).toEqual([score, score === 100]);
});

test("a date that is not understood leaves the penalty to a person, and is not called late", async () => {
  const { grade, rows, read } = room({ "class/11-9 - Student One - 1 lis 2027 900/Game.java": "" });
  expect((await grade()).scores).toEqual({ 11: "100 needs-review" });
  expect(rows("out/overrides.csv")).toMatchObject([{ check: "late", question: expect.stringContaining("1 lis 2027") }]);
  expect(read("out/feedback/11.html")).toContain("Handed in on 1 lis 2027 900.");
});
