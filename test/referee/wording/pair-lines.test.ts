import { expect, test } from "vitest";
import { pairLines } from "../../../src/referee/wording/pair-lines.js";

const wanted = (...texts) => texts.map((text) => ({ text, prompt: text.endsWith(":") }));

test("a line that was left out does not take another's typo", () => {
  const pairs = pairLines(wanted("Add the players", "Now add some more players"), ["Now ad some more players"], []);
  expect(pairs).toEqual([undefined, "Now ad some more players"]);
});

test("messages that were run together share their line", () => {
  const line = "everyone has joined, so start fighting";
  expect(pairLines(wanted("Everyone has joined!", "Start fighting!"), [line], [])).toEqual([line, line]);
});

test("what reading found outranks a liker line", () => {
  const [blood] = wanted("You have 5 blood points.");
  const isRead = (line) => line === "HP 5";
  expect(pairLines([{ ...blood, isRead }], ["You have 5 tries.", "HP 5"], [])).toEqual(["HP 5"]);
});

test("the line that a program waits at is its prompt, in any words", () => {
  const exchanges = [{ output: "Boo\nWhither? ", state: "waiting" }];
  expect(pairLines(wanted("Enter a cell:"), ["Boo", "Whither?"], exchanges)).toEqual(["Whither?"]);
});
