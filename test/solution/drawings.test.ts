import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");
const SIZES = 'inputs: { height: ["{1..9}"] }';

const drawing = (row: string) => `n = int(input("Height: "))\nfor row in range(1, n + 1):\n    print(${row})\n`;
const told = async (assignment, program: string) => failures(await grade(assignment, program)).values;

test("a triangle may have spaces between its stars, another sign, labels and a frame", async () => {
  const assignment = await assignmentOf(drawing('"*" * row'), SIZES);
  for (const row of ['"* " * row', '"+" * row', 'f"Row {row}:", "*" * row'])
    expect(await troubleOf(assignment, drawing(row)), row).toEqual({});
  const framed = edited(drawing('"*" * row'), ["for row", 'print("*" * 8)\nfor row']);
  expect(await troubleOf(assignment, `${framed}print("*" * 30)\nprint("Bye :)")\n`)).toEqual({});
  expect(await told(assignment, edited(drawing('"*" * row'), ["n + 1", "n + 2"]))).toMatch(
    /drawing has \d+ rows, but the solution's has \d\./,
  );
});

test("a staircase must lean the solution's way, and a margin is left to a person", async () => {
  const assignment = await assignmentOf(drawing('" " * (n - row) + "#" * row'), SIZES);
  expect(await troubleOf(assignment, drawing('"  " * (n - row) + "# " * row'))).toEqual({});
  expect(await told(assignment, drawing('"#" * row'))).toMatch(
    /row 1 of your program's drawing has 0 spaces before it, but the solution's has [1-8]\./,
  );
  expect(await troubleOf(assignment, drawing('" " * (n - row) + "# " * row'))).toEqual({ values: "fail" });
  expect(await troubleOf(assignment, drawing('" " * (n + 1 - row) + "#" * row'))).toEqual({ values: "review" });
});

test("a hollow box is graded by its gaps, in a sign that is no star", async () => {
  const box = (sign: string, gap: string) =>
    drawing(`"${sign}" * n if row in (1, n) else "${sign}" + "${gap}" * (n - 2) + "${sign}"`);
  const assignment = await assignmentOf(box("+", " "), SIZES);
  expect(await troubleOf(assignment, box("+ ", "  "))).toEqual({});
  expect(await told(assignment, box("+ ", " "))).toContain("the gaps in row 2");
  expect(await told(assignment, box("+", "+"))).toMatch(/row 2 of your program's drawing is "\++"/);
});

test("a typed sign must be the one that is drawn", async () => {
  const program = edited(drawing("sign * row"), ["for row", 'sign = input("Sign: ")\nfor row']);
  const assignment = await assignmentOf(program, 'inputs: { height: ["{1..9}"], sign: ["*", "@", "x"] }');
  expect(await troubleOf(assignment, edited(program, ["sign * row", '(sign + " ") * row']))).toEqual({});
  expect(await told(assignment, edited(program, ["sign * row", '"*" * row']))).toMatch(/is "\*", but .* is "[@x]"/);
});

test("a pattern of numbers that only counts is still graded, with any spaces between them", async () => {
  const assignment = await assignmentOf(drawing("*range(1, row + 1)"), SIZES);
  for (const gap of ["", "\\t"])
    expect(await troubleOf(assignment, drawing(`*range(1, row + 1), sep="${gap}"`))).toEqual({});
  expect(await told(assignment, drawing("*[row] * row"))).toContain(
    'row 2 of your program\'s drawing is "2 2", but the solution\'s is "1 2"',
  );
  expect(await troubleOf(assignment, drawing('" " * (n - row), *range(1, row + 1)'))).toEqual({ values: "review" });
});

test("a pattern of letters is graded too", async () => {
  const assignment = await assignmentOf(drawing('"ABCDEFGHIJ"[:row]'), SIZES);
  expect(await troubleOf(assignment, drawing('*"ABCDEFGHIJ"[:row]'))).toEqual({});
  expect(await told(assignment, drawing('"ABCDEFGHIJ"[1 : row + 1]'))).toContain('is "B", but the solution\'s is "A"');
});

test("a calendar's first week must stand in its columns, however wide they are", async () => {
  const calendar = (width: number, blank: number) => `first, days = int(input("First: ")), int(input("Days: "))
print(" " * ${blank} * first, end="")
for day in range(1, days + 1):
    print(f"{day:${width}}", end="\\n" if (first + day) % 7 == 0 or day == days else "")
`;
  const assignment = await assignmentOf(calendar(4, 4), 'inputs: { first: ["{0..6}"], days: ["{28..31}"] }');
  expect(await troubleOf(assignment, calendar(3, 3))).toEqual({});
  expect(await troubleOf(assignment, calendar(4, 1))).toEqual({ values: "review" });
});

test("the frames and rules of a solution are no part of its drawing, and nor are a program's", async () => {
  const plain = edited(drawing('"*" * row'), ["for row", 'if n == 0:\n    print("Too small.")\nfor row']);
  const ruled = edited(plain, ["for row", 'else:\n    print("Yours\\n-------------")\nfor row']);
  const solution = `print("+-------+\\n| Shape |\\n+-------+")\n${ruled}`;
  const assignment = await assignmentOf(solution, 'inputs: { height: ["{4..10}", "0"] }');
  expect(await troubleOf(assignment, edited(plain, ['"*" * row', '("*" * row).ljust(n)']))).not.toHaveProperty(
    "values",
  );
  const boxed = `${ruled}print("\\n" + "*" * 30 + "\\n*" + " " * 28 + "*\\n" + "*" * 30)\n`;
  expect(await troubleOf(assignment, boxed)).toEqual({});
  expect(await told(assignment, edited(ruled, ["n + 1", "n"]))).toMatch(/has \d rows, but the solution/);
});

test("a result on a line of its own is no row of a pattern", async () => {
  const solution = `${drawing("*range(1, row + 1)")}print("Sum:", n * (n + 1) // 2)\n`;
  const assignment = await assignmentOf(solution, SIZES);
  const program = edited(solution, ['"Sum:", n * (n + 1) // 2', '"That makes", n * (n + 1) // 2, "=====", sep="\\n"']);
  expect(await troubleOf(assignment, program)).toEqual({});
});

test("signs that come from a typed word are no drawing", async () => {
  const solution =
    'for letter in input("Word: "):\n    print(dict(s="...", o="---", t="-", e=".")[letter])\nprint("Sent.")\n';
  const assignment = await assignmentOf(solution, "inputs: { word: [sos, to, test, stoets] }");
  expect(failures(await grade(assignment, edited(solution, ["[letter])", '[letter], end=" ")'])))).toEqual({});
});

test("a fixed picture may have a margin and a rule, but must keep its shape", async () => {
  const tree = edited(drawing('" " * (n - row) + "*" * (2 * row - 1)'), ['int(input("Height: "))', "4"]);
  const assignment = await assignmentOf(tree, "inputs: {}");
  expect(await troubleOf(assignment, `print("=" * 20)\n${edited(tree, ["(n - row)", "(9 - row)"])}`)).toEqual({});
  expect(await troubleOf(assignment, edited(tree, ["(n - row)", "n"]))).toEqual({ values: "fail" });
});
