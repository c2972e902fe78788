import fc from "fast-check";
import { type Homework, twoWordings } from "./homework.js";

const PHRASINGS = {
  ask: ["What is {a} OP {b}? ", "Work out {a} OP {b}: ", "{a} OP {b} = "],
  right: ["Correct!", "That is right.", "Well done."],
  wrong: ["Wrong, it is {answer}.", "No. The answer was {answer}.", "Incorrect: {answer} was expected."],
  score: ["You scored {score} of {COUNT}.", "Result: {score} out of {COUNT}", "Of {COUNT} sums you solved {score}."],
  passed: ["You pass.", "That earns a star!", "On to the next level."],
  failed: ["Keep practising.", "Study some more.", "Ask your teacher for help."],
};
const ANSWERS = {
  "+": (most: number) => `{2..${2 * most}}`,
  "-": (most: number) => `{-${most}..${most}}`,
  "*": (most: number) => `{1..${most * most}}`,
};

/** A few random sums, with a score and a pass mark. */
export const quiz: fc.Arbitrary<Homework> = fc
  .record({
    operator: fc.constantFrom(...Object.keys(ANSWERS)),
    mostA: fc.integer({ min: 4, max: 12 }),
    mostB: fc.integer({ min: 4, max: 12 }),
    count: fc.integer({ min: 2, max: 5 }),
    slips: fc.integer({ min: 0, max: 1 }),
    wordings: twoWordings(PHRASINGS),
  })
  .map(({ operator, mostA, mostB, count, slips, wordings: [own, other] }) => {
    const draws = [`a = random.randint(1, ${mostA})`, `b = random.randint(1, ${mostB})`];
    const program = (say, order = draws) => `import random
COUNT = ${count}
score = 0
for _ in range(COUNT):
    ${order.join("\n    ")}
    answer = a ${operator} b
    reply = int(input(f"${say.ask.replace("OP", operator)}"))
    if reply == answer:
        print("${say.right}")
        score += 1
    else:
        print(f"${say.wrong}")
print(f"${say.score}")
if score >= ${count - slips}:
    print("${say.passed}")
else:
    print("${say.failed}")
`;
    return {
      inputs: { "*": [ANSWERS[operator](Math.max(mostA, mostB))] },
      solution: program(own),
      reworded: program(other),
      reordered: program(own, draws.toReversed()),
      bugs: [
        [`answer = a ${operator} b`, `answer = a ${operator} a`],
        ["reply == answer", "reply >= answer"],
        ["score += 1", "score = 1"],
        ["score = 0", "score = 1"],
        ["range(COUNT)", "range(COUNT + 1)"],
        ["score >=", "score >"],
        ["{answer}", "{reply}"],
        ["b = random.randint(", "b = random.randrange("],
      ],
    };
  });
