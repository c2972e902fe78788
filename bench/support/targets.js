export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints a figure beside its target, and says whether that is met. */
export function atMost(name, figure, target) {
  return verdict(name, figure, `at most ${target}`, figure <= target);
}

export function atLeast(name, figure, target) {
  return verdict(name, figure, `at least ${target}`, figure >= target);
}

function verdict(name, figure, target, met) {
  console.log(`  ${name}: ${Number(figure.toPrecision(3))} (target: ${target})${met ? "" : " MISSED"}`);
  return met;
}
