import { expect, test } from "vitest";
import { SentenceReader } from "../../../src/referee/read/sentences.js";
import { figuresIn, learnSlots, pairsIn, slotsOf } from "../../../src/referee/read/slots.js";
import { Session } from "../../../src/referee/session.js";

const saidIn = (...games) =>
  games.flatMap((output, index) => new SentenceReader({}).in(new Session(index, { output, state: "exited" }).opening));
const slots = slotsOf(figuresIn(saidIn("Turn 1, life 9\nTurn 2, life 7\nOnly 2 left\nOnly 1 left", "Turn 1, life 8")));
const falling = { score: ({ falls, rises }) => falls - rises, least: 1 };

test("a slot's steps stay within one game", () => {
  expect(slots.map(({ falls, rises }) => [falls, rises])).toEqual([
    [0, 1],
    [1, 0],
    [1, 0],
  ]);
});

test("a second slot for one fact is kept only if it agrees with the first", () => {
  const learn = (agrees) => [...learnSlots(slots, { ...falling, agrees }).keys()];
  expect(learn(() => false)).toEqual(["1:turn # life #"]);
  expect(learn((_, { score, best }) => score === best)).toEqual(["1:turn # life #", "0:only # left"]);
});

test("no slot is taken for a fact that none behaves like", () => {
  expect(learnSlots(slots, { ...falling, least: 2, agrees: () => true }).size).toBe(0);
});

test("a pair may run over two lines", () => {
  expect(pairsIn(saidIn("x = 3\ny = 4")).map(({ value, second }) => [value, second.value])).toEqual([[3, 4]]);
});
