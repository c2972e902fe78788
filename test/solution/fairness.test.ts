import { expect } from "vitest";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");

const SQUARES = `def ask(prompt, high, error):
    value = int(input(prompt))
    while not 1 <= value <= high:
        print(error)
        value = int(input(prompt))
    return value
for round in range(1, ask("How many rounds? ", 3, "Please enter 1 to 3.") + 1):
    print(f"Round {round}")
    print("Its square is", ask("Your number: ", 9, "That number is invalid.") ** 2)
`;
const squares = () =>
  assignmentOf(
    SQUARES,
    'inputs: { rounds: ["{1..3}", "{2..3}", "{2..4}"], number: ["{1..9}", "{10..20}"] }\nmaxTurns: 9',
  );

test("a heading that only counts the rounds may be left out", async () => {
  expect(await troubleOf(await squares(), edited(SQUARES, ['    print(f"Round {round}")\n', ""]))).toEqual({});
});

test("one refusal and one second prompt may serve at every question, but a refusal must be there", async () => {
  const assignment = await squares();
  const shared = edited(SQUARES, [
    "print(error)\n        value = int(input(prompt))",
    'print("Out of range!")\n        value = int(input("Once more: "))',
  ]);
  expect(await troubleOf(assignment, shared)).toEqual({});
  expect(await troubleOf(assignment, edited(SQUARES, ["print(error)", "pass"]))).toHaveProperty("invalid");
});

const SHELF = `shelf = {}
for _ in range(9):
    name = input("Name: ")
    if name == "list":
        for item in shelf:
            print(f"{item}: {shelf[item]} left")
        continue
    count = int(input("Count: "))
    if count < 0:
        print("Error: invalid count.")
    elif count > 50:
        print("Error: not enough room.")
    else:
        shelf[name] = count
`;
const shelf = () =>
  assignmentOf(SHELF, 'inputs: { name: [pen, ink, pad, list, list], count: ["{1..50}", "{1..50}", "{-9..60}"] }');

test("a name and a number may change places among the same words", async () => {
  expect(await troubleOf(await shelf(), edited(SHELF, ["{item}: {shelf[item]}", "{shelf[item]} {item}"]))).toEqual({});
});

test("one of the solution's refusals in place of another goes to review", async () => {
  const trouble = await troubleOf(await shelf(), edited(SHELF, ["not enough room", "invalid count"]));
  expect(Object.values(trouble)).toEqual(["review"]);
});

test("rows that are only now and then out of the solution's order go to review", async () => {
  const program = edited(SHELF, ["shelf[name] = count", "count > 8 or shelf.pop(name, 0); shelf[name] = count"]);
  expect(Object.values(await troubleOf(await shelf(), program))).toEqual(["review"]);
});

const hat = (before: string, pick: string) => `import random
${before}
for _ in range(3):
    ${pick}
    print("Right!" if int(input("Your guess: ")) == secret else f"It was {secret}.")
`;
const HATS = {
  "a die": hat("", "secret = random.randint(1, 5)"),
  "a new list": hat("", "hat = [1, 2, 3, 4, 5]; random.shuffle(hat); secret = hat[0]"),
  "the same list": hat("hat = [1, 2, 3, 4, 5]", "random.shuffle(hat); secret = hat[0]"),
};

for (const [solution, program] of [
  ["a die", "the same list"],
  ["the same list", "a new list"],
] as const) {
  test(`a program that shuffles ${program} each round has the very luck of a solution with ${solution}`, async () => {
    const assignment = await assignmentOf(HATS[solution], 'inputs: { guess: ["{1..5}"] }');
    const { score, gamesPlayed } = await grade(assignment, HATS[program]);
    // A search for other luck takes thousands of games.
    expect([score, gamesPlayed < 1500]).toEqual([100, true]);
  });
}

const DOORS = `import random
car = random.randint(1, 3)
pick = int(input("Your door: "))
goats = [door for door in (1, 2, 3) if door not in (car, pick)]
print("The host opens door", random.choice(goats) if len(goats) > 1 else goats[0])
input("Ready? ")
print("The car was behind door", car)
`;
const doors = () => assignmentOf(DOORS, 'inputs: { door: ["{1..3}"], ready: [y] }');
const CHOICE = "random.choice(goats) if len(goats) > 1 else goats[0]";

test("a draw that depends on hidden luck may be made in other ways", async () => {
  const assignment = await doors();
  const redrawn = "next(door for door in iter(lambda: random.randint(1, 3), 0) if door in goats)";
  expect(await troubleOf(assignment, edited(DOORS, [CHOICE, redrawn]))).toEqual({});
  const shuffled = 'prizes = ["goat", "goat", "car"]; random.shuffle(prizes); car = prizes.index("car") + 1';
  expect(await troubleOf(assignment, edited(DOORS, ["car = random.randint(1, 3)", shuffled]))).toEqual({});
});

test("a draw that is missing is not blamed on the line that shows the hidden luck", async () => {
  const result = await grade(await doors(), edited(DOORS, [CHOICE, "goats[0]"]));
  expect(Object.keys(failures(result))).toEqual(["chance"]);
});

const REROLL = `import random
def roll():
    return [random.randint(1, 4) for _ in range(3)]
dice = roll()
print("Your dice:", *dice)
at = int(input("Which one? ")) - 1
dice[at] = random.randint(1, 4)
print("Final dice:", *dice)
print("All differ." if len(set(dice)) == 3 else "Some match.")
`;

test("a program may roll all the dice again and keep one, and show both rows alike", async () => {
  const assignment = await assignmentOf(REROLL, 'inputs: { which: ["{1..3}"] }');
  const program = edited(
    REROLL,
    ["= random.randint(1, 4)", "= roll()[at]"],
    ["Your dice", "Showing"],
    ["Final dice", "Showing"],
  );
  expect(await troubleOf(assignment, program)).toEqual({});
});

const SUMS = `import random
a, b, sign = 7, random.randint(1, 3), random.choice("+-*")
print("Correct!" if int(input(f"{a} {sign} {b} = ")) == eval(f"{a}{sign}{b}") else "Wrong.")
`;

test("a quiz that asks another sum is not told that it marked the answer wrongly", async () => {
  const assignment = await assignmentOf(SUMS, 'inputs: { "=": ["{4..21}"] }');
  expect(Object.keys(failures(await grade(assignment, edited(SUMS, ['"+-*"', '"+--"']))))).toEqual(["chance"]);
});

test("only a program with words of its own is put to the spare games", async () => {
  const assignment = await squares();
  const same = await grade(assignment, SQUARES);
  const reworded = await grade(assignment, edited(SQUARES, ["Its square is", "Squared:"]));
  expect(same.gamesPlayed).toBeLessThan(0.7 * reworded.gamesPlayed);
});

test("a missing choice is named, although a second bug spoils the other luck", async () => {
  const order = 'if sign == "-" and a < b: a, b = b, a\n';
  const solution = edited(
    SUMS,
    ["7, random.randint(1, 3)", "random.randint(1, 9), random.randint(1, 9)"],
    ["print", `${order}print`],
  );
  const assignment = await assignmentOf(solution, 'inputs: { "=": ["{0..81}"] }');
  const program = edited(solution, ['"+-*"', '"+-"'], [order, ""]);
  expect(failures(await grade(assignment, program)).chance).toMatch(/never picks "\*"/);
});
