import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");

const FORECAST = `    roll = random.randint(1, 10)
    weather = "sun" if roll <= 5 else "rain" if roll <= 8 else "snow"
`;
const WEATHER = `import random
for _ in range(3):
    input("Ready? ")
${FORECAST}    print("Weather:", weather)
`;

test("a choice may be made in two steps, if the second has the right odds", async () => {
  const assignment = await assignmentOf(WEATHER, "inputs: { ready: [y] }");
  const inSteps = (rain: number) =>
    edited(WEATHER, [
      FORECAST,
      `    weather = "sun" if random.randint(0, 1) else "rain" if random.randint(1, 5) <= ${rain} else "snow"\n`,
    ]);
  expect(await troubleOf(assignment, inSteps(3))).toEqual({});
  expect(failures(await grade(assignment, inSteps(4))).chance).toMatch(/"Weather: (rain|snow)" [23]0% of the time/);
});

const PAIR = `import random
def roll():
    return random.randint(1, 6)
while input("Roll? ") == "y":
    first, second = roll(), roll()
    print("You rolled", first, "and", second)
    print("Total:", first + second)
`;
const pair = () => assignmentOf(PAIR, "inputs: { roll: [y, y, n] }");

test("a rounded fraction is an unfair die, though another die is rolled beside it", async () => {
  const rounded = edited(PAIR, ["random.randint(1, 6)", "round(random.random() * 5) + 1"]);
  const assignment = await pair();
  for (const seed of [1, 2]) expect(Object.keys(failures(await grade(assignment, rounded, seed)))).toEqual(["chance"]);
});

test("every face of a large die is counted, as evenly spaced ones may leave the same remainder", async () => {
  const solution = 'import random\ninput("Ready? ")\nprint("You rolled", random.randint(1, 6))\n';
  const assignment = await assignmentOf(solution, "inputs: { ready: [y] }");
  expect(await troubleOf(assignment, edited(solution, ["randint(1, 6)", "randrange(600) % 6 + 1"]))).toEqual({});
});

test("dice may be rolled as they are made, and again before they are read", async () => {
  const program = edited(PAIR, ["while input", "first = roll()\nsecond = roll()\nspare = roll()\nwhile input"]);
  expect(await troubleOf(await pair(), program)).toEqual({});
});

test("a move that ends the game unseen is not taken to have had the same luck", async () => {
  const step = "    while not 0 <= ghost + (step := random.choice([-2, -1, 1, 2])) <= 5:\n        pass\n";
  const solution = `import random
ghost = 5
for _ in range(4):
    print("The ghost is in room", ghost)
    room = int(input("Hide in: "))
${step}    ghost += step
    if ghost == room:
        print("Caught!")
        break
else:
    print("Dawn breaks.")
`;
  const legal = "    step = random.choice([one for one in [2, -1, 1, -2] if 0 <= ghost + one <= 5])\n";
  const assignment = await assignmentOf(solution, 'inputs: { hide: ["{0..5}"] }');
  expect(failures(await grade(assignment, edited(solution, [step, legal])))).toEqual({});
});

test("a second die that is rolled again with the first is a fault, though it may fall as it lay", async () => {
  const solution = `import random
a, b = random.randint(1, 4), random.randint(1, 4)
print("Dice:", a, b)
if input("Roll the first again? ") == "y":
    a = random.randint(1, 4)
    print("Dice:", a, b)
`;
  const assignment = await assignmentOf(solution, "inputs: { again: [y, n] }");
  const withLine = (line: string) => edited(solution, ['    print("Dice', `    ${line}\n    print("Dice`]);
  expect(await troubleOf(assignment, withLine('print(random.choice(["Go!", "Roll!", "Now!", "Hop!"]))'))).toEqual({});
  expect(Object.values(await troubleOf(assignment, withLine("b = random.randint(1, 4)")))).toEqual(["fail"]);
});
