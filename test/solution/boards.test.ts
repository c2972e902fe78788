import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");

const FIELD = `import random
prize = (random.randint(1, 4), random.randint(1, 4))
field = [["#"] * 4 for _ in range(4)]
def show():
    print("  1 2 3 4")
    for number, row in enumerate(field, 1):
        print(number, *row)
for turn in range(4):
    show()
    row, column = map(int, input("Row and column: ").split())
    if (row, column) == prize:
        print("You found it.")
        break
    field[row - 1][column - 1] = abs(row - prize[0]) + abs(column - prize[1])
else:
    print("Out of tries.")
show()
`;

test("a board of digits is compared cell by cell, with or without its coordinates", async () => {
  const assignment = await assignmentOf(FIELD, 'inputs: { row and column: ["{1..4} {1..4}"] }');
  const bare = edited(FIELD, ['    print("  1 2 3 4")\n', ""]);
  for (const row of ["print(row)", 'print(*row, sep="")', 'print("|", *row, "|", sep="\\t")'])
    expect(await troubleOf(assignment, edited(bare, ["print(number, *row)", row])), row).toEqual({});
  const withMove = edited(FIELD, ["    if (row,", "    print(row - 1, column - 1)\n    if (row,"]);
  expect(await troubleOf(assignment, withMove)).toEqual({});
  const turned = edited(bare, ["number, *row", "*row"], ["field[row - 1][column - 1]", "field[column - 1][row - 1]"]);
  expect((await troubleOf(assignment, turned)).values).toBe("fail");
});

const SEATS = `seats = [["#"] * 5 for _ in range(3)]
for sale in range(4):
    row, seat = map(int, input("Row and seat: ").split())
    print("Sold." if seats[row - 1][seat - 1] == "#" else "That one is taken.")
    seats[row - 1][seat - 1] = "*"
    for number, line in enumerate(seats, 1):
        print("Row", number, "".join(line))
`;

test("a chart of two signs may have other labels and other signs, but not the same two swapped", async () => {
  const assignment = await assignmentOf(SEATS, 'inputs: { row and seat: ["{1..3} {1..5}"] }');
  const bare = edited(SEATS, ['"Row", number, "".join(line)', "*line"]);
  expect(await troubleOf(assignment, bare)).toEqual({});
  expect(await troubleOf(assignment, edited(bare, ['"#"', '"O"'], ['"*"', '"X"']))).toEqual({});
  const swapped = edited(bare, ['"#"', '"?"'], ['"*"', '"#"'], ['"?"', '"*"']);
  expect(await troubleOf(assignment, swapped)).toEqual({ row: "fail" });
  expect(await troubleOf(assignment, edited(bare, ["seat - 1]", "-seat]"]))).toEqual({ row: "fail" });
  expect(await troubleOf(assignment, edited(bare, ['"#"', '" "'], ["*line", '*line, sep="|"']))).toEqual({
    row: "review",
  });
});

test("a chart with no labels is no drawing of a typed size", async () => {
  const bare = edited(SEATS, ['"Row", number, "".join(line)', '"".join(line)'], ["range(3)", "range(6)"]);
  const assignment = await assignmentOf(bare, 'inputs: { row and seat: ["{1..6} {1..5}"] }');
  expect(await troubleOf(assignment, edited(bare, ['"".join(line)', '"Row", number, *line']))).toEqual({});
});

const MAZE = `maze = [list(row) for row in ["#####", "#P..#", "#...#", "#..E#", "#####"]]
row = column = 1
def show():
    for line in maze:
        print("".join(line))
while maze[3][3] == "E":
    show()
    down, right = {"w": (-1, 0), "s": (1, 0), "a": (0, -1), "d": (0, 1)}[input("Move: ")]
    if maze[row + down][column + right] == "#":
        print("A wall is in the way.")
        continue
    maze[row][column] = "."
    row, column = row + down, column + right
    maze[row][column] = "P"
print("You are out.")
`;

test("a maze may be drawn once more at the exit, and a trail is told where it starts", async () => {
  const assignment = await assignmentOf(MAZE, "inputs: { move: [w, a, s, d] }");
  expect(await troubleOf(assignment, edited(`${MAZE}show()\n`, ['"".join', '" ".join']))).toEqual({});
  const { board } = failures(await grade(assignment, edited(MAZE, ['[column] = "."', '[column] == "."'])));
  expect(board).toMatch(/^After "[sd]" is typed/);
});
