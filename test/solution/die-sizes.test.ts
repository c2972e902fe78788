import { expect } from "vitest";
import { rubricOf } from "../../src/assignment/rubric.js";
import { warningsOnGames } from "../../src/authoring/examine/warnings.js";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");

const TALLY = `import random
count = int(input("How many rolls? "))
rolls = [random.randint(1, 6) for _ in range(count)]
print("Total:", sum(rolls))
print("Even rolls:", sum(roll % 2 == 0 for roll in rolls))
`;
const tally = (counts = '"{30..60}"') => assignmentOf(TALLY, `inputs: { how many: [${counts}] }`);

for (const [roll, faces] of [
  ["randrange(1, 6)", 5],
  ["randint(0, 6)", 7],
] as const) {
  test(`a die that is only tallied, and is rolled as ${roll}, is told its number of faces`, async () => {
    const found = failures(await grade(await tally(), edited(TALLY, ["randint(1, 6)", roll])));
    expect(found).toEqual({ chance: expect.stringContaining(`among ${faces} values, and the solution among 6`) });
  });
}

test("a die may have a face more, if that face is rolled again", async () => {
  const again = "def roll():\n    return random.randint(0, 6) or roll()\n";
  const program = edited(TALLY, ["random.randint(1, 6)", "roll()"], ["count =", `${again}count =`]);
  expect(failures(await grade(await tally(), program))).toEqual({});
});

test("answers that make the solution roll too often to be followed are left out, with a warning", async () => {
  const assignment = await tally('"{30..60}", "9000"');
  expect(await troubleOf(assignment, TALLY)).toEqual({});
  const solution = { inputs: [], optional: [] };
  expect(warningsOnGames(solution, await assignment.specification.explorations())).toEqual([
    { kind: "unused-input", message: expect.stringMatching(/4,000 or more .* "9000".* never typed/) },
  ]);
});

test("a solution that always rolls too often is told so, and not that it does not repeat", async () => {
  await expect(tally('"9000"').then(rubricOf)).rejects.toThrow(/draws 4,000 or more random numbers .* smaller numbers/);
});

test("a range that is taken for a count, as in rand() % 10 + 5, is told beside another die", async () => {
  const solution = `import random
for _ in range(3):
    if input("Attack? ") == "y":
        print("You deal", random.randint(5, 10))
    print("The ogre bites for", random.randint(3, 8))
`;
  const assignment = await assignmentOf(solution, "inputs: { attack: [y, n] }");
  expect(failures(await grade(assignment, edited(solution, ["randint(5, 10)", "randrange(10) + 5"])))).toEqual({
    chance: "Your random number runs from 5 to 14, not 5 to 10.",
  });
});

const PRAISE = '["Very good!", "Excellent!", "Nice work!", "Keep up the good work!"]';
const RETRY = '["No. Please try again.", "Wrong. Try once more.", "Not yet.", "No. Keep trying."]';
const ASK = "a, b = random.randint(1, 9), random.randint(1, 9)";
const DRILL = `import random
for _ in range(2):
    ${ASK}
    while int(input(f"What is {a} + {b}? ")) != a + b:
        print(random.choice(${RETRY}))
    print(random.choice(${PRAISE}))
`;
const drill = () => assignmentOf(DRILL, 'inputs: { what is: ["{2..18}"] }');

test("sayings that luck alone picks may borrow each other's words", async () => {
  const own = [
    [PRAISE, '["good", "great", "nice", "well done"]'],
    [RETRY, '["no", "try again", "keep trying", "Nope, but keep at it."]'],
  ] as const;
  expect(await troubleOf(await drill(), edited(DRILL, ...own))).toEqual({});
});

test("a drill that asks a new sum after a miss fails, though a saying is drawn there too", async () => {
  const program = edited(DRILL, [`${RETRY}))`, `${RETRY}))\n        ${ASK}`]);
  expect(Object.values(failures(await grade(await drill(), program)))).toEqual([
    expect.stringMatching(/your program shows \d in "What is/),
  ]);
});

test("a roll that only the program shows is not taken for another die that is one off", async () => {
  const solution = `import random
while input("Run? ") == "y":
    luck = random.randint(1, 3)
    print(f"Rocks take {random.randint(2, 4)} health." if luck == 1 else "Nothing falls.")
    print(f"You find {random.randint(10, 15)} coins.")
`;
  const assignment = await assignmentOf(solution, "inputs: { run: [y, y, y, n] }");
  const program = edited(
    solution,
    ['    print(f"Rocks', '    print("Luck roll", luck)\n    print(f"Stones'],
    ["You find", "Got"],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
});

testWith("python3", "javac")("a fraction that is doubled is no die with two faces", async () => {
  const solution =
    'import random\nfor _ in range(int(input("Darts: "))):\n    print(f"At {random.uniform(-1, 1):.3f}")\n';
  const assignment = await assignmentOf(solution, 'inputs: { darts: ["{1..5}"] }');
  const java = `public class Main {
  public static void main(String[] args) {
    System.out.print("Darts: ");
    for (int left = new java.util.Scanner(System.in).nextInt(); left > 0; left--)
      System.out.printf("At %.3f%n", Math.random() * 2 - 1);
  }
}`;
  expect(failures(await grade(assignment, { "Main.java": java }))).toEqual({});
});
