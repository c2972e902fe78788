import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveRules } from "../../../src/engine/settings.js";
import { exactOdds } from "../../../src/games/vampire-hunt/exact-odds.js";
import { vampireHunt } from "../../../src/games/vampire-hunt/index.js";
import { isImplausible } from "../../../src/simulation/results.js";
import { sample, smallRules } from "../../simulation/support.js";

const oddsOf = (strategy, changes = {}) => exactOdds(strategy, resolveRules(vampireHunt, changes));

test.each([
  ["random", 0.0753419952],
  ["sweep", 0.0783447266],
  ["consistent", 0.9986236626],
  ["trilaterate", 1],
  ["optimal", 1],
  ["cheat", 1],
])("%s wins %f at the defaults, exactly and when sampled", (strategy, known) => {
  const [{ exact, rate }] = sample(vampireHunt, strategy, {}, { games: 50_000 }).rates;
  expect(exact).toBeCloseTo(known, 10);
  expect(Math.abs(rate - known)).toBeLessThanOrEqual(4 * Math.sqrt((known * (1 - known)) / 50_000));
});

test.each(Object.keys(vampireHunt.strategies))(
  "%s: sampled and exact rates agree under any small rules",
  (strategy) => {
    fc.assert(
      fc.property(smallRules(vampireHunt, 6), fc.nat(), (rules, seed) => {
        const [rate] = sample(vampireHunt, strategy, rules, { seed }).rates;
        expect(rate.exact).toBeTypeOf("number");
        expect(isImplausible(rate, 4000)).toBe(false);
      }),
      { numRuns: 30 },
    );
  },
);

test("consistent is solved for a cave of 15, and a far larger one says why it is not", () => {
  const [rate] = sample(vampireHunt, "consistent", { caveSize: 15, bloodMin: 1 }, { games: 50_000 }).rates;
  expect(rate.exact).toBeCloseTo(rate.rate, 2);
  expect(oddsOf("consistent", { caveSize: 26 }).tooLarge).toContain("caveSize=25");
});

test("optimal equals a search of every guess in every position", () => {
  fc.assert(
    fc.property(smallRules(vampireHunt, 5), (rules) => {
      expect(oddsOf("optimal", rules).bySeat[0]).toBeCloseTo(bestPossible(rules), 11);
    }),
    { numRuns: 40 },
  );
});

test("optimal beats every other honest strategy when blood is scarce", () => {
  const scarce = { bloodMin: 1, bloodMax: 3 };
  for (const other of ["random", "sweep", "hot-cold", "consistent", "trilaterate"]) {
    expect(oddsOf("optimal", scarce).bySeat[0]).toBeGreaterThan(oddsOf(other, scarce).bySeat[0] + 0.04);
  }
});

// Shares nothing with the solver: no symmetry, no rings, and no limit on the guesses.
function bestPossible({ caveSize, bloodMin, bloodMax, arrowMax }) {
  const cave = Array.from({ length: caveSize ** 2 }, (_, n) => [n % caveSize, Math.floor(n / caveSize)]);
  const known = new Map();
  const bitten = (cells, blood) => {
    if (blood <= 0) return 0;
    const key = `${cells} ${blood}`;
    if (!known.has(key)) known.set(key, Math.max(...cave.map((guess) => bittenAfter(guess, cells, blood))));
    return known.get(key);
  };
  const bittenAfter = ([x, y], cells, blood) => {
    const gap = (cell) => (cell[0] - x) ** 2 + (cell[1] - y) ** 2;
    const gaps = new Set(cells.map(gap));
    let sum = gaps.delete(0) ? 1 : 0;
    if (sum === 0 && gaps.size === 1) return 0;
    for (const each of gaps) {
      const ring = cells.filter((cell) => gap(cell) === each);
      for (let arrow = 0; arrow <= arrowMax; arrow++) sum += bitten(ring, blood - arrow) / (arrowMax + 1);
    }
    return sum;
  };
  let total = 0;
  for (let blood = bloodMin; blood <= bloodMax; blood++) total += bitten(cave, blood);
  return total / cave.length / (bloodMax - bloodMin + 1);
}
