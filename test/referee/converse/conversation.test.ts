import { expect, test } from "vitest";
import { Conversation } from "../../../src/referee/converse/conversation.js";
import { bestTrial } from "../../../src/referee/converse/dialect.js";
import { choose, endWordOf } from "../../../src/referee/converse/menus.js";
import { hasEnded, sideQuestionIn, yesOrNo } from "../../../src/referee/converse/side-questions.js";
import { Session } from "../../../src/referee/session.js";

function asking(output, messages = [], replies = []) {
  const type = async () => ({ output: replies.shift(), state: "waiting" });
  return Object.assign(new Session(0, { output, state: "waiting" }, { type }), { messages });
}

test.each([
  ["Cheat? (1 for yes, 0 for no)", "1", "0"],
  ["Cheat? 0 = no, 1 = yes", "1", "0"],
  ["Cheat? 1) yes 2) no", "1", "2"],
  ["Cheat? (Y/N)", "Y", "N"],
  ["Cheat? yes or no", "yes", "no"],
  ["Cheat? yes or no (1/0)", "1", "0"],
  ["Cheat? 1/0 for yes/no", "1", "0"],
  ["You tried 3 and 4. Go on? (y/n)", "y", "n"],
])("%j wants %s or %s", (question, yes, no) => {
  expect([yesOrNo(question, true), yesOrNo(question, false)]).toEqual([yes, no]);
});

test.each([
  ["Press Enter to guess again.", "pause"],
  ["Ready to go on? (y/n) ", "go on"],
  ["Play again? ", "new game"],
  ["What is your name? ", "name"],
  ["Type two numbers. Press Enter when done: ", undefined],
  ["Your guess (press Enter after each number): ", undefined],
])("the question %j is %s", (question, kind) => {
  expect(sideQuestionIn(asking(question).last)).toBe(kind);
});

test.each(["Ready to peek? (1 for yes, 0 for no) ", "Hunt again at which cell? ", "Where? Press Enter to send: "])(
  "the assignment's own %j is no side question",
  (prompt) => {
    expect(sideQuestionIn(asking(prompt).last)).toBeDefined();
    const { last } = asking(prompt, [prompt]);
    expect([sideQuestionIn(last), hasEnded(last)]).toEqual([undefined, false]);
  },
);

test("a turn holds the side questions that came with its move", async () => {
  const talk = new Conversation(asking("Move: ", [], ["Hit. Press Enter.", "Keep going? (y/n) ", "Move: "]));
  talk.hear();
  await talk.answer("5");
  expect(talk.hear().exchanges.map(({ typed }) => typed)).toEqual(["5", "", "y"]);
});

test("trials stop at their goal, and otherwise give the first that got furthest", async () => {
  const tried = [];
  const attempt = async (way) => tried.push(way) && { way, stage: way.length, session: asking("?") };
  expect((await bestTrial(["a", "bb", "ccc"], 2, attempt)).way).toBe("bb");
  expect(tried).toEqual(["a", "bb"]);
  expect(await bestTrial(["a", "bb", "cc"], 9, attempt)).toMatchObject({ way: "bb", session: { trial: true } });
});

test("a menu's own labels and stop word are typed", () => {
  const menus = ["(a)ttack (p)ass", "1) Attack 2) Pass", "attack [4] pass [7]"];
  expect(menus.map((menu) => choose("pass", "attack", menu, "menu"))).toEqual(["p", "2", "7"]);
  const questions = ["Name (QUIT to stop)", "Name, or 'done' to finish", "Name (leave empty when done)"];
  expect(questions.map((question) => endWordOf(question, "", "quit"))).toEqual(["QUIT", "done", ""]);
});
