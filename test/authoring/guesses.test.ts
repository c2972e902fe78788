import { expect, test } from "vitest";
import { spanOfSums } from "../../src/authoring/draft/cues.js";
import { draftAssignment } from "../../src/authoring/draft/draft.js";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";

/** The distinct lines that are drafted for each question. */
async function linesFor(files: Record<string, string>): Promise<string[][]> {
  const { inputs } = await draftAssignment(scratch(files));
  return inputs.map(({ lines }) => [...new Set(lines)]);
}

test.each([[["Call 1-6:"]], [["Take 1-3:", "Take 1-2:"]], [["Guess 1/7:", "Guess 2/7:"]], [["Your move on the 3x3:"]]])(
  "%j asks no sum",
  (prompts) => {
    expect(spanOfSums(prompts)).toBeUndefined();
  },
);

test.each([
  [["What is 3-7?"], { low: -7, high: 14 }],
  [["9-4:", "2-1:"], { low: 0, high: 18 }],
  [["Question 1/5: 3 x 4 ="], { low: 0, high: 16 }],
])("%j asks a sum", (prompts, span) => {
  expect(spanOfSums(prompts)).toEqual(span);
});

testWith("python3")("a range without brackets is read as a range", async () => {
  expect(await linesFor({ "call.py": 'print("You called", int(input("Call 1-6: ")))' })).toEqual([["{1..6}"]]);
});

testWith("python3")("an answer that only the prompt names is listed", async () => {
  const program = 'print("Pairs win." if input("Even or odd? ") == "even" else "Singles win.")';
  expect(await linesFor({ "call.py": program })).toEqual([["even", "odd"]]);
});

testWith("python3")("words that may be cut to their first letter are no hunt for letters", async () => {
  const program = `for _ in range(3):
    move = input("Your move: ")
    print("You went " + move[0] if move in [form for way in ["left", "right"] for form in (way, way[0])] else "Invalid move.")
`;
  expect(await linesFor({ "walk.py": program })).toEqual([["left", "right", "l", "r", "zebra", "lzebra"]]);
});

testWith("python3")("a question that takes a list of numbers gets lists without repeats", async () => {
  const program = 'print("Sum:", sum(int(word) for word in input("Places (1-4): ").split()))';
  expect(await linesFor({ "sum.py": program })).toEqual([
    ["{1..4}", "{1..2} {3..4}", "{3..4} {1..2}", "1 2 {3..4}", "{3..4} 2 1"],
  ]);
});

testWith("g++")("a letter that is read between numbers is no number", async () => {
  const program = `#include <stdio.h>
int main(void) {
  int door = 0, score = 10;
  char answer;
  for (int round = 1; round <= 3; round++) {
    printf("Door (1-3): ");
    if (scanf("%d", &door) != 1) return 1;
    if (door < 1 || door > 3) { puts("No such door."); continue; }
    printf("Switch (y/n)? ");
    scanf(" %c", &answer);
    if (answer == 'y') score += door * 2;
    printf("Score: %d\\n", score);
  }
}
`;
  const [doors, answers] = await linesFor({ "doors.c": program });
  expect([doors?.[0], answers]).toEqual(["{1..3}", ["y", "n"]]);
});

testWith("python3")("what a solution takes only by the way is offered, and not listed", async () => {
  const program = `while True:
    print("1) Greet  2) Count  3) Leave")
    choice = int(input("Choice: "))
    if choice == 3:
        break
    if choice in (1, 2):
        if input(["Shall I greet you? (y/n) ", "Shall I count? (y/n) "][choice - 1]).lower() == "y":
            print("Done.")
            input("Your name: ")
        break
`;
  const { inputs } = await draftAssignment(scratch({ "menu.py": program }));
  expect(inputs.flatMap(({ lines }) => lines).filter((line) => /^[04YN]$/.test(line))).toEqual([]);
  expect(inputs.flatMap(({ offers }) => offers)).toEqual(expect.arrayContaining(["4", "Y"]));
});

testWith("python3")("a row that is checked only after its column gets its range", async () => {
  const program = `row = int(input("Row: "))
column = int(input("Column: "))
print("Booked." if 1 <= row <= 3 and 1 <= column <= 4 else "No such seat.")
`;
  const [rows, columns] = await linesFor({ "book.py": program });
  expect([rows, columns?.[0]]).toEqual([["{1..3}"], "{1..4}"]);
});

testWith("python3")("an hour that is checked only after its minute starts at 0", async () => {
  const program = `hour = int(input("Hour: "))
minute = int(input("Minute: "))
print("Set." if 0 <= hour <= 23 and 0 <= minute <= 59 else "Invalid time.")
`;
  expect((await linesFor({ "clock.py": program }))[0]).toEqual(["{0..23}"]);
});

testWith("g++")("a number that matters only beside the earlier ones is not taken for a word", async () => {
  const program = `#include <stdio.h>
int main(void) {
    int a = 0, b = 0, c = 0;
    printf("First side: "); scanf("%d", &a);
    printf("Second side: "); scanf("%d", &b);
    printf("Third side: "); scanf("%d", &c);
    puts(a >= b + c || b >= a + c || c >= a + b ? "Flat." : "A triangle.");
}`;
  expect((await linesFor({ "sides.c": program })).flat().join()).not.toMatch(/[a-z]/);
});
