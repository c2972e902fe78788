import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");

test("a wrong row of a table is shown beside its own row, and cents that are cut off are a fault", async () => {
  const solution = `owed = int(input("Loan: ")) * 100
for month in range(1, 25):
    interest = round(owed * 0.00071)
    owed += interest - 400
    print(f"{month:4} {interest / 100:8.2f} {owed / 100:8.2f}")
`;
  const assignment = await assignmentOf(solution, 'inputs: { loan: ["{100..900}"] }');
  const [told, ...others] = Object.values(failures(await grade(assignment, edited(solution, ["round(", "int("]))));
  expect(others).toEqual([]);
  expect(told).toMatch(/ in "(\d+) [^"]*", but the solution shows \S+ in "\1 /);
});

test("a list that lacks its last number is not called missing", async () => {
  const solution = `n = int(input("Start: "))
steps = [n]
while n > 1:
    n = 3 * n + 1 if n % 2 else n // 2
    steps.append(n)
print("Sequence:", *steps)
print("Steps:", len(steps) - 1)
`;
  const assignment = await assignmentOf(solution, 'inputs: { start: ["{3..26}"] }');
  const wrapped = "for at in range(0, len(steps) - 1, 8):\n    print(*steps[:-1][at : at + 8])";
  const { sequence } = failures(await grade(assignment, edited(solution, ['print("Sequence:", *steps)', wrapped])));
  expect(sequence).toContain("does not show that 1 there");
});

test("two values under one label may come in either order, but both must be right", async () => {
  const solution = `middle, gap = int(input("Middle: ")), int(input("Gap: "))
print("The ends are", middle + gap, "and", middle - gap)
`;
  const assignment = await assignmentOf(solution, 'inputs: { middle: ["{1..50}"], gap: ["{1..9}"] }');
  expect(
    await troubleOf(assignment, edited(solution, ['+ gap, "and", middle - gap', '- gap, "and", middle + gap'])),
  ).toEqual({});
  expect(await troubleOf(assignment, edited(solution, ["middle - gap", "middle + gap"]))).toEqual({
    "ends-are": "fail",
  });
});

test("a long list that stops one short goes to a person, though another line has its last value", async () => {
  const solution = 'days = int(input("Days: "))\nprint(*range(1, days + 1))\nprint("That makes", days * 1, "days")\n';
  const assignment = await assignmentOf(
    edited(solution, ["int(input(", "3 + int(input("]),
    'inputs: { days: ["{10..28}"] }',
  );
  const program = edited(solution, ["int(input(", "3 + int(input("], ["days + 1", "days"]);
  expect(Object.values(await troubleOf(assignment, program))).toEqual(["review"]);
});

