import { range } from "../../statistics/tally.js";
import type { Fault } from "../ledger.js";
import { judgeUniform, type OddsFault, uniformDrawsNeeded } from "../odds/bias.js";
import type { Referee } from "../referee.js";
import { callStep, describeResult, type OwnedMethod, valuesOf } from "./calls.js";

type Range = readonly [low: number, high: number];

// The usual (int) cast is off by one for negative numbers, which no game draws. A range of one value says least.
const RANGES = ["0 1", "0 2", "1 2", "1 3", "5 10", "0 9", "0 0", "1 1"].map(
  (text) => text.split(" ").map(Number) as unknown as Range,
);
const MAX_CALLS = 5000;

/** Tests a method that should give every whole number from its first argument to its second equally often. */
export async function testRandomMethod(referee: Referee, method: OwnedMethod): Promise<Fault | undefined> {
  const generated = range(1, 3).map((step): Range => {
    const low = referee.dice.roll("low", 10 ** step, 2 * 10 ** step);
    return [low, low + referee.dice.roll("span", 2, 7)];
  });
  return (await faultsOn(referee, method, RANGES.toSpliced(-2, 0, ...generated))).find(Boolean);
}

/** Tells whether a fault in a game's draws is one that the faulty `method` shows by itself, on the game's `ranges`. */
export async function faultsLike(
  referee: Referee,
  method: OwnedMethod,
  ranges: readonly Range[],
): Promise<(seen?: OddsFault["ranges"]) => boolean> {
  const faults = await faultsOn(referee, method, ranges);
  return (game) => {
    if (game === undefined) return faults.some((own) => own && own.ranges?.seen[0] === own.ranges?.seen[1]);
    const own = faults[ranges.findIndex((one) => `${one}` === `${game.due}`)];
    // A value that the game has no use for may pass unseen.
    const usable = own?.ranges?.seen.map((end) => Math.min(Math.max(end, game.due[0]), game.due[1]));
    const isWithin = game.seen[0] > game.due[1] && game.seen[1] <= Number(own?.ranges?.seen[1]);
    return (
      own !== undefined &&
      (own.ranges === undefined || isWithin || [`${own.ranges.seen}`, `${usable}`].includes(`${game.seen}`))
    );
  };
}

async function faultsOn(
  referee: Referee,
  method: OwnedMethod,
  ranges: readonly Range[],
): Promise<(OddsFault | undefined)[]> {
  const alpha = referee.alpha / ranges.length;
  const callsFor = ([low, high]: Range): number =>
    Math.min(MAX_CALLS, Math.max(20, uniformDrawsNeeded(low, high, alpha)));
  const [results = []] = await referee.call([ranges.map((args) => callStep(method, args, callsFor(args)))]);
  return ranges.map(([low, high], index) => {
    const call = `${method.name}(${low}, ${high})`;
    const values = valuesOf(results[index]);
    if (values === undefined)
      return { kind: `${method.name} fails`, message: `${call} ${describeResult(results[index])}.` };
    const fault = judgeUniform(
      values.map(Number),
      { subject: `The result of ${call}`, unit: "calls", low, high },
      alpha,
    );
    return fault && { ...fault, kind: `${method.name} is unfair` };
  });
}
