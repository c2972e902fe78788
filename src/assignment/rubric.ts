import { InputError } from "../engine/errors.js";
import type { Game } from "../engine/game.js";
import type { YamlFile } from "../files/yaml.js";
import type { Check } from "../referee/check.js";
import { type Grader, isGradable } from "../referee/grader.js";
import type { Specification } from "../solution/specification.js";

const COMMON_CHECKS: readonly Check[] = [
  { id: "compiles", title: "The sources build and have a main", points: 10 },
  { id: "runs", title: "Legal play never crashes it, hangs it or floods the output", points: 5 },
  { id: "wording", title: "Prompts and messages match the handout", points: 10 },
];

export async function graderOf(game: Game): Promise<Grader> {
  if (isGradable(game)) return game.loadGrader();
  throw new InputError(`The game ${game.name} has no checks. Give it a loadGrader: see docs/add-a-game.md.`);
}

type Graded = { points: Readonly<Record<string, number>>; scenarioChecks?(): Promise<readonly Check[]> } & (
  | { game: Game; specification?: undefined }
  | { specification: Specification; at: YamlFile<unknown>["at"] }
);

/** The checks that are turned on, with the assignment's points. A solution is explored first, if it has not been. */
export async function rubricOf(assignment: Graded): Promise<Check[]> {
  const checks = assignment.specification
    ? await (await import("../solution/rubric.js")).checksOf(assignment, COMMON_CHECKS)
    : [...COMMON_CHECKS, ...(await graderOf(assignment.game)).checks];
  const scenarios = (await assignment.scenarioChecks?.()) ?? [];
  return [...checks, ...scenarios.map(({ id, title, points }) => ({ id, title, points }))]
    .map((check) => ({ ...check, points: assignment.points[check.id] ?? check.points }))
    .filter(({ points }) => points > 0);
}
