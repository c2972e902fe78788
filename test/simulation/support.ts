import fc from "fast-check";
import { resolveRules } from "../../src/engine/settings.js";

/** Valid rules for `game`, with each number at most `span` above its least value. */
export function smallRules(game, span = 12) {
  const values = Object.entries(game.settings).map(([name, setting]) => {
    if ("choices" in setting) return [name, fc.constantFrom(...setting.choices)];
    const min = Math.ceil(setting.min);
    return [name, fc.integer({ min, max: Math.min(setting.max, min + span) })];
  });
  return fc.record(Object.fromEntries(values)).map((rules) => {
    for (const [low, high] of game.ordered ?? []) {
      if (rules[low] > rules[high]) [rules[low], rules[high]] = [rules[high], rules[low]];
    }
    return resolveRules(game, rules);
  });
}
