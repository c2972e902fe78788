import fc from "fast-check";
import { SeededDice } from "../../src/engine/dice.js";
import { playInput } from "../../src/engine/play.js";
import { ScriptedDice } from "../../src/engine/scripted-dice.js";
import { resolveRules } from "../../src/engine/settings.js";
import { TerminalGame } from "../../src/engine/terminal.js";

export function variantOf(game, rules = {}) {
  return { game, rules: resolveRules(game, rules), messages: game.messages };
}

/** Plays `input`, whose lines are joined by "|", to the end. */
export function played(game, input, { draws = {}, rules = {} } = {}) {
  return playInput(variantOf(game, rules), new ScriptedDice(1, draws), input.split("|"));
}

/** Lines of any text, among which `phrases` (lines joined by "|") are common enough to move a game on. */
export function typing(phrases) {
  const anything = fc.oneof(fc.string({ unit: "binary" }), fc.integer().map(String), fc.double().map(String));
  const phrase = fc.constantFrom(...phrases).map((text) => text.split("|"));
  const lines = fc.oneof({ arbitrary: phrase, weight: 4 }, { arbitrary: anything.map((line) => [line]), weight: 1 });
  return fc.array(lines, { minLength: 10, maxLength: 80, size: "max" }).map((groups) => groups.flat());
}

/** Types `lines` until the game ends, shows `inspect` the state before and after each, and returns the output. */
export function typeInto(variant, seed, lines, inspect) {
  const terminal = new TerminalGame(variant, new SeededDice(seed));
  for (const line of lines) {
    if (terminal.outcome !== undefined) break;
    const before = structuredClone(terminal.state);
    terminal.type(line);
    inspect(terminal.state, before);
  }
  return terminal.takeOutput();
}
