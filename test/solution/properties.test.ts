import fc from "fast-check";
import { describe, expect } from "vitest";
import { originalOf } from "../../src/authoring/examine/original.js";
import { changeIn, playAgain, withBuilt } from "../../src/authoring/examine/variant.js";
import { notPassed } from "../support/engine-program.js";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";
import { hiddenNumber } from "./generated/hidden-number.js";
import type { Homework } from "./generated/homework.js";
import { noChance } from "./generated/no-chance.js";
import { quiz } from "./generated/quiz.js";
import { runningTotal } from "./generated/running-total.js";
import { assignmentOf, edited, grade } from "./support.js";

/** For a wider search: `PROPERTY_SEED=7 PROPERTY_RUNS=30 npx vitest run test/solution/properties.test.ts`. */
const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);
const TIMEOUT = 900_000 * RUNS;

const SHAPES = {
  // The slowest to explore, and verdicts.test.ts has one of its kind.
  ...(process.env.PROPERTY_RUNS && { "a hidden number": hiddenNumber }),
  "a running total": runningTotal,
  "a quiz": quiz,
  "no chance": noChance,
};

/** Every property draws its homework first, so they meet the same solutions and share their saved explorations. */
function forAny(shape: fc.Arbitrary<Homework>, check) {
  const property = fc.asyncProperty(shape, fc.nat(), fc.nat(), async (homework, seed, choice) => {
    const assignment = await assignmentOf(homework.solution, `inputs: ${JSON.stringify(homework.inputs)}`);
    await check({ ...homework, assignment, seed, choice });
  });
  // Each step of shrinking would explore another solution.
  return fc.assert(property, { numRuns: RUNS, endOnFailure: true, unbiased: true });
}

/** The checks that did not pass, but for the one that other words cost. */
function ruleVerdicts(result) {
  const { wording: _, ...rest } = notPassed(result);
  return rest;
}

/** Found without the judge: whether `copy` prints anything else than the solution in a game that students are put. */
async function changesAGame(assignment, copy: string) {
  const original = await originalOf(assignment, false);
  return withBuilt(original, scratch({ "main.py": copy }), async (program) => {
    for (const game of original.games) {
      const outputs = (await playAgain(program, game)).exchanges.map(({ output }) => output);
      if (changeIn(original.solution, game, outputs) !== undefined) return true;
    }
    return false;
  });
}

describe.each(Object.entries(SHAPES))("homework with %s", (_name, shape) => {
  const property = (name, check) => testWith("python3")(name, () => forAny(shape, check), TIMEOUT);

  property("the solution gets full marks on any seed", async ({ assignment, solution, seed }) => {
    const result = await grade(assignment, solution, seed);
    expect([notPassed(result), result.score]).toEqual([{}, 100]);
  });

  property("a reworded copy loses points for its wording alone", async ({ assignment, reworded, seed }) => {
    const result = await grade(assignment, reworded, seed);
    expect(ruleVerdicts(result)).toEqual({});
    expect(result.score).toBeGreaterThanOrEqual(80);
  });

  if (shape !== noChance) {
    property("a copy that draws in another order gets full marks", async ({ assignment, reordered, seed }) => {
      const result = await grade(assignment, reordered, seed);
      expect([notPassed(result), result.score]).toEqual([{}, 100]);
    });
  }

  for (const [words, wording] of [
    ["the solution's words", "solution"],
    ["other words", "reworded"],
  ]) {
    property(`a bug that changes a game is never passed, in ${words}`, async (homework) => {
      const { assignment, solution, bugs, seed, choice } = homework;
      const bug = bugs[(choice + Number(wording === "reworded")) % bugs.length];
      fc.pre(await changesAGame(assignment, edited(solution, bug)));
      const verdicts = Object.values(ruleVerdicts(await grade(assignment, edited(homework[wording], bug), seed)));
      expect(verdicts, bug.join(" became ")).toContainEqual(expect.stringMatching(/fail|review/));
    });
  }
});
