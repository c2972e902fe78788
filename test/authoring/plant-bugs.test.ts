import { expect, test } from "vitest";
import { plantBugs, spreadOut } from "../../src/authoring/source/plant-bugs.js";
import { METER } from "./solutions.js";

const planted = (path: string, text: string): string[] => plantBugs({ path, text }).map(({ after }) => after);

test("operators and constants are changed, and statements dropped", () => {
  expect(planted("a.py", "if a < 3 and b:\n    c += d")).toEqual([
    "if a <= 3 and b:",
    "if a < 4 and b:",
    "if a < 3 or b:",
    "c -= d",
    "pass",
  ]);
});

test.each([
  ["A.java", '{\nList<String> names = f("1 < 2" + x); // a + 1\n}'],
  ["a.c", "#include <stdio.h>\nchar *name;\nint main() {\nreturn 0;\n}"],
  ["a.py", '"""1 + 1"""\nif __name__ == "__main__":\n    x = -y'],
])("text, comments, types and declarations in %s are left alone", (path, text) => {
  expect(planted(path, text)).toEqual([]);
});

test("the first few bugs differ in line and kind, and each comes once", () => {
  const bugs = plantBugs({ path: "meter.c", text: METER });
  const order = [...spreadOut(bugs)];
  expect(order).toHaveLength(bugs.length);
  expect(new Set(order)).toEqual(new Set(bugs));
  const first = order.slice(0, 5);
  expect(new Set(first.map(({ line }) => line)).size).toBeGreaterThan(3);
  expect(new Set(first.map(({ kind }) => kind)).size).toBeGreaterThan(3);
});
