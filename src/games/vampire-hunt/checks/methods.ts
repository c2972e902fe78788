import { callStep, describeResult, type OwnedMethod, valuesOf } from "../../../referee/java/calls.js";
import { checkRequiredMethod } from "../../../referee/java/required-method.js";
import type { Fault } from "../../../referee/ledger.js";
import { judgeUniform, uniformDrawsNeeded } from "../../../referee/odds.js";
import { range } from "../../../statistics/tally.js";
import { findDistance } from "../rules.js";
import type { HuntReferee } from "./hunt.js";

// The game never draws a negative number, and the usual (int) cast is off by one there, so those are not asked.
const SMALL_RANGES = [
  [0, 0],
  [0, 1],
  [1, 1],
  [0, 2],
  [1, 2],
  [1, 3],
  [5, 10],
  [0, 9],
] as const;
const GENERATED_RANGES = 3;
const GENERATED_DISTANCES = 120;
/** Lets a method round to the two decimals that the game prints. */
const DISTANCE_TOLERANCE = 0.01;

/** `my-rand` and `find-distance`. Each answer says whether the game relies on a faulty method. */
export async function checkMethods(referee: HuntReferee): Promise<{ badMyRand: boolean; badDistance: boolean }> {
  const badMyRand = await checkRequiredMethod(referee, {
    check: "my-rand",
    name: "myRand",
    returns: "int",
    parameters: ["int", "int"],
    test: (method) => testMyRand(referee, method),
  });
  const badDistance = await checkRequiredMethod(referee, {
    check: "find-distance",
    name: "findDistance",
    returns: "double",
    parameters: ["int", "int", "int", "int"],
    test: (method) => testFindDistance(referee, method),
  });
  return { badMyRand, badDistance };
}

async function testMyRand(referee: HuntReferee, method: OwnedMethod): Promise<Fault | undefined> {
  const generated = range(1, GENERATED_RANGES).map((step) => {
    const low = referee.dice.roll("low", 10 ** step, 2 * 10 ** step);
    return [low, low + referee.dice.roll("span", 2, 7)] as const;
  });
  const ranges = [...SMALL_RANGES, ...generated];
  const alpha = referee.alpha / ranges.length;
  const steps = ranges.map(([low, high]) =>
    callStep(method, [low, high], Math.max(20, uniformDrawsNeeded(low, high, alpha))),
  );
  const [results = []] = await referee.call([steps]);
  const faults = ranges.flatMap(([low, high], index) => {
    const subject = `${method.name}(${low}, ${high})`;
    const values = valuesOf(results[index]);
    if (values === undefined) {
      return [
        {
          kind: `${method.name} fails`,
          message: `${subject} ${describeResult(results[index])}.`,
          degenerate: low === high,
        },
      ];
    }
    const fault = judgeUniform(
      values.map(Number),
      { subject: `The result of ${subject}`, unit: "calls", low, high },
      alpha,
    );
    return fault === undefined
      ? []
      : [{ kind: `${method.name} is unfair`, message: fault.message, degenerate: low === high }];
  });
  // A range of one value says least about what went wrong.
  return faults.find(({ degenerate }) => !degenerate) ?? faults[0];
}

async function testFindDistance(referee: HuntReferee, method: OwnedMethod): Promise<Fault | undefined> {
  const corners = range(0, 15).map((bits) => [1, 2, 4, 8].map((bit) => Number((bits & bit) > 0)));
  const generated = range(1, GENERATED_DISTANCES).map((size) =>
    range(1, 4).map(() => referee.dice.roll("coordinate", size > GENERATED_DISTANCES / 2 ? -size : 0, size)),
  );
  const sizeOf = (args: readonly number[]): number => args.reduce((sum, value) => sum + Math.abs(value), 0);
  const calls = [...corners, ...generated].sort((a, b) => sizeOf(a) - sizeOf(b));
  const [results = []] = await referee.call([calls.map((args) => callStep(method, args))]);
  for (const [index, args] of calls.entries()) {
    const expected = findDistance(...(args as [number, number, number, number]));
    if (Math.abs(Number(valuesOf(results[index])?.[0]) - expected) <= DISTANCE_TOLERANCE) continue;
    const message = `${method.name}(${args.join(", ")}) ${describeResult(results[index])}, and the distance is ${Number(expected.toFixed(4))}.`;
    return { kind: `${method.name} is wrong`, message };
  }
  return undefined;
}
