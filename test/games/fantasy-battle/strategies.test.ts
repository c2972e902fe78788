import { expect, test } from "vitest";
import { distributionOf } from "../../../src/engine/enumerate.js";
import { resolveRules } from "../../../src/engine/settings.js";
import { fantasyBattle } from "../../../src/games/fantasy-battle/index.js";
import { sample } from "../../simulation/support.js";

const fighters = [
  { name: "frail", species: "Balrog", strength: 9, hitPoints: 15 },
  { name: "mover", species: "Balrog", strength: 1, hitPoints: 99 },
  { name: "tough", species: "Human", strength: 100, hitPoints: 15 },
  { name: "fierce", species: "Cyberdemon", strength: 99, hitPoints: 10 },
];

test.each([
  ["weakest", "hit-points", { frail: 1 }],
  ["strongest", "hit-points", { tough: 1 }],
  ["dangerous", "hit-points", { frail: 1 }],
  ["dangerous", "strength", { fierce: 1 }],
  ["random", "strength", { frail: 1 / 3, tough: 1 / 3, fierce: 1 / 3 }],
])("%s, with the %s cap, attacks %j", (strategy, damageCap, targets) => {
  const rules = resolveRules(fantasyBattle, { damageCap });
  const player = fantasyBattle.strategies[strategy].prepare(rules, {});
  const view = { rules, phase: "battle", fighters, current: 1 };
  expect(Object.fromEntries(distributionOf((dice) => player.move(view, dice).target))).toEqual(targets);
});

test("damage is tallied for the attacker's species", () => {
  const { amounts, pers } = sample(
    fantasyBattle,
    "random",
    { hitPointsMin: 11, hitPointsMax: 11 },
    { games: 20_000 },
  ).totals;
  [2 * (6 + 2.5), 6 + 2.5, 6 * 1.1, 6].forEach((mean, group) => {
    expect(amounts.get(group) / pers.get(group) / mean).toBeCloseTo(1, 1.5);
  });
});
