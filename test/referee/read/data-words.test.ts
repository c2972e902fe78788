import { expect, test } from "vitest";
import { findDataWords } from "../../../src/referee/read/data-words.js";

const found = (outputs: string[], typed: string[] = []) => [...findDataWords(outputs, typed)].sort();

test("three words in one place are data, and two are two messages", () => {
  const outputs = ["I chose rock.", "I chose paper.", "Go higher.", "Go lower."];
  expect(found(outputs)).toEqual([]);
  expect(found([...outputs, "I chose scissors."])).toEqual(["paper", "rock", "scissor"]);
});

test("two words are data where they echo what was typed", () => {
  const outputs = ["You called heads.", "You called tails."];
  expect(found(outputs)).toEqual([]);
  expect(found(outputs, ["heads", "TAILS"])).toEqual(["head", "tail"]);
});

test("words that always come together are headings", () => {
  const outputs = ["Total wins: 1\nTotal losses: 2\nTotal ties: 0", "Total wins: 4\nTotal losses: 0\nTotal ties: 1"];
  expect(found(outputs)).toEqual([]);
});

test("words that stand alone are data only in great variety", () => {
  const animals = "ant bee cat dog eel fox gnu hen jay koi owl pig".split(" ");
  expect(found(["Win!", "Lose!", "Tie!"])).toEqual([]);
  expect(found(["Gold: 1", "Health: 2", "Level: 3"])).toEqual([]);
  expect(found(animals)).toEqual(animals);
});

test("data that is known uncovers the data beside it", () => {
  const suits = ["Trumps are clubs", "Trumps are hearts", "Trumps are spades"];
  const cards = ["You drew the jack of clubs", "You drew the queen of hearts", "You drew the king of spades"];
  expect(found(cards)).toEqual([]);
  expect(found([...suits, ...cards])).toEqual(["club", "heart", "jack", "king", "queen", "spade"]);
});

test("a word that stands where typed names do is no name", () => {
  const outputs = ["Ada rolls 3", "Ben rolls 4", "Computer rolls 5"];
  expect([...findDataWords(outputs, ["Ada", "Ben"], new Set(["ada", "ben"]))]).toEqual(["ada", "ben"]);
});
