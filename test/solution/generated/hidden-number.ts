import fc from "fast-check";
import { type Homework, keyOf, twoWordings } from "./homework.js";

const PHRASINGS = {
  opening: [
    "I am thinking of a number from {LOW} to {HIGH}.",
    "Find my secret number, between {LOW} and {HIGH}!",
    "A number in the range {LOW} to {HIGH} is hidden.",
  ],
  ask: ["Your guess: ", "Pick a number: ", "What is it? "],
  low: ["Too low.", "Go higher!", "My number is bigger.", "That is too small."],
  high: ["Too high.", "Go lower!", "My number is smaller.", "That is too big."],
  won: ["You got it in {tries} tries.", "Correct! Guesses used: {tries}", "Found after {tries} attempts."],
  prize: ["Your prize is {prize} coins.", "You earn {prize} gold.", "Reward: {prize}"],
  lost: ["Out of tries. It was {secret}.", "Game over, the number was {secret}.", "Bad luck! I had {secret}."],
};

/** Guess a number in a few tries, for a random prize. */
export const hiddenNumber: fc.Arbitrary<Homework> = fc
  .record({
    low: fc.integer({ min: 0, max: 20 }),
    span: fc.integer({ min: 7, max: 99 }),
    limit: fc.integer({ min: 3, max: 7 }),
    prizes: fc.integer({ min: 2, max: 9 }),
    wordings: twoWordings(PHRASINGS),
  })
  .map(({ low, span, limit, prizes, wordings: [own, other] }) => {
    const draws = ["secret = random.randint(LOW, HIGH)", `prize = 50 * random.randint(1, ${prizes})`];
    const program = (say, order = draws) => `import random
LOW, HIGH = ${low}, ${low + span}
${order.join("\n")}
print(f"${say.opening}")
tries = 0
while True:
    guess = int(input("${say.ask}"))
    tries += 1
    if guess == secret:
        print(f"${say.won}")
        print(f"${say.prize}")
        break
    if guess < secret:
        print("${say.low}")
    else:
        print("${say.high}")
    if tries == ${limit}:
        print(f"${say.lost}")
        break
`;
    return {
      inputs: { [keyOf(own.ask)]: [`{${low}..${low + span}}`] },
      solution: program(own),
      reworded: program(other),
      reordered: program(own, draws.toReversed()),
      bugs: [
        ["guess < secret", "guess > secret"],
        ["guess < secret", "guess < secret - 1"],
        ["guess == secret", "abs(guess - secret) <= 1"],
        ["{tries}", "{tries - 1}"],
        [`tries == ${limit}`, `tries > ${limit}`],
        ["{secret}", "{guess}"],
        ["randint(LOW, HIGH)", "randrange(LOW, HIGH)"],
        ["prize = 50 *", "prize = 50 +"],
      ],
    };
  });
