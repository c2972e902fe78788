import { callStep, describeResult, type OwnedMethod, valuesOf } from "../../../referee/java/calls.js";
import { testRandomMethod } from "../../../referee/java/random-method.js";
import { checkRequiredMethod } from "../../../referee/java/required-method.js";
import type { Fault } from "../../../referee/ledger.js";
import { range, shareOf } from "../../../statistics/tally.js";
import { findDistance } from "../rules.js";
import type { HuntFacts } from "./facts.js";
import type { Cave } from "./hunt.js";

const GENERATED_DISTANCES = 120;
/** Lets a method round to the two decimals that the game prints. */
const TOLERANCE = 0.01;

/** `my-rand` and `find-distance`. Gives each method that is faulty, if the game relies on it. */
export async function checkMethods({ referee }: Cave): Promise<(OwnedMethod | undefined)[]> {
  const myRand = { check: "my-rand", name: "myRand", returns: "int", parameters: ["int", "int"] };
  const distance = {
    check: "find-distance",
    name: "findDistance",
    returns: "double",
    parameters: ["int", "int", "int", "int"],
  };
  return [
    await checkRequiredMethod(referee, { ...myRand, test: (method) => testRandomMethod(referee, method) }),
    await checkRequiredMethod(referee, { ...distance, test: (method) => testFindDistance(referee, method) }),
  ];
}

/** Whether the distances that games printed are what the faulty `method` gives, in some order of its arguments. */
export async function explainsDistances(
  { referee }: Cave,
  method: OwnedMethod,
  games: readonly HuntFacts[],
): Promise<boolean> {
  const shown = games.flatMap(({ reveal, guesses: [guess] }) =>
    reveal && guess?.distance ? [{ ...guess, victim: reveal.cell }] : [],
  );
  const scripts = shown.slice(0, 20).map(({ x, y, victim: { x: u, y: v } }) =>
    [
      [x, y, u, v],
      [u, v, x, y],
      [x, u, y, v],
      [u, x, v, y],
    ].map((args) => callStep(method, args)),
  );
  const results = (await referee.call(scripts)).map((own, at) => ({
    own,
    printed: Number(shown[at]?.distance?.value),
  }));
  const isOwn = ({ own, printed }: (typeof results)[number]): boolean =>
    own.some((one) => !(Math.abs(Number(valuesOf(one)?.[0]) - printed) >= 1));
  return results.length === 0 || shareOf(results, isOwn) >= 0.8;
}

async function testFindDistance(referee: Cave["referee"], method: OwnedMethod): Promise<Fault | undefined> {
  const corners = range(0, 15).map((bits) => [1, 2, 4, 8].map((bit) => Number((bits & bit) > 0)));
  const generated = range(1, GENERATED_DISTANCES).map((size) =>
    range(1, 4).map(() => referee.dice.roll("coordinate", size > GENERATED_DISTANCES / 2 ? -size : 0, size)),
  );
  const calls = [...corners, ...generated].sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const [results = []] = await referee.call([calls.map((args) => callStep(method, args))]);
  const due = calls.map((args) => findDistance(...(args as [number, number, number, number])));
  const at = due.findIndex(
    (distance, index) => !(Math.abs(Number(valuesOf(results[index])?.[0]) - distance) <= TOLERANCE),
  );
  const message = `${method.name}(${calls[at]?.join(", ")}) ${describeResult(results[at])}, and the distance is ${Number(due[at]?.toFixed(4))}.`;
  return at === -1 ? undefined : { kind: `${method.name} is wrong`, message };
}
