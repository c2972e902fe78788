import { expect, test } from "vitest";
import { openQuestions } from "../../src/classroom/decisions/questions.js";
import { heldForReview } from "../../src/grading/held-for-review.js";
import { causeOf } from "../../src/runners/java/causes.js";
import { nearMiss } from "../../src/runners/near-miss.js";
import { libraryBeyond, syntaxBeyond } from "../../src/runners/python/versions.js";

const body = Array.from({ length: 12 }, (_, at) => `int n${at} = ${at};`).join("\n");
const source = (text) => [{ path: "A.java", text }];
const program = `class A {\npublic static void main(String[] a) {\n${body}\n}\n}`;
const errors = (count, message) =>
  Array.from({ length: count }, (_, at) => ({ path: "A.java", line: at + 3, message }));

test.each([
  ["a semicolon short", program.replace(";", ""), errors(1, "';' expected"), true],
  ["a brace short, with many errors", program.replace("a) {", "a)"), errors(9, "class expected"), true],
  ["one name wrong on many lines", program, errors(9, "cannot find symbol\n  symbol: variable x"), true],
  ["without any semicolon", program.replaceAll(";", ""), errors(12, "';' expected"), false],
  ["a plan in words", `class A { void main() {\n${"ask the player\n".repeat(9)}}`, errors(9, "';' expected"), false],
  ["no program", "class A {", errors(1, "reached end of file"), false],
])("source that is %s", (_, text, found, isNear) => {
  expect(nearMiss(found, source(text)) !== undefined).toBe(isNear);
});

test.each([
  ["int x = list.getFirst();", 17, /Java 21/],
  ["case Orc orc -> 1;", 17, /Java 21/],
  ["int x = dice.nextInt(1, 7);", 11, /Java 17/],
  ["var x = 1;", 8, /Java 10/],
  ["int x = list.getFirst()", 21, /nearly compiles/],
  ['say("see list.getFirst()")', 17, /nearly compiles/],
])("%s on JDK %i has its true cause", (line, major, cause) => {
  const files = source(program.replace("int n0 = 0;", line));
  expect(causeOf(errors(1, "cannot find symbol"), files, { major, missing: [] })).toMatch(cause);
});

test("a newer Python is blamed only for what it added", () => {
  expect(syntaxBeyond(9, "match word:")?.[0]).toBe(10);
  expect(syntaxBeyond(11, "match word:")).toBeUndefined();
  expect(syntaxBeyond(11, 'print(f"at {x["a"]}")')?.[0]).toBe(12);
  expect(syntaxBeyond(11, 'print(f"at {x} and {y}", "z"')).toBeUndefined();
  expect(libraryBeyond(11, "from itertools import batched")?.[0]).toBe(12);
});

test("a doubt holds only a grade that lost points, and changes nothing but its status", () => {
  const checks = [{ id: "runs", status: "fail", score: 0, maxScore: 10 }];
  const grade = { status: "graded", score: 0, maxScore: 10, checks };
  const crash = (output) => [{ last: { state: "crashed", output } }];
  expect(heldForReview({ ...grade, score: 10 }, { doubts: ["Dialogs."] }, []).status).toBe("graded");
  expect(heldForReview(grade, { doubts: [] }, crash("ZeroDivisionError"))).toBe(grade);
  const held = heldForReview(grade, { doubts: [] }, crash("ModuleNotFoundError: No module named 'rich'"));
  expect(held).toMatchObject({
    ...grade,
    status: "needs-review",
    reviewReason: expect.stringContaining("module rich"),
  });
  expect(openQuestions(held)).toMatchObject([{ check: "total", doubt: held.reviewReason }]);
  expect(openQuestions({ ...held, override: { points: 5, reason: "" } })).toEqual([]);
});
