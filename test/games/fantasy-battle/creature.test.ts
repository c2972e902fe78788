import fc from "fast-check";
import { expect, test } from "vitest";
import { ScriptedDice } from "../../../src/engine/scripted-dice.js";
import { Creature } from "../../../src/games/fantasy-battle/creature.js";

const fieldsOf = (one) => [one.getName(), one.getSpecies(), one.getStrength(), one.getHitPoints()];

function creature(species = "Elf", strength = 30) {
  const made = new Creature();
  made.init("Red", species, strength, 10);
  return made;
}

test("a creature starts empty, dead and harmless", () => {
  const blank = new Creature();
  expect([...fieldsOf(blank), blank.isDead(), blank.getDamage()]).toEqual(["", "", 0, 0, true, 0]);
});

test("it keeps what it is given", () => {
  const elf = creature();
  elf.setStrength(7);
  elf.setHitPoints(0);
  expect([...fieldsOf(elf), elf.isNamed("Red"), elf.isNamed("red")]).toEqual(["Red", "Elf", 7, 0, true, false]);
});

test.each([
  ["init", ["Blue", "Orc", 1, 1]],
  ["init", ["Blue", "Human", -1, 1]],
  ["init", ["Blue", "Human", 1, -1]],
  ["init", [null, "Human", 1, 1]],
  ["setStrength", [-1]],
  ["setStrength", [Number.NaN]],
  ["setHitPoints", [-1]],
  ["setHitPoints", [1.5]],
  ["damage", [-1]],
  ["Damage", [-1]],
])("%s refuses %j and changes nothing", (method, args) => {
  const elf = creature();
  expect(() => elf[method](...args)).toThrow(RangeError);
  expect(fieldsOf(elf)).toEqual(["Red", "Elf", 30, 10]);
});

test("damage takes strength down to 0, where the creature is dead", () => {
  fc.assert(
    fc.property(fc.nat(100), fc.array(fc.nat(40)), (strength, blows) => {
      const elf = creature("Elf", strength);
      for (const blow of blows) elf.Damage(blow);
      const total = blows.reduce((sum, blow) => sum + blow, 0);
      expect([elf.getStrength(), elf.isDead()]).toEqual([Math.max(0, strength - total), total >= strength]);
    }),
  );
});

test.each([
  ["Human", { damage: [10] }, {}, 10],
  ["Human", { damage: [30] }, { damageCap: "strength" }, 30],
  ["Elf", { damage: [4], magic: [10] }, {}, 8],
  ["Elf", { damage: [4], magic: [11] }, {}, 4],
  ["Cyberdemon", { damage: [4], demonic: [5] }, {}, 54],
  ["Cyberdemon", { damage: [4], demonic: [6] }, {}, 4],
  ["Balrog", { damage: [4, 2], demonic: [1, 1] }, {}, 106],
  ["Balrog", { damage: [4, 2], demonic: [1, 1] }, { balrogBonus: "first" }, 56],
])("a %s that draws %j under %j deals %d", (species, draws, rules, damage) => {
  expect(creature(species).getDamage(new ScriptedDice(1, draws), rules)).toBe(damage);
});
