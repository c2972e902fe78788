import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, troubleOf } from "./support.js";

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