test("a list of answers that is not repeated after a refusal may be a part of the question", async () => {
  const solution = `size = int(input("Size: "))
print("1 = double, 2 = square")
while (kind := input("Which? ")) not in ("1", "2"):
    print("Invalid choice.")
print("Result:", size * (2 if kind == "1" else size))
`;
  const assignment = await assignmentOf(solution, 'inputs: { size: ["{3..30}"], which: ["{1..3}"] }');
  const program = edited(
    solution,
    ['print("1 = double, 2 = square")\n', ""],
    ["Which? ", "Twice (1) or times itself (2)? "],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
});

const FACTS = `numbers = [int(input("Number: ")) for _ in range(int(input("How many? ")))]
print("Sorted:", *sorted(numbers))
print("Even numbers:", *[one for one in numbers if one % 2 == 0] or ["none"])
`;

test("negative numbers in a row are no subtraction, and an empty list will do for none", async () => {
  const assignment = await assignmentOf(FACTS, 'inputs: { how many: ["{1..5}"], number: ["{-50..50}"] }');
  const program = edited(
    FACTS,
    ["*sorted", "sorted"],
    [' or ["none"]', ""],
    ["*[", "["],
    ['print("Sorted:"', 'print("You typed", numbers)\nprint("In order:"'],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
});

test("two rows may be shown as two columns, with a remark beside some of them", async () => {
  const rows = 'print("Drawn:", *drawn)\nprint("Yours:", *yours)\n';
  const solution = `import random
drawn = [random.randint(0, 9) for _ in range(4)]
yours = [int(input("Digit: ")) for _ in range(4)]
${rows}`;
  const columns = 'for a, b in zip(drawn, yours):\n    print(a, b, "<-- match" if a == b else "")\n';
  const assignment = await assignmentOf(solution, 'inputs: { digit: ["{0..9}"] }');
  expect(await troubleOf(assignment, edited(solution, [rows, columns]))).toEqual({});
});

test("a sum that runs on from row to row is a fault, in any words", async () => {
  const solution = `size = int(input("Size: "))
for column in range(1, 4):
    total = 0
    for row in range(size):
        total += 7 * row + column
    print(f"Sum of column {column}: {total}")
`;
  const assignment = await assignmentOf(solution, 'inputs: { size: ["{2..30}"] }');
  const reworded = edited(solution, ["Sum of column {column}:", "Column {column} adds up to"]);
  const runsOn = edited(reworded, ["    total = 0\n", ""], ["for column", "total = 0\nfor column"]);
  expect(await troubleOf(assignment, reworded)).toEqual({});
  expect(Object.values(await troubleOf(assignment, runsOn))).toEqual(["fail"]);
});

test("a table's columns may come in another order, where a last decimal is rounded the other way too", async () => {
  const solution = `legs = [int(input("Miles: ")) for _ in range(3)]
for number, miles in enumerate(legs, 1):
    print(number, miles, miles * 3, miles * 7, f"{miles * 0.0625:.3f}" if miles % 16 == 1 else f"{miles // 2 / 8:.3f}")
`;
  const assignment = await assignmentOf(solution, 'inputs: { miles: ["{10..400}"] }');
  const program = edited(
    solution,
    ["miles, miles * 3, miles * 7", "miles * 7, miles, miles * 3"],
    ["0.0625", "0.0625 + 1e-6"],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
});

test("words that come again and again in a count must each stand in their place", async () => {
  const solution = `print("FizzBuzz")
for n in range(1, int(input("Limit: ")) + 1):
    print("FizzBuzz" if n % 15 == 0 else "Fizz" if n % 3 == 0 else "Buzz" if n % 5 == 0 else n)
`;
  const assignment = await assignmentOf(solution, 'inputs: { limit: ["{1..40}"] }');
  expect(await troubleOf(assignment, edited(solution, ['"FizzBuzz" if', '"Fizz Buzz" if']))).toEqual({});
  const headed = edited(solution, ['int(input("Limit: "))', '(int(input("Limit: ")), print("Lab 3\\nFizzBuzz:"))[0]']);
  expect(await troubleOf(assignment, headed)).toEqual({});

  const { checks } = await grade(assignment, edited(solution, ['"FizzBuzz" if n % 15 == 0 else ', ""]));
  const { message, evidence } = checks.find(({ id }) => id === "fizz");
  expect(message).toContain('your program says "Fizz", but the solution says "FizzBuzz"');
  expect(evidence.lines[evidence.marked - 1]).toBe("14");
});

test("a wrong word in a row is not set against the row's number", async () => {
  const solution = `def move(disk, start, goal, spare):
    if disk > 0:
        move(disk - 1, start, spare, goal)
        print(f"Move disk {disk} from {start} to {goal}")
        move(disk - 1, spare, goal, start)
disks, goal = int(input("Disks: ")), input("Peg: ")
move(disks, "A", goal, "B" if goal == "C" else "C")
`;
  const assignment = await assignmentOf(solution, 'inputs: { peg: [B, C], disks: ["{1..6}"] }');
  const program = edited(solution, ["Move disk", "Lift"], ['goal, "B" if goal == "C" else "C"', '"C", "B"']);
  expect(Object.values(failures(await grade(assignment, program))).join()).toMatch(/shows [ABC] in "Lift/);
});

test("a table may be printed back before the result, and a pass too many is told as one", async () => {
  const solution = `row = [int(input("Number: ")) for _ in range(int(input("How many: ")))]
for turn in range(1, len(row)):
    row[: turn + 1] = sorted(row[: turn + 1])
    print(f"Pass {turn}:", *row)
print("Doubled:")
for number in row:
    print(number, 2 * number)
`;
  const inputs = 'inputs: { how many: ["{3..6}"], number: ["{1..99}"] }';
  const assignment = await assignmentOf(solution, inputs);
  const echoed = edited(solution, ['print("Doubled:")', 'print("Ends:")\nprint(row[0], row[-1])\nprint("Doubled:")']);
  expect(await troubleOf(assignment, echoed)).toEqual({});

  const [passes] = solution.split('print("Doubled:")');
  const sorting = await assignmentOf(passes, inputs);
  const { pass } = failures(await grade(sorting, edited(passes, ["1, len(row))", "1, len(row) + 1)"])));
  expect(pass).toMatch(/says "Pass \d: [\d ]+", and the solution says nothing of the kind/);
});

test("what is picked from one typed line is a result, and no mere echo", async () => {
  const solution = `numbers = [int(word) for word in input("Numbers: ").split()]
print("Largest:", max(numbers))
print("Backwards:", *numbers[::-1])
`;
  const lines = ["{1..9} {10..30} {1..30}", "{1..50} {1..50} {1..50} {1..50}", "{20..40} {1..9} {1..9} {1..40} {1..9}"];
  const assignment = await assignmentOf(solution, `inputs: { numbers: ${JSON.stringify(lines)} }`);
  const program = edited(solution, ["Largest:", "The most is"], ["Backwards:", "Turned round:"]);
  expect(await troubleOf(assignment, program)).toEqual({});
  expect(await troubleOf(assignment, edited(program, ["max(numbers)", "max(numbers[1:])"]))).toEqual({
    largest: "fail",
  });
  expect(await troubleOf(assignment, edited(program, ["[::-1]", "[:0:-1]"]))).toEqual({ backwards: "fail" });
  expect(await troubleOf(assignment, edited(program, ["[::-1]", ""]))).toEqual({ backwards: "review" });
});

test("rows may be joined into a sentence that has an 'and' before the last", async () => {
  const solution = `left, parts = int(input("Cents: ")), []
for name, worth in [("dollars", 100), ("quarters", 25), ("dimes", 10), ("nickels", 5), ("pennies", 1)]:
    if left >= worth:
        parts.append(f"{left // worth} {name}")
    left %= worth
print(*parts, sep="\\n")
`;
  const assignment = await assignmentOf(solution, 'inputs: { cents: ["{1..999}"] }');
  const sentence = 'print("That is", " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]])))';
  expect(await troubleOf(assignment, edited(solution, ['print(*parts, sep="\\n")', sentence]))).toEqual({});
});

test("words that the solution makes up need not be in its order, unless a person says so", async () => {
  const solution = `from itertools import permutations
for letters in sorted(permutations(input("Word: "))):
    print("".join(letters))
`;
  const assignment = await assignmentOf(solution, "inputs: { word: [cat, dog, hen, owl, fox, pig, bud] }");
  expect(Object.values(await troubleOf(assignment, edited(solution, ["sorted(", "("])))).toEqual(["review"]);
});
