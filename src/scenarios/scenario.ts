import path from "node:path";
import { loadGame } from "../catalog/games.js";
import { loadStrategy } from "../catalog/strategies.js";
import { playInTime } from "../catalog/time-limit.js";
import { isModulePath } from "../catalog/user-modules.js";
import { SeededDice, STREAM } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";
import { resolveMessages } from "../engine/messages.js";
import { unknownName } from "../engine/names.js";
import { type PlayedGame, playInput, playStrategy } from "../engine/play.js";
import { DrawError, ScriptedDice } from "../engine/scripted-dice.js";
import { type RuleValues, resolveRules } from "../engine/settings.js";
import type { Variant } from "../engine/terminal.js";
import { readYaml } from "../files/yaml.js";
import { SCENARIO_FORMAT_VERSION, scenarioSchema } from "./scenario-schema.js";
import { tidyLine, typedLinesOf } from "./typed-lines.js";

export interface Scenario extends Variant {
  file: string;
  /** The game's name, or its module's path from the current folder. */
  source: string;
  description: string | undefined;
  seed: number;
  engineOnly: boolean;
  /** Plays it on the engine. */
  play(): PlayedScenario;
}

export interface PlayedScenario extends PlayedGame {
  /** The fraction behind each draw. */
  fractions: readonly number[];
}

/** What a command line may change in a scenario. */
interface Changes {
  seed?: number | undefined;
  index?: number | undefined;
  rules?: RuleValues | undefined;
}

export async function loadScenario(file: string, changes: Changes = {}): Promise<Scenario> {
  const { data, at, written } = readYaml(file, scenarioSchema, SCENARIO_FORMAT_VERSION);
  const fail = (place: PropertyKey[], message: string): never =>
    at(place, () => {
      throw new InputError(message);
    });
  const fromHere = (reference: string): string =>
    isModulePath(reference) && !path.isAbsolute(reference) ? path.join(path.dirname(file), reference) : reference;
  const source = fromHere(data.game);
  const game = await at(["game"], () => loadGame(source));
  for (const label of Object.keys(data.draws).filter((name) => !game.draws.includes(name))) {
    const none = `${game.name} draws nothing. Take "draws" out.`;
    fail(["draws", label], game.draws.length === 0 ? none : unknownName(`${game.name} draw`, label, game.draws));
  }
  for (const [name, value] of Object.entries(data.rules)) {
    at(["rules", name], () => resolveRules({ ...game, ordered: [] }, { [name]: value }));
  }
  for (const [id, text] of Object.entries(data.messages)) {
    at(["messages", id], () => resolveMessages(game.messages, { [id]: text }));
  }
  const resolve = () => resolveRules(game, { ...data.rules, ...changes.rules });
  const rules = changes.rules ? resolve() : at(["rules"], resolve);
  const variant = { game, rules, messages: resolveMessages(game.messages, data.messages) };

  const { input, strategy: name } = data;
  if (input !== undefined && name !== undefined) fail(["strategy"], 'Give "input" or "strategy", not both.');
  if (input === undefined && name === undefined) fail([], 'The scenario has no moves. Add "input" or "strategy".');
  const strategy = name === undefined ? undefined : await at(["strategy"], () => loadStrategy(game, fromHere(name)));
  // YAML would read a typed 007 as 7.
  const asWritten = (line: unknown, place: PropertyKey[]): string =>
    typeof line === "number" ? (written(place) ?? String(line)) : String(line ?? "");
  const lines = Array.isArray(input)
    ? input.flatMap((line, position) => asWritten(line, ["input", position]).split("\n").map(tidyLine))
    : typedLinesOf(asWritten(input, ["input"]));

  const { seed = data.seed, index = 0 } = changes;
  const play = (): PlayedScenario => {
    const dice = new ScriptedDice(seed, data.draws, index);
    try {
      const played = strategy
        ? playInTime(name ?? "", () =>
            playStrategy(variant, dice, strategy.prepare(rules, {}), new SeededDice(seed, index, STREAM.strategy)),
          )
        : playInput(variant, dice, lines);
      return { ...played, fractions: dice.fractions };
    } catch (error) {
      if (error instanceof DrawError) fail(["draws", error.label, error.position], error.message);
      if (error instanceof InputError) fail([strategy ? "strategy" : "input"], error.message);
      throw error;
    }
  };
  return { ...variant, file, source, description: data.description, seed, engineOnly: data.engineOnly, play };
}
