import { expect, test } from "vitest";
import { ASKS } from "../../../src/referee/english.js";
import { areOpposed, isRefusal, isTelling, plainResultOf, senseOf } from "../../../src/referee/read/sense.js";

test.each(
  Object.entries({
    "go up": [
      "Too low!",
      "Higher",
      "Go a bit higher.",
      "Your guess was lower",
      "My number is bigger.",
      "Wrong, too small",
    ],
    "go down": ["Too high!", "No, lower.", "Try smaller", "Your guess 70 is above it", "The secret number is lower"],
    win: ["You win!", "You've won.", "The computer loses.", "Player wins"],
    lose: ["You lost.", "Dealer wins.", "I win!"],
    tie: ["It's a tie.", "Draw!", "Push"],
    right: ["Correct!", "That's right."],
    wrong: ["Incorrect.", "That is not right.", "Wrong, it is 12."],
    used: ["That square is taken.", "You already tried that letter."],
    "no such": ["No such square.", "That is off the board.", "Out of range"],
  }),
)("sentences that mean %j", (sense, sentences) => {
  for (const sentence of sentences) expect(senseOf(sentence), sentence).toBe(sense);
});

test.each([
  "Higher or lower?",
  "You did not win.",
  "You almost won!",
  "If you win, you get a prize.",
  "Nobody wins.",
  "Player 2 wins.",
  "Rock wins.",
  "You won 2 and the computer won 3.",
  "Draw a card.",
  "Turn right.",
])("%j leaves doubt, so it has no sense", (sentence) => {
  expect(senseOf(sentence)).toBeUndefined();
});

test.each([
  ["go up", "go down", true],
  ["win", "tie", true],
  ["used", "no such", true],
  ["win", "win", false],
  ["win", "wrong", false],
  ["win", undefined, false],
] as const)("%s is opposed to %s: %s", (one, other, opposed) => {
  expect([areOpposed(one, other), areOpposed(other, one)]).toEqual([opposed, opposed]);
});

test("a refusal is told from a move that was taken", () => {
  const refusals = ["Invalid move.", "You can't bet that.", "Square occupied", "Out of bounds!"];
  expect([...refusals, "You bet 5.", "Another note."].filter(isRefusal)).toEqual(refusals);
});

test("a question for the player's name is told from other uses of the word", () => {
  const questions = ["What is your name?", "Enter your first name:", "Name: ", "Who's playing?"];
  expect([...questions, "Name a fruit:", "File name:"].filter((one) => ASKS.playerName.test(one))).toEqual(questions);
});

test("a word tells of the homework unless any program might print it", () => {
  expect(["please", "enter", "x", "vampire", "number", "guess"].filter(isTelling)).toEqual(["vampire", "guess"]);
});

test.each([
  ["You lose.", "lose"],
  ["The computer wins!", "lose"],
  ["You win the jackpot!", undefined],
  ["You win 5", undefined],
])("the plain result of %j is %s", (sentence, result) => {
  expect(plainResultOf(sentence)).toBe(result);
});
