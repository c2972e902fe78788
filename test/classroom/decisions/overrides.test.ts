import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { root } from "../../support/workspace.js";
import { classroom } from "../classes.js";

const CLASS = {
  "class/007/Game.java": "blood:review",
  "class/008/Game.java": "distance:review",
  "class/009.zip": "damaged",
};
const HEADER = "student,check,points,reason\n";

test("the version 1 overrides file gives the scores that it always has", async () => {
  const { grade, read } = classroom({
    ...CLASS,
    "o.csv": readFileSync(path.join(root, "test/fixtures/format-1/overrides.csv")),
  });
  const { scores, student } = await grade({ overrides: "o.csv" });
  expect(scores).toEqual({ "007": "95.5 graded", "008": "95 needs-review", "009": "70 graded" });
  expect(student["007"].checks.find(({ id }) => id === "blood")).toMatchObject({ status: "fail", score: 7.5 });
  expect(read("out/feedback/007.html")).toMatch(
    /took off 2 points: No indentation.*gave 7.5 points: Right, but for the last turn/s,
  );
});

test("open reviews come as blank rows, and what is filled in survives every rerun", async () => {
  const { grade, at, rows } = classroom(CLASS);
  await grade();
  expect(rows("out/overrides.csv").map(({ student, check, points }) => [student, check, points])).toEqual([
    ["007", "blood", ""],
    ["008", "distance", ""],
    ["009", "total", ""],
  ]);
  const text =
    "Lab 3\r\nStudent;Check;Points;Reason;Question;TA\r\n7;Blood;2,5;- très bien;q;A\r\n8;distance;;unsure;q;\r\n9;total;;;q;\r\n7;adjust;-1;;;\r\n";
  const saved = iconv.encode(text, "windows-1252");
  writeFileSync(at("out/overrides.csv"), saved);
  expect((await grade()).scores["007"]).toBe("91.5 graded");
  expect(readFileSync(at("out/overrides.csv"))).toEqual(saved);

  writeFileSync(at("class/008/Game.java"), "cheat:review");
  await grade();
  const { student } = await grade({ seed: 2 });
  expect(student["007"].checks.find(({ id }) => id === "blood").override).toEqual({
    points: 2.5,
    reason: "- très bien",
  });
  expect(readFileSync(at("out/overrides.csv"), "utf8")).toBe(
    "\ufeffLab 3\nStudent;Check;Points;Reason;Question;TA\n7;Blood;2,5;'- très bien;q;A\n8;distance;;unsure;q;\n9;total;;;q;\n7;adjust;-1;;;\n" +
      "008;cheat;;;The cheat line was odd. Give 0 to 5 points.;\n",
  );
});

test("a blank row goes when its review does, and a row filled in during the run counts", async () => {
  const { grade, at, rows, read } = classroom(CLASS);
  await grade();
  writeFileSync(at("class/008/Game.java"), "");
  const grader = () =>
    writeFileSync(at("out/overrides.csv"), read("out/overrides.csv").replace("blood,,", "blood,10,Fine"));
  expect((await grade({ grader })).scores["007"]).toBe("100 graded");
  expect(rows("out/overrides.csv").map(({ student, points }) => [student, points])).toEqual([
    ["007", "10"],
    ["009", ""],
  ]);
});

test("a row that finds no check to change is reported", async () => {
  const { warnings } = await classroom({ ...CLASS, "o.csv": `${HEADER}009,blood,1,` }).grade({ overrides: "o.csv" });
  expect(warnings).toEqual([expect.stringMatching(/line 2 is not used/)]);
});

test.each([
  [`${HEADER}s9,blood,1,`, /line 2: there is no student "s9"/],
  [`${HEADER}1.23E+11,blood,1,`, /spreadsheet has rounded/],
  [`${HEADER}007,blod,1,`, /Did you mean "blood"/],
  [`${HEADER}007,,1,`, /the check is blank/],
  [`${HEADER}007,blood,11,`, /from 0 to 10/],
  [`${HEADER}007,late,-5,`, /points to take away/],
  [`${HEADER}007,blood,full,`, /not a number/],
  [`${HEADER}007,blood,2,5`, /decimal point/],
  [`${HEADER}007,blood,2,5,why`, /more cells/],
  [`${HEADER}007,blood,1,\n7,blood,2,`, /line 3 gives "blood" 2 points, but .*line 2 gives it 1/],
  ["student,points\n007,1", /needs the columns/],
  ["formatVersion,student\n2,007", /format version 2/],
])("the overrides %j are refused", async (text, message) => {
  await expect(classroom({ ...CLASS, "o.csv": text }).grade({ overrides: "o.csv" })).rejects.toThrow(message);
});

test("a team's review stays open for the partner who has no whole score", async () => {
  const { grade, rows } = classroom({
    ...CLASS,
    "t.csv": "team,student\nA,007\nA,010",
    "o.csv": `${HEADER}007,total,50,`,
  });
  await grade({ teams: "t.csv", overrides: "o.csv" });
  expect(rows("out/overrides.csv").at(-1)).toMatchObject({ student: "010", check: "blood" });
});
