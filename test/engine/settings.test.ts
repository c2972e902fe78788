import { expect, test } from "vitest";
import { resolveMessages } from "../../src/engine/messages.js";
import { resolveRules } from "../../src/engine/settings.js";
import { fantasyBattle } from "../../src/games/fantasy-battle/index.js";
import { vampireHunt } from "../../src/games/vampire-hunt/index.js";

test("rules are read from text", () => {
  const rules = resolveRules(fantasyBattle, { announceDamage: "true", magicPercent: " 25", quit: "end" });
  expect(rules).toMatchObject({ announceDamage: true, magicPercent: 25, quit: "end", demonicPercent: 5 });
});

test.each([
  [{ cavesize: 3 }, 'Did you mean "caveSize"?'],
  [{ constructor: 3 }, 'no vampire-hunt rule called "constructor"'],
  [{ caveSize: 0 }, "Use a whole number from 1 to 100."],
  [{ caveSize: "2.5" }, 'cannot be "2.5"'],
  [{ arrowMax: "" }, 'cannot be ""'],
  [{ bloodMin: 11 }, "bloodMin (11) is above bloodMax (10)"],
])("the rules %j are refused", (changes, message) => {
  expect(() => resolveRules(vampireHunt, changes)).toThrow(message);
});

test("a reworded message may drop a placeholder, but not invent one", () => {
  expect(resolveMessages(vampireHunt.messages, { blood: "Ow." }).blood).toBe("Ow.");
  expect(() => resolveMessages(vampireHunt.messages, { blood: "{life}" })).toThrow("Use {blood}.");
});
