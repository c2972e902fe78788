import path from "node:path";
import { InputError } from "../engine/errors.js";
import type { Variant } from "../engine/terminal.js";
import type { Solution } from "../solution/solution.js";
import type { Specification } from "../solution/specification.js";
import { type Changes, type Scenario, scenarioOf, scenarioOfNamedGame } from "./scenario.js";
import { type SolutionScenario, solutionScenario } from "./solution-scenario.js";
import type { WrittenScenario } from "./written-scenario.js";

export type AnyScenario = Scenario | SolutionScenario;

/** As much of an assignment as its scenarios need. */
export type Homework = { reference: { source: string } } & (
  | (Variant & { specification?: undefined })
  | { specification: Specification }
);

export interface ScenarioContext {
  /** Loads an assignment file that a scenario names. */
  load(file: string): Promise<Homework>;
  /** The assignment that the scenario is used for. One that names no game, or the same game, is played as its own. */
  owner?: Homework | undefined;
  changes?: Changes;
}

/** A scenario of a game or of a solution. */
export async function resolveScenario(written: WrittenScenario, context: ScenarioContext): Promise<AnyScenario> {
  const { load, owner, changes = {} } = context;
  const { source, sourceKey, at } = written;
  const playedAs = async (homework: Homework): Promise<AnyScenario> =>
    homework.specification
      ? solutionScenario(
          written,
          homework.reference.source,
          at([sourceKey], () => solutionsOf(homework, "A scenario")),
          changes,
        )
      : scenarioOf(written, homework.reference.source, homework, changes);
  if (source === undefined && owner) return playedAs(owner);
  const named =
    source !== undefined && written.namesAssignment
      ? await playedAs(await at([sourceKey], () => load(source)))
      : await scenarioOfNamedGame(written, changes);
  return owner && belongsTo(named, owner) ? playedAs(owner) : named;
}

export function belongsTo(scenario: AnyScenario, homework: Homework): boolean {
  if (!homework.specification) return !scenario.solutions && scenario.game.name === homework.game.name;
  const own = scenario.solutions?.[0];
  const other = homework.specification.solutions[0];
  return own !== undefined && other !== undefined && path.resolve(own.path) === path.resolve(other.path);
}

/** The name that results give its game. */
export function gameNameOf(scenario: AnyScenario): string {
  return scenario.solutions ? "solution" : scenario.game.name;
}

/** For what must run the solution itself. `what` starts a sentence: "play". */
export function solutionsOf(
  { reference, specification }: Extract<Homework, { specification: Specification }>,
  what: string,
): [Solution, ...Solution[]] {
  const [first, ...others] = specification.solutions;
  if (first !== undefined) return [first, ...others];
  throw new InputError(
    `${what} needs the solution itself, and the package ${reference.source} does not hold it. ` +
      'Name the assignment file, or use the package with "playgrade check".',
  );
}
