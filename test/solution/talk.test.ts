import { expect, test } from "vitest";
import type { Reply } from "../../src/referee/program.js";
import { Session } from "../../src/referee/session.js";
import { Talk } from "../../src/solution/talk.js";

const MOVE = { question: "Move: ", known: ["Move: "] };
const OVER = { question: undefined, known: ["Move: "] };
const BYE: Reply = { output: "Bye.\n", state: "exited" };

/** A program that gives these replies in turn, whatever is typed. After plain text it waits. */
function talkTo(...script: (string | Reply)[]) {
  const [opening, ...replies] = script.map(
    (one): Reply => (typeof one === "string" ? { output: one, state: "waiting" } : one),
  );
  const [typed, lucks] = [[], []];
  const session = new Session(0, opening, {
    async type(line, luck) {
      typed.push(line);
      lucks.push(luck);
      return replies.shift() as Reply;
    },
  });
  return { conversation: new Talk(session), session, typed, lucks };
}

async function opened(...script: (string | Reply)[]) {
  const talk = talkTo("Move: ", ...script);
  await talk.conversation.say([], MOVE);
  return talk;
}

test("a move of two lines is one turn, with all their output and draws, and its luck is given once", async () => {
  const draws = [0.25, 0.5].map((fraction) => ({ site: "a", place: "a", faces: 6, fraction }));
  const luck = [{ sites: ["*"], fractions: [0.25, 0.5] }];
  const { conversation, typed, lucks } = await opened(
    { output: "Column: ", state: "waiting", draws: draws.slice(0, 1) },
    { output: "Move: ", state: "waiting", draws: draws.slice(1) },
  );
  const turn = await conversation.say(["1", "2"], MOVE, luck);
  expect(turn).toMatchObject({ output: "Column: \nMove: ", draws, state: "waiting" });
  expect(typed).toEqual(["1", "2"]);
  expect(lucks).toEqual([luck, undefined]);
  expect(conversation.turns.map(({ exchanges }) => exchanges.length)).toEqual([1, 2]);
});

test.each([
  ["Press Enter to start", ""],
  ["What is your name? ", "Sam"],
  ["Are you ready? (yes/no) ", "yes"],
])("the side question %j is answered %j within the turn", async (question, answer) => {
  const { conversation, typed } = talkTo(question, "Move: ");
  expect((await conversation.say([], MOVE)).output).toBe(`${question}\nMove: `);
  expect(typed).toEqual([answer]);
});

test.each(["Press Enter to roll", "What is your name? ", "Continue? (y/n) ", "Play again? (y/n) "])(
  "%j is left unanswered where the game itself asks it",
  async (question) => {
    const { conversation, typed } = talkTo(question);
    expect((await conversation.say([], { question, known: [question] })).state).toBe("waiting");
    expect(typed).toEqual([]);
  },
);

test("a program that pauses for ever is given up on", async () => {
  const { conversation, typed } = talkTo(...Array(50).fill("Press Enter to go on"));
  expect((await conversation.say([], MOVE)).state).toBe("waiting");
  expect(typed).toEqual(["", "", "", ""]);
});

test.each(["Play again? (y/n) ", "Save your score? (y/n) "])("%j is declined after the game", async (question) => {
  const { conversation, session, typed } = await opened(question, BYE);
  expect((await conversation.say(["5"], OVER)).state).toBe("exited");
  expect([typed, session.trial]).toEqual([["5", "n"], false]);
});

test("an offer of a new game ends this one, and a crash at our answer is not charged", async () => {
  const { conversation, session } = await opened("Play again? (y/n) ", { output: "", state: "crashed" });
  expect((await conversation.say(["5"], MOVE)).state).toBe("exited");
  expect(session.trial).toBe(true);
});

test("a last read that only keeps the window open is passed", async () => {
  const { conversation, typed } = await opened("You win.\n", BYE);
  expect((await conversation.say(["5"], OVER)).state).toBe("exited");
  expect(typed).toEqual(["5", ""]);
});

test("a program that Enter does not end was still playing, and the attempt leaves no trace", async () => {
  const { conversation, session } = await opened("Too low.\n", { output: "ValueError", state: "crashed" });
  expect(await conversation.say(["5"], OVER)).toMatchObject({ output: "Too low.\n", state: "waiting" });
  expect(session.exchanges.map(({ typed }) => typed)).toEqual([undefined, "5"]);
});

test("a move that is passed, or made after the end, is a silent turn", async () => {
  const { conversation, typed } = await opened(BYE);
  expect(conversation.pass()).toMatchObject({ output: "", state: "waiting" });
  await conversation.say(["1 2"], MOVE);
  expect(await conversation.say(["3"], MOVE)).toMatchObject({ output: "", state: "exited" });
  expect([typed, conversation.turns.length]).toEqual([["1 2"], 4]);
});
