import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { playInput } from "../../src/engine/play.js";
import { resolveRules } from "../../src/engine/settings.js";
import { builtInGames } from "../../src/games/index.js";
import { findScenarios, transcriptFileOf } from "../../src/scenarios/locations.js";
import { loadScenario } from "../../src/scenarios/scenario.js";
import { root } from "../support/workspace.js";

const scenarios = await Promise.all(findScenarios([path.join(root, "scenarios")]).map((file) => loadScenario(file)));
const forStudents = scenarios.filter(({ engineOnly }) => !engineOnly);
const expectedOf = ({ file }) => readFileSync(transcriptFileOf(file), "utf8");

test("every transcript is the engine's, byte for byte, and has a scenario", () => {
  for (const scenario of scenarios) expect(scenario.play().transcript, scenario.file).toBe(expectedOf(scenario));
  const transcripts = readdirSync(path.join(root, "transcripts"), { recursive: true });
  expect(transcripts.filter((name) => name.endsWith(".txt"))).toHaveLength(scenarios.length);
});

test.each(builtInGames)("$name has scenarios for every message, a win, a loss and students", (game) => {
  const games = scenarios.filter((scenario) => scenario.game === game).map((scenario) => scenario.play());
  expect(Object.keys(game.messages).filter((id) => !games.some(({ shown }) => shown.has(id)))).toEqual([]);
  expect(games.map(({ outcome }) => outcome.winner)).toEqual(expect.arrayContaining([0, null]));
  expect(forStudents.some((scenario) => scenario.game === game)).toBe(true);
});

test("a student is asked for no text of ours, under the default rules, with dice that a seed alone gives", () => {
  for (const scenario of forStudents) {
    const { game, file, seed, rules } = scenario;
    const { shown, typed, transcript } = scenario.play();
    const ours = game.ownMessages.filter((id) => shown.has(id));
    expect(ours, file).toEqual([]);
    expect(rules, file).toEqual(resolveRules(game));
    expect(playInput(scenario, new SeededDice(seed), typed).transcript, file).toBe(transcript);
  }
});

test.each([
  ["target-practice", { velocity: 90, gravity: 32, bearing: "math" }],
  ["target-practice", { velocity: 255.2, gravity: 255.2 }],
  ["fantasy-battle", { balrogBonus: "first", quit: "end" }],
])("students' %s scenarios hold under the readings %j", async (name, rules) => {
  for (const scenario of forStudents.filter(({ game }) => game.name === name)) {
    expect((await loadScenario(scenario.file, { rules })).play().transcript, scenario.file).toBe(expectedOf(scenario));
  }
});

test("a version 1 scenario still gives its transcript", async () => {
  const scenario = await loadScenario(path.join(root, "test/fixtures/format-1/scenario.yaml"));
  expect(scenario.play().transcript).toBe(expectedOf(scenario));
});
