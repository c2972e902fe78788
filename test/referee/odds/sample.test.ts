import { expect, test } from "vitest";
import { judgeUniform } from "../../../src/referee/odds/bias.js";
import { describeAmounts, rankOf } from "../../../src/referee/odds/distribution.js";
import { judgeGrid } from "../../../src/referee/odds/linked.js";
import { Sample } from "../../../src/referee/odds/sample.js";
import { range } from "../../../src/statistics/tally.js";

function sampled(draw) {
  const claim = { subject: "It", unit: "rolls", low: 0, high: 3 };
  const sample = new Sample(400, (draws, alpha) => [judgeUniform(draws, claim, alpha) ?? []].flat());
  while (!sample.isComplete) sample.add(draw(sample.draws.length), undefined);
  return sample;
}

test("even draws pass at half the planned number, and an impossible one still fails them later", () => {
  const sample = sampled((count) => count % 4);
  expect([sample.support, sample.faultsAt(1e-6)]).toEqual([200, []]);
  sample.add(4, undefined);
  expect(sample.faultsAt(1e-6)[0].message).toMatch(/sometimes 4/);
});

test("uneven draws are judged on the planned number", () => {
  expect(sampled((count) => count % 3).faultsAt(1e-6)[0].message).toMatch(/never 3 in 400 rolls/);
});

test("draws that cannot be read support no pass", () => {
  expect(sampled((count) => (count % 5 === 0 ? undefined : count % 4)).support).toBe(0);
});

test.each([
  ["each faulty axis", (n) => ({ x: n % 3, y: 1 + (Math.floor(n / 3) % 3) }), [/x was never 3/, /y was never 0/]],
  ["a copied axis beside them", (n) => ({ x: n % 3, y: n % 3 }), [/x was never/, /y was never/, /same in every game/]],
  ["a link between even axes", (n) => ({ x: n % 4, y: 3 - (n % 4) }), [/apart from each other/]],
])("a grid's test tells %s", (_, draw, messages) => {
  const faults = judgeGrid(range(0, 719).map(draw), "It", 4, 1e-6);
  expect(faults.map(({ message }) => message)).toEqual(messages.map((one) => expect.stringMatching(one)));
});

test("an amount that is known only to be so much at least is ranked among all that it may have been", () => {
  const odds = [0, 0.25, 0.25, 0, 0.5];
  expect([rankOf(odds, 2, false, 0.5), rankOf(odds, 2, true, 0.5)]).toEqual([0.375, 0.625]);
  expect(describeAmounts(odds)).toBe("1 to 2 or 4");
});
