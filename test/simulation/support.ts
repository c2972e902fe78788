import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { resolveRules } from "../../src/engine/settings.js";
import { resultOf } from "../../src/simulation/results.js";
import { Table } from "../../src/simulation/table.js";
import { playgrade, scratch } from "../support/workspace.js";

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

/** A batch's result from this thread, with its exact odds. */
export function sample(game, strategy, changes, { games = 4000, seed = 1, options = {} } = {}) {
  const rules = resolveRules(game, changes);
  const player = game.strategies[strategy].prepare(rules, options);
  const table = new Table({ game, rules, player, seed, checked: true });
  for (let index = 0; index < games; index++) table.play(index);
  const batch = { game, strategy, rules, options, seats: game.simulation.seats?.(options) ?? [] };
  return resultOf(batch, table.totals(), game.simulation.exactOdds?.(strategy, rules, options)?.bySeat);
}

/** Runs `simulate` in a scratch folder that holds `files`, with its report in `out` there. */
export async function simulateIn(files, args) {
  const cwd = scratch({ "package.json": '{ "type": "module" }', ...files });
  const run = await playgrade(["simulate", ...args, "--out", "out"], { cwd });
  const read = (name) => readFileSync(path.join(cwd, "out", name), "utf8");
  return { ...run, cwd, read, table: (name) => parse(read(name), { columns: true }) };
}

export function filesIn(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), "utf8")]));
}
