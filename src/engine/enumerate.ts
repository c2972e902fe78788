import type { Dice } from "./dice.js";

/** Runs `experiment` once for every way that its dice can fall, and hands each result to `visit` with its probability. */
export function forEachOutcome<Result>(
  experiment: (dice: Dice) => Result,
  visit: (result: Result, probability: number) => void,
): void {
  const path: { taken: number; branches: number }[] = [];
  let depth = 0;
  let probability = 1;
  const branch = (branches: number): number => {
    const step = path[depth] ?? { taken: 0, branches };
    path[depth++] = step;
    return step.taken;
  };
  const dice: Dice = {
    roll(_label, low, high) {
      probability /= high - low + 1;
      return low + branch(high - low + 1);
    },
    chance(_label, percent) {
      if (percent <= 0 || percent >= 100) return percent >= 100;
      const happens = branch(2) === 1;
      probability *= (happens ? percent : 100 - percent) / 100;
      return happens;
    },
  };
  do {
    depth = 0;
    probability = 1;
    const result = experiment(dice);
    visit(result, probability);
    for (let last = path.at(-1); last !== undefined && ++last.taken === last.branches; last = path.at(-1)) path.pop();
  } while (path.length > 0);
}

/** The probability of each value that `experiment` can give. */
export function distributionOf<Value>(experiment: (dice: Dice) => Value): Map<Value, number> {
  const distribution = new Map<Value, number>();
  forEachOutcome(experiment, (value, probability) => {
    distribution.set(value, (distribution.get(value) ?? 0) + probability);
  });
  return distribution;
}
