import path from "node:path";
import { expect, test } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { vampireHunt } from "../../src/games/vampire-hunt/index.js";
import { planBatches } from "../../src/simulation/plan.js";
import { simulate } from "../../src/simulation/simulate.js";
import { scratch } from "../support/workspace.js";

/** Plays a strategy that cheats, and runs `fault` in the games whose victim is at (7, 7). */
async function failureOf(fault, { inPrepare = "", jobs = 2, seconds = 30 } = {}) {
  const source = `export default { prepare() { ${inPrepare}
    return { move({ victim }) { if (victim?.x === 7 && victim.y === 7) { ${fault} } return victim ?? { cheat: true }; } };
  } };`;
  const file = path.join(scratch({ "mine.mjs": source }), "mine.mjs");
  const subject = { game: vampireHunt, source: "vampire-hunt", rules: { arrowMax: 0 } };
  const batches = await planBatches(subject, { strategies: [file] }, () => {});
  const patience = { game: seconds, prepare: inPrepare ? seconds : 30 };
  const error = await simulate(batches, { seed: 5, jobs, games: 5000, patience, warn() {} }).catch((thrown) => thrown);
  expect(error.name).toBe("InputError");
  return error.message.replaceAll(file, "mine.mjs");
}

const firstFaulty = (() => {
  for (let index = 0; ; index++) {
    const dice = new SeededDice(5, index);
    if (dice.roll("x", 0, 9) === 7 && dice.roll("y", 0, 9) === 7) return index;
  }
})();

test.each([
  ['throw new Error("no idea")', "mine.mjs, line 2, threw an error: no idea."],
  ["process.exit(0)", "process.exit cannot be called"],
  ["return { x: 10, y: 0 / 0 }", 'Move 2 of the strategy, {"x":10,"y":"NaN"}, is illegal: a guess is'],
  ["return", "undefined, is illegal"],
  ["return Promise.reject(1)", "cannot be async"],
  ["return { x: 0, y: 0 }", "had not finished after 1000000 moves"],
])("%s is reported with the first game that shows it", async (fault, message) => {
  const failure = await failureOf(fault);
  expect(failure).toContain(`Seed 5, game ${firstFaulty}: `);
  expect(failure).toContain(message);
  expect(failure).toContain(`run vampire-hunt --strategy mine.mjs --rule arrowMax=0 --seed 5 --index ${firstFaulty}`);
});

test.each([1, 2])("a move that never returns is stopped on %i jobs", async (jobs) => {
  const failure = await failureOf("for (;;);", { jobs, seconds: 1 });
  expect(failure).toContain(`Seed 5, game ${firstFaulty}: The game had not finished after 1 seconds`);
});

test("so is a prepare that never returns", async () => {
  expect(await failureOf("", { inPrepare: "for (;;);", seconds: 1 })).toContain("game 0: prepare had not finished");
});
