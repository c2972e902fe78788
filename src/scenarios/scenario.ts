import { loadGame } from "../catalog/games.js";
import { loadStrategy } from "../catalog/strategies.js";
import { playInTime } from "../catalog/time-limit.js";
import { SeededDice, STREAM } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";
import { resolveMessages } from "../engine/messages.js";
import { unknownName } from "../engine/names.js";
import { type PlayedGame, playInput, playStrategy } from "../engine/play.js";
import { DrawError, ScriptedDice } from "../engine/scripted-dice.js";
import { type RuleValues, resolveRules } from "../engine/settings.js";
import type { Variant } from "../engine/terminal.js";
import { NO_GAME, readScenario, type ScenarioHeading, type WrittenScenario } from "./written-scenario.js";

export interface Scenario extends ScenarioHeading, Variant {
  solutions?: undefined;
  /** Plays it on the engine. */
  play(): PlayedScenario;
}

export interface PlayedScenario extends PlayedGame {
  /** The fraction behind each draw. */
  fractions: readonly number[];
}

/** What a command line may change in a scenario. */
export interface Changes {
  seed?: number | undefined;
  index?: number | undefined;
  rules?: RuleValues | undefined;
}

/** A scenario that names its game, or the game's module. */
export async function loadScenario(file: string, changes: Changes = {}): Promise<Scenario> {
  return scenarioOfNamedGame(readScenario(file), changes);
}

export async function scenarioOfNamedGame(written: WrittenScenario, changes: Changes): Promise<Scenario> {
  const source = written.source ?? written.fail([], NO_GAME);
  const game = await written.at([written.sourceKey], () => loadGame(source));
  return scenarioOf(written, source, { game, rules: {}, messages: {} }, changes);
}

/** The scenario's own rules and messages go on top of those of `base`. */
export async function scenarioOf(
  written: WrittenScenario,
  source: string,
  base: Variant,
  changes: Changes,
): Promise<Scenario> {
  const { file, data, at, fail, fromHere } = written;
  const { game } = base;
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
  const resolve = () => resolveRules(game, { ...base.rules, ...data.rules, ...changes.rules });
  const rules = changes.rules ? resolve() : at(["rules"], resolve);
  const variant = { game, rules, messages: resolveMessages(game.messages, { ...base.messages, ...data.messages }) };

  const moves = written.moves();
  const lines = moves.blanksAreLayout ? moves.lines.filter((line) => line !== "") : moves.lines;
  const name = data.strategy;
  const strategy = name === undefined ? undefined : await at(["strategy"], () => loadStrategy(game, fromHere(name)));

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
