import { expect, test } from "vitest";
import { ClauseReader } from "../../../src/referee/read/clauses.js";
import { blanked } from "../../../src/simulation/solution/blanks.js";
import { Census } from "../../../src/simulation/solution/census.js";
import { Phrasebook } from "../../../src/simulation/solution/phrasebook.js";

const game = (last: string) => ({
  ended: true,
  turns: [
    { output: "Pick 1 to 6: ", draws: [], asks: "pick" },
    { typed: "2", output: `${last}\nBye.\n`, draws: [] },
  ],
});
const explored = ["salt", "tent", "onion"].flatMap((word, n) => [
  game(`You win ${n + 1} of 10 coins! The word was ${word}.`),
  game(`No luck. The word was ${word}.`),
]);

test("a message keeps the values that never vary, and an ending leaves out what every game ends with", () => {
  const [won, lost, left] = new Phrasebook(explored).tell([
    game("You win 7 of 10 coins! The word was salt."),
    game("No luck. The word was tent."),
    { ended: false, turns: game("").turns.slice(0, 1) },
  ]);
  expect(won).toEqual({
    messages: ["Pick 1 to 6:", "You win # of 10 coins!", "The word was salt.", "Bye."],
    ending: "You win # of 10 coins!",
    turns: 1,
  });
  expect([lost.ending, left.ending]).toEqual(["No luck.", "(unfinished)"]);
});

test("what the explored games did not have is never counted under another text", () => {
  const [told] = new Phrasebook(explored).tell([game("You win 7 of 20 coins! Jackpot of 500!")]);
  expect(told.messages.slice(1, 3)).toEqual(["You win # of # coins!", "Jackpot of #!"]);
});

test.each([
  ["Word: c * t * *", "Word: #"],
  ["Paid -$1,200.50 for 2 x 2", "Paid # for # # #"],
  ["An ace of spades, not a space", "An # of spades, not a space"],
])("%s is blanked", (line, text) => {
  expect(blanked(new ClauseReader(new Set(["ace"]), { masks: true }).parse(line)[0])).toBe(text);
});

test("ever new text takes no more memory", () => {
  const census = new Census(["never"]);
  for (let n = 0; n < 1500; n++) census.add({ messages: [`a${n}`, `b${n}`], ending: `e${n}`, turns: 1 });
  expect(census.messages).toHaveLength(1001);
  expect(census.messages[0]).toMatchObject({ text: "never", games: 0, low: 0 });
  expect(census.messages.at(-1)).toMatchObject({ text: "(all others)", games: 1001 });
  expect(census.endings[0]).toMatchObject({ text: "(all others)", games: 500 });
});
