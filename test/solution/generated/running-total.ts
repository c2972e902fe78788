import fc from "fast-check";
import { type Homework, keyOf, twoWordings } from "./homework.js";

const PHRASINGS = {
  ask: ["Roll the dice? (y/n) ", "Throw now (y/n)? ", "Do you want to toss? (y/n) "],
  rolled: ["You rolled {red} and {blue}.", "The dice show {red} and {blue}.", "Red die: {red}, blue die: {blue}"],
  double: ["Doubles earn a bonus!", "A pair! Extra points.", "Both match, so you get more."],
  total: ["Your total is {total}.", "Score so far: {total}", "That makes {total} points."],
  won: ["You reached the goal.", "You win!", "Victory is yours."],
  stopped: ["You stop {GOAL - total} short.", "Still needed: {GOAL - total}", "You quit with {GOAL - total} to go."],
};

/** Roll two dice, which may be alike, until their running total reaches a goal. */
export const runningTotal: fc.Arbitrary<Homework> = fc
  .record({
    red: fc.constantFrom(6, 4, 8, 10),
    blue: fc.constantFrom(6, 4, 8, 12),
    goal: fc.integer({ min: 15, max: 45 }),
    bonus: fc.integer({ min: 2, max: 10 }),
    wordings: twoWordings(PHRASINGS),
  })
  .map(({ red, blue, goal, bonus, wordings: [own, other] }) => {
    const draws = [`red = random.randint(1, ${red})`, `blue = random.randint(1, ${blue})`];
    const program = (say, order = draws) => `import random
GOAL = ${goal}
total = 0
while input("${say.ask}") == "y":
    ${order.join("\n    ")}
    print(f"${say.rolled}")
    total += red + blue
    if red == blue:
        print("${say.double}")
        total += ${bonus}
    print(f"${say.total}")
    if total >= GOAL:
        print("${say.won}")
        break
else:
    print(f"${say.stopped}")
`;
    return {
      inputs: { [keyOf(own.ask)]: ["y", "y", "y", "n"] },
      solution: program(own),
      reworded: program(other),
      reordered: program(own, draws.toReversed()),
      bugs: [
        ["total += red + blue", "total += red + red"],
        ["total += red + blue", "total = red + blue"],
        ["total >= GOAL", "total > GOAL"],
        ["red == blue", "red == blue and red > 1"],
        [`total += ${bonus}`, `total += ${bonus + 1}`],
        ["total = 0", "total = 1"],
        ["{GOAL - total}", "{total}"],
        ["blue = random.randint(1,", "blue = random.randint(0,"],
      ],
    };
  });
