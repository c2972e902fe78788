import path from "node:path";
import type { z } from "zod";
import { isModulePath } from "../catalog/user-modules.js";
import { InputError } from "../engine/errors.js";
import { readYaml, type YamlFile } from "../files/yaml.js";
import { SCENARIO_FORMAT_VERSION, scenarioSchema } from "./scenario-schema.js";
import { type Moves, movesIn, tidyLine } from "./typed-lines.js";

/** What every scenario has, whoever plays it. */
export interface ScenarioHeading {
  file: string;
  /** The game's name, or the path from the current folder of its module or its assignment file. */
  source: string;
  description: string | undefined;
  seed: number;
  engineOnly: boolean;
}

/** A scenario file in the right shape, not yet held to its game. */
export interface WrittenScenario extends Pick<YamlFile<z.output<typeof scenarioSchema>>, "data" | "at"> {
  file: string;
  source: string | undefined;
  sourceKey: "game" | "assignment";
  namesAssignment: boolean;
  fail(place: readonly PropertyKey[], message: string): never;
  /** A module's path from the current folder. A name stays as it is. */
  fromHere(reference: string): string;
  /** Has no lines where there is a strategy. */
  moves(): Moves;
}

export const NO_GAME = '"game" is missing. Add it, with a game\'s name or the path of an assignment file.';

export function readScenario(file: string): WrittenScenario {
  const { data, at, written } = readYaml(file, scenarioSchema, SCENARIO_FORMAT_VERSION);
  const fail = (place: readonly PropertyKey[], message: string): never =>
    at(place, () => {
      throw new InputError(message);
    });
  const beside = (name: string): string => (path.isAbsolute(name) ? name : path.join(path.dirname(file), name));
  const fromHere = (reference: string): string => (isModulePath(reference) ? beside(reference) : reference);
  const { game, assignment, input, strategy } = data;
  if (game !== undefined && assignment !== undefined) fail(["assignment"], 'Give "game" or "assignment", not both.');
  const named = assignment ?? (game !== undefined && isAssignmentPath(game) ? game : undefined);

  // YAML would read a typed 007 as 7.
  const asWritten = (line: unknown, place: PropertyKey[]): string =>
    typeof line === "number" ? (written(place) ?? String(line)) : String(line ?? "");
  const moves = (): Moves => {
    if (input !== undefined && strategy !== undefined) fail(["strategy"], 'Give "input" or "strategy", not both.');
    if (input === undefined && strategy === undefined)
      fail([], 'The scenario has no moves. Add "input" or "strategy".');
    if (!Array.isArray(input)) return movesIn(asWritten(input, ["input"]));
    const lines = input.flatMap((line, position) => asWritten(line, ["input", position]).split("\n").map(tidyLine));
    return { lines, blanksAreLayout: false };
  };
  const source = named === undefined ? game && fromHere(game) : beside(named);
  const sourceKey = assignment === undefined ? "game" : "assignment";
  return { file, data, at, source, sourceKey, namesAssignment: named !== undefined, fail, fromHere, moves };
}

function isAssignmentPath(reference: string): boolean {
  return !isModulePath(reference) && /[./\\]/.test(reference);
}
