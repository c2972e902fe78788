import path from "node:path";
import { InputError } from "../engine/errors.js";
import type { YamlFile } from "../files/yaml.js";
import type { Exploration } from "../solution/exploration.js";
import { type Inputs, parseTypedLine } from "../solution/inputs.js";
import { DEFAULT_MAX_TURNS, type Solution, solutionHash } from "../solution/solution.js";
import type { Specification } from "../solution/specification.js";
import type { AssignmentFile } from "./assignment-schema.js";

const GAME_KEYS = ["rules", "messages", "names"] as const;
const SOLUTION_KEYS = ["inputs", "optional", "alsoAccept", "rubric", "tolerance", "maxTurns"] as const;

/** A file names a game or a solution, and has only the settings of that kind. */
export function requireOneKind({ data, at }: Pick<YamlFile<AssignmentFile>, "data" | "at">): void {
  const refuse = (key: string | undefined, message: string): void => {
    if (key === undefined) return;
    at(key === "" ? [] : [key], () => {
      throw new InputError(message);
    });
  };
  if (data.game !== undefined && data.solution !== undefined) {
    refuse("solution", 'This file has both "game" and "solution". Keep one of the two.');
  } else if (data.game !== undefined) {
    const key = SOLUTION_KEYS.find((name) => data[name] !== undefined);
    refuse(key, `"${key}" is for grading from a solution. Take it out, or give "solution" in place of "game".`);
  } else if (data.solution !== undefined) {
    const key = GAME_KEYS.find((name) => Object.keys(data[name]).length > 0);
    refuse(key, `"${key}" is for a game. Here the solution decides that, so take it out.`);
  } else refuse("", '"game" is missing. Add it, or add "solution" with the path of your own program.');
}

/** What the file `source` says of its solutions, and all of it that can change a grade, or only a verdict. */
export function readSpecification(
  source: string,
  file: YamlFile<AssignmentFile>,
  starters: { files: readonly string[]; hash: string },
): { specification: Specification; deciding: unknown; judging: unknown } {
  const { data, at } = file;
  const { limits, maxTurns = DEFAULT_MAX_TURNS } = data;
  const { optional, tolerance, rubric } = comparingSettings(data);
  const inputs = readInputs(file);
  const others = [data.alsoAccept ?? []].flat();
  const named = [data.solution ?? "", ...others].map((written, n) => {
    const place = n === 0 ? ["solution"] : ["alsoAccept", n - 1];
    const where = path.isAbsolute(written) ? written : path.join(path.dirname(source), written);
    const solution: Solution = { path: where, inputs, optional, maxTurns, limits, starterFiles: starters.files };
    const hash = JSON.stringify([
      at(place, () => solutionHash(where)),
      inputs,
      optional,
      maxTurns,
      limits,
      starters.hash,
    ]);
    return { solution, place, hash };
  });
  let exploring: Promise<Exploration[]> | undefined;
  const exploreAll = async (): Promise<Exploration[]> => {
    const { explorationOf } = await import("../solution/explore/saved.js");
    const explorations: Exploration[] = [];
    for (const { solution, place, hash } of named)
      explorations.push(await at(place, () => explorationOf(solution, hash)));
    return explorations;
  };
  const explorations = (): Promise<Exploration[]> => {
    exploring ??= exploreAll();
    return exploring;
  };
  return {
    specification: { solutions: named.map(({ solution }) => solution), explorations, optional, tolerance, rubric },
    deciding: [named.map(({ hash }) => hash), tolerance, rubric],
    judging: [named.map(({ hash }) => hash), tolerance, withoutPoints(rubric)],
  };
}

/** The part of a specification that needs no solution. */
export function comparingSettings(data: AssignmentFile): Omit<Specification, "solutions" | "explorations"> {
  const { optional = [], tolerance = 0, rubric = {} } = data;
  return { optional: [optional].flat().map(String), tolerance, rubric };
}

function withoutPoints(rubric: Specification["rubric"]): unknown {
  return Object.entries(rubric).flatMap(([id, { points: _, ...rest }]) =>
    Object.keys(rest).length > 0 ? [id, rest] : [],
  );
}

function readInputs({ data, at, written }: YamlFile<AssignmentFile>): Inputs {
  return Object.entries(data.inputs ?? {}).map(([key, value]) => {
    const lines = [value ?? []].flat().map((line, n) => {
      const place = Array.isArray(value) ? ["inputs", key, n] : ["inputs", key];
      // YAML reads 007 as 7, and {1..9} without quotes as a map.
      const text =
        typeof line === "object" && line !== null
          ? `{${Object.keys(line).join(", ")}}`
          : typeof line === "string"
            ? line
            : (written(place) ?? "");
      return at(place, () => parseTypedLine(text));
    });
    return at(["inputs", key], () => {
      if (key.trim() === "")
        throw new InputError('A key of "inputs" is empty. Give a few words of a prompt, or "*" for any prompt.');
      if (lines.length === 0)
        throw new InputError(`"${key}" lists nothing to type. Give lines such as ["{1..10}", "yes"].`);
      return { key, lines };
    });
  });
}
