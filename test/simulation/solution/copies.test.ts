import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { Copies } from "../../../src/simulation/solution/copies.js";

vi.mock("../../../src/solution/solution.js", () => ({ openSolution: async () => ({ program: {}, close() {} }) }));

test("the first faulty game is thrown, even where a later one fails sooner", async () => {
  const copies = new Copies({});
  await copies.grow(3);
  const played = [];
  const playOne = async (_program, index) => {
    played.push(index);
    await setTimeout(index === 4 ? 30 : 0);
    if (index >= 4) throw new Error(`game ${index}`);
  };
  await expect(copies.play(2, 100, playOne)).rejects.toThrow("game 4");
  expect(played.length).toBeLessThan(10);
});
