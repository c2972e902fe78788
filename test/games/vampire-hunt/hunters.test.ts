import { expect, test } from "vitest";
import { resolveRules } from "../../../src/engine/settings.js";
import { hotColdHunter } from "../../../src/games/vampire-hunt/hunters.js";
import { vampireHunt } from "../../../src/games/vampire-hunt/index.js";
import { sample } from "../../simulation/support.js";

test("hot-cold finds a victim from the order of the distances alone", () => {
  const walk = (disguise) => {
    const hunter = hotColdHunter(resolveRules(vampireHunt));
    const guesses = [];
    for (let distance = Number.NaN; distance !== 0; ) {
      const { x, y } = hunter.move({ phase: "hunt", turns: guesses.length, distance: disguise(distance) });
      guesses.push(`${x},${y}`);
      distance = Math.hypot(x - 2, y - 6);
    }
    return guesses.join(" ");
  };
  expect(walk((distance) => distance)).toBe("4,4 5,4 3,4 2,4 1,4 2,5 2,6");
  expect(walk((distance) => 1000 + distance ** 3)).toBe("4,4 5,4 3,4 2,4 1,4 2,5 2,6");
});

test.each([
  ["cheat", 1],
  ["trilaterate", 3],
  ["optimal", 4],
  ["sweep", 49],
])("%s needs at most %i guesses in a cave of 7", (strategy, most) => {
  const { totals } = sample(vampireHunt, strategy, { caveSize: 7, arrowMax: 0 });
  expect(totals.wins.get(0)).toBe(totals.games);
  expect(Math.max(...totals.lengths.keys())).toBeLessThanOrEqual(most);
});
