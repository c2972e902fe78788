import { expect } from "vitest";
import { checkOf } from "../support/engine-program.js";
import { testWith } from "../support/tools.js";
import { assignmentOf, edited, failures, grade, troubleOf } from "./support.js";

const test = testWith("python3");

const charged = ({ checks }) =>
  checks.filter(({ id, status, causedBy }) => status === "fail" && id !== "wording" && !causedBy).map(({ id }) => id);

const STORE = `crates = 10
while (choice := input("1 deliver, 2 sell, 3 count, 4 close: ")) != "4":
    if choice == "1":
        crates += int(input("Crates delivered: "))
        print("Delivery noted.")
    elif choice == "2":
        crates -= 1
        print("Sold one, leaving", crates)
    else:
        print("In stock:", crates)
print("Crates at closing:", crates)
`;
const store = () => assignmentOf(STORE, 'inputs: { "1 deliver": ["{1..4}", "2", "3"], delivered: ["{1..9}"] }');
const LOST = ["crates += int(", "lost = int("] as const;

test("a mistake that shows later in several lines is charged once, and the line before it is named", async () => {
  const result = await grade(await store(), edited(STORE, LOST));
  expect(Object.keys(failures(result)).length).toBeGreaterThan(1);
  expect(charged(result)).toHaveLength(1);
  expect(checkOf(result, charged(result)[0]).details[0]).toMatch(
    /only in games .*"(Crates delivered:|Delivery noted\.)"/,
  );
});

test("a second mistake is charged beside such a one", async () => {
  const result = await grade(await store(), edited(STORE, LOST, ['stock:", crates', 'stock:", crates + 1']));
  expect(charged(result)).toContain("in-stock");
  expect(charged(result)).toHaveLength(2);
});

const DUEL = `import random
mine = theirs = 0
while mine < 2 and theirs < 2:
    input("Roll? ")
    a, b, c, d = [random.randint(1, 6) for _ in range(4)]
    print("You have", a, "and", b, "making", a + b)
    print("The computer has", c, "and", d, "making", c + d)
    total = c + d
    mine += a + b > total
    theirs += a + b < total
    print("You win the round." if a + b > total else "You lose the round." if a + b < total else "Tie.")
print("The match is yours." if mine >= 2 else "The match goes to the computer.")
`;
const duel = () => assignmentOf(DUEL, "inputs: { roll: [y] }");

test("a loop that runs on past either ending is charged once", async () => {
  expect(charged(await grade(await duel(), edited(DUEL, ["< 2 and", "< 2 or"])))).toHaveLength(1);
});

test("results that follow from a wrong value do not make right words seem wrong", async () => {
  const program = edited(DUEL, ["c + d", "c + b"], ['"Tie."', '"Level round"']);
  expect(Object.keys(failures(await grade(await duel(), program))).filter((id) => id !== "wording")).toHaveLength(1);
});

const FIGHT = `import random
health, ogre = 40, 12
while ogre > 0:
    input("Strike? ")
    blow = random.randint(1, 6)
    ogre -= blow
    print("You deal", blow)
    if ogre > 0:
        wound = random.randint(1, 4)
        health -= wound
        print("The ogre bites for", wound)
print("The ogre falls.")
`;

test("a roll that is made and told where the solution has none goes to a person", async () => {
  const assignment = await assignmentOf(FIGHT, "inputs: { strike: [y] }");
  const program = edited(FIGHT, ["    if ogre > 0:", "    if True:"]);
  expect(await troubleOf(assignment, program)).toEqual({ "ogre-bites": "review" });
});
