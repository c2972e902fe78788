import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { classroom } from "../classroom/classes.js";

const withManual = (lines: string): string => `game: vampire-hunt\nmanual:\n  ${lines}\n`;
const STYLE = withManual("style: { title: Code style, points: 10 }");
const CLASS = { "class/a/Game.java": "", "class/b/Game.java": "blood:fail", "roster.csv": "id\na\nb\nc\n" };

test("a manual line holds each student who handed in, until the overrides file marks it", async () => {
  const { grade, at, rows } = classroom({ ...CLASS, "a.yaml": STYLE });
  const first = await grade({ roster: "roster.csv" });
  expect(first.scores).toMatchObject({ a: "110 needs-review", c: "0 missing" });
  expect(first.student.c.maxScore).toBe(110);
  expect(first.results.rubric.at(-1)).toEqual({ id: "style", title: "Code style", points: 10, manual: true });
  expect(rows("out/overrides.csv").map(({ student, check }) => `${student} ${check}`)).toEqual(["a style", "b style"]);

  writeFileSync(at("out/overrides.csv"), "student,check,points,reason\na,style,7.5,Long methods\n");
  const second = await grade({ roster: "roster.csv" });
  expect([second.scores.a, second.student.b.status]).toEqual(["107.5 graded", "needs-review"]);
  expect(rows("out/grades.csv")[0]).toMatchObject({ style: "7.5", max_score: "110" });
});

test("adding a manual line runs no program again", async () => {
  const { grade, at } = classroom(CLASS);
  await grade();
  writeFileSync(at("a.yaml"), STYLE);
  const { regraded, scores } = await grade();
  expect([regraded, scores.a]).toEqual([[], "110 needs-review"]);
});

test.each([
  ["Blood: { points: 5 }", /a\.yaml.*3.*The name "Blood" is taken/],
  ["total: { points: 5 }", /The name "total" is taken/],
  ["my style: { points: 5 }", /"my style" cannot name a line/],
  ["style: 10", /Write each line like style: \{ title/],
  ["style: { title: Style }", /points/],
])("manual: %s is refused", async (line, message) => {
  await expect(classroom({ ...CLASS, "a.yaml": withManual(line) }).grade()).rejects.toThrow(message);
});
