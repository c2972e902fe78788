import fc from "fast-check";
import { expect, test } from "vitest";
import { SeededDice } from "../../../src/engine/dice.js";
import { damageDistribution, rollDamage } from "../../../src/games/fantasy-battle/damage.js";
import { fantasyBattle } from "../../../src/games/fantasy-battle/index.js";
import { typeInto, typing, variantOf } from "../../support/typing.js";

const ignore = () => {};

test("strength is never negative and never rises, whatever is typed", () => {
  const lines = typing(["a|A", "a|B", "a|C", "A|D", "p", "z", ""]);
  const roster = fc.constantFrom([], "A|b|B|c|C|e|D|h|quit".split("|"), "A|b|B|h|quit".split("|"));
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom("hit-points", "strength"), roster, lines, (seed, damageCap, first, rest) => {
      typeInto(variantOf(fantasyBattle, { damageCap }), seed, [...first, ...rest], (state, before) => {
        const { fighters, current, phase } = state;
        for (const { seat, strength } of fighters) {
          expect(strength).toBeGreaterThan(0);
          expect(strength).toBeLessThanOrEqual(before.fighters.find((old) => old.seat === seat)?.strength ?? 120);
        }
        expect(new Set(fighters.map(({ name }) => name)).size).toBe(fighters.length);
        if (phase === "battle") expect(fighters.length > 1 && current < fighters.length).toBe(true);
      });
    }),
  );
});

test("damage stays within its species' range, and can reach both ends", () => {
  const ranges = {
    Human: (cap) => [1, cap],
    Elf: (cap) => [1, 2 * cap],
    Cyberdemon: (cap) => [1, cap + 50],
    Balrog: (cap) => [2, 2 * cap + 100],
  };
  const { rules } = variantOf(fantasyBattle);
  const anySpecies = fc.constantFrom(...Object.keys(ranges));
  fc.assert(
    fc.property(fc.nat(), anySpecies, fc.integer({ min: 1, max: 120 }), (seed, species, cap) => {
      const [least, most] = ranges[species](cap);
      const dice = new SeededDice(seed);
      const rolls = Array.from({ length: 200 }, () => rollDamage(rules, species, cap, dice));
      expect(rolls.filter((damage) => !(damage >= least && damage <= most))).toEqual([]);
      const odds = damageDistribution(rules, species, cap);
      expect([odds.findIndex((chance) => chance > 0), odds.length - 1]).toEqual([least, most]);
    }),
  );
});

test("turn order survives any removal", () => {
  // At a strength of 1 every attack kills.
  const { rules } = variantOf(fantasyBattle, { strengthMin: 1, strengthMax: 1 });
  const turns = fc.array(fc.tuple(fc.constantFrom("attack", "pass", "quit"), fc.nat()), { minLength: 20 });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), turns, (players, actions) => {
      const dice = new SeededDice(1);
      const state = fantasyBattle.start(rules, dice, ignore);
      const make = (move) => fantasyBattle.step(state, move, dice, ignore);
      let queue = Array.from({ length: players }, (_, seat) => `P${seat}`);
      for (const name of queue) make({ type: "join", name, species: "Human" });
      make({ type: "begin" });
      for (const [type, pick] of actions) {
        if (queue.length === 1) break;
        const [mover, ...others] = queue;
        expect(state.fighters[state.current].name).toBe(mover);
        const target = type === "attack" ? others[pick % others.length] : undefined;
        make({ type, target });
        queue = [...others.filter((name) => name !== target), ...(type === "quit" ? [] : [mover])];
      }
      expect(fantasyBattle.outcome(state)?.winner).toBe(queue.length === 1 ? Number(queue[0].slice(1)) : undefined);
    }),
  );
});
