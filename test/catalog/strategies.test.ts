import path from "node:path";
import { expect, test } from "vitest";
import { loadStrategy } from "../../src/catalog/strategies.js";
import { resolveRules } from "../../src/engine/settings.js";
import { fantasyBattle } from "../../src/games/fantasy-battle/index.js";
import { targetPractice } from "../../src/games/target-practice/index.js";
import { vampireHunt } from "../../src/games/vampire-hunt/index.js";
import { Table } from "../../src/simulation/table.js";
import { root, scratch } from "../support/workspace.js";

const moduleOf = (source) => path.join(scratch({ "mine.mjs": `export default ${source};` }), "mine.mjs");

async function totalsOf(game, reference, games = 200) {
  const rules = resolveRules(game);
  const player = (await loadStrategy(game, reference)).prepare(rules, {});
  const table = new Table({ game, rules, player, seed: 1, checked: true });
  for (let index = 0; index < games; index++) table.play(index);
  return table.totals();
}

test("changing the view or the rules changes nothing in the game", async () => {
  const meddler = moduleOf(`{ prepare(rules) {
    rules.demonicBonus = 0;
    return { move(view) {
      const target = view.fighters[(view.current + 1) % view.fighters.length];
      target.strength = 1;
      view.rules.demonicPercent = 100;
      view.fighters.pop();
      return { type: "attack", target: target.name };
    } };
  } }`);
  const honest = path.join(root, "examples/strategies/next-in-line.js");
  expect(await totalsOf(fantasyBattle, meddler)).toEqual(await totalsOf(fantasyBattle, honest));
});

test("an honest hunter is shown no victim, and its dice no seed", async () => {
  const spy = moduleOf(`{ prepare: () => ({ move(view, dice) {
    if (view.phase === "cheat") return { cheat: false };
    throw new Error(Object.entries({ ...view, ...dice }).flatMap(([name, value]) => value === undefined ? [] : name).join(" "));
  } }) }`);
  await expect(totalsOf(vampireHunt, spy)).rejects.toThrow("error: rules phase blood turns distance roll chance.");
});

test("a user's gunner is handed a laid-out field", async () => {
  const gunner = moduleOf(`{ prepare: () => ({
    move: ({ cannons }) => ({ type: "fire", cannon: cannons.findIndex(({ shots }) => shots > 0), bearing: 0, declination: 90 }),
  }) }`);
  expect((await totalsOf(targetPractice, gunner)).amounts.get(0)).toBeGreaterThan(1000);
});

test("the example hunter nearly always wins", async () => {
  const { wins } = await totalsOf(vampireHunt, path.join(root, "examples/strategies/middle-first.js"));
  expect(wins.get(0)).toBeGreaterThan(195);
});

test.each([
  ["{ move() {} }", "has no prepare(rules, options) function"],
  ["{ prepare() {} }", "prepare must return an object with a move"],
  ["{ async prepare() {} }", "cannot be async"],
  ["{ prepare: () => ({ move: (view, dice) => dice.roll(0, 9) }) }", "dice.roll takes a label"],
])("%s is refused", async (source, message) => {
  await expect(totalsOf(vampireHunt, moduleOf(source))).rejects.toThrow(message);
});

test("a misspelt name suggests the right one", async () => {
  await expect(loadStrategy(vampireHunt, "consistant")).rejects.toThrow('Did you mean "consistent"?');
});
