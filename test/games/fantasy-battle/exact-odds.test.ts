import fc from "fast-check";
import { expect, test } from "vitest";
import { distributionOf } from "../../../src/engine/enumerate.js";
import { resolveRules } from "../../../src/engine/settings.js";
import { SPECIES } from "../../../src/games/fantasy-battle/damage.js";
import { duelOdds } from "../../../src/games/fantasy-battle/exact-odds.js";
import { fantasyBattle } from "../../../src/games/fantasy-battle/index.js";
import { isImplausible } from "../../../src/simulation/results.js";
import { sample, smallRules } from "../../simulation/support.js";

const CAPS = ["hit-points", "strength"];
const species = fc.constantFrom(...SPECIES);

test.each(CAPS)("with the %s cap, sampled and exact rates agree under any small rules", (damageCap) => {
  const strategy = fc.constantFrom(...Object.keys(fantasyBattle.strategies));
  fc.assert(
    fc.property(
      smallRules(fantasyBattle, 30),
      strategy,
      species,
      species,
      fc.nat(),
      (rules, name, first, second, seed) => {
        const options = { players: [first, second] };
        for (const rate of sample(fantasyBattle, name, { ...rules, damageCap }, { seed, options }).rates) {
          expect(rate.exact).toBeTypeOf("number");
          expect(isImplausible(rate, 4000)).toBe(false);
        }
      },
    ),
    { numRuns: 30 },
  );
});

test.each(CAPS)("with the %s cap, every duel equals the game played with every fall of the dice", (damageCap) => {
  const small = {
    strengthMin: 3,
    strengthMax: 4,
    hitPointsMin: 1,
    hitPointsMax: 2,
    demonicBonus: 1,
    demonicPercent: 30,
  };
  const rules = resolveRules(fantasyBattle, { ...small, damageCap });
  const { start, step, outcome, strategies } = fantasyBattle;
  for (const players of SPECIES.flatMap((first) => SPECIES.map((second) => [first, second]))) {
    const player = strategies.random.prepare(rules, { players });
    const winners = distributionOf((dice) => {
      const state = start(rules, dice, () => {});
      while (!outcome(state)) step(state, player.move(state, dice), dice, () => {});
      return outcome(state).winner;
    });
    const { bySeat } = duelOdds(rules, ...players);
    expect(bySeat[0]).toBeCloseTo(winners.get(0), 11);
    expect(bySeat[1]).toBeCloseTo(winners.get(1) ?? 0, 11);
  }
});

test("a duel past the limit says so, and a larger fight has no exact odds", () => {
  expect(duelOdds(resolveRules(fantasyBattle, { strengthMax: 501 }), "Elf", "Elf").tooLarge).toContain(
    "strengthMax=500",
  );
  expect(fantasyBattle.simulation.exactOdds("random", resolveRules(fantasyBattle), {})).toBeUndefined();
});
