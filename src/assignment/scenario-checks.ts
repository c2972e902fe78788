import { createHash } from "node:crypto";
import path from "node:path";
import type { AssignmentFile } from "./assignment-schema.js";
import type { Assignment, ScenarioCheck } from "./loaded.js";

/** One for each entry of `scenarios`, named for its file or folder. */
export function scenarioCheckIds({ scenarios }: Pick<AssignmentFile, "scenarios">): string[] {
  const ids: string[] = [];
  for (const entry of scenarios) {
    const name = path.basename(entry.path).replace(/\.ya?ml$/i, "");
    const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scenarios"];
    const plain = [...(/^scenarios?$/.test(words[0]) ? [] : ["scenario"]), ...words].join("-");
    let id = plain;
    for (let count = 2; ids.includes(id); count++) id = `${plain}-${count}`;
    ids.push(id);
  }
  return ids;
}

/** `assignment` with the scenarios that its file lists. `load` reads an assignment file that one of them names. */
export async function withScenarios(
  assignment: Assignment,
  load: (file: string) => Promise<Assignment>,
): Promise<Assignment> {
  const { listScenarios, runOnEngine } = await import("../scenarios/sample-runs.js");
  const { settings, reference, at, specification } = assignment;
  const ids = scenarioCheckIds(settings);
  const files = [...assignment.files];
  const hash = createHash("sha256").update(assignment.hash);
  const verdictsHash = createHash("sha256").update(assignment.verdictsHash);
  const makers: (() => Promise<ScenarioCheck>)[] = [];
  for (const [number, entry] of settings.scenarios.entries()) {
    const here = <Value>(read: () => Value): Value => at(["scenarios", number, "path"], read);
    const place = path.isAbsolute(entry.path) ? entry.path : path.join(path.dirname(reference.source), entry.path);
    const listed = await here(() => listScenarios(place, assignment, load));
    const id = ids[number] as string;
    const what = listed.length === 1 ? `the sample run ${listed[0]?.name}` : `${listed.length} sample runs`;
    const check = { id, title: entry.title ?? `Prints ${what} exactly`, points: settings.points[id] ?? entry.points };
    const onEngine = here(() =>
      listed.flatMap(({ scenario, ...rest }) => (scenario.solutions ? [] : runOnEngine({ ...rest, scenario }))),
    );
    files.push(...listed.flatMap((one) => one.files));
    hash.update(JSON.stringify([check, listed.map((one) => one.hash), onEngine]));
    verdictsHash.update(JSON.stringify([id, check.title, listed.map((one) => one.hash), onEngine]));
    makers.push(async () => {
      if (specification === undefined) return { ...check, runs: onEngine };
      const { runsOfSolutions } = await import("../scenarios/record-runs.js");
      const own = listed.flatMap(({ scenario, ...rest }) => (scenario.solutions ? { ...rest, scenario } : []));
      const explorations = await specification.explorations();
      return { ...check, runs: await here(() => runsOfSolutions(own, explorations, assignment.verdictsHash)) };
    });
  }
  const makeAll = async (): Promise<ScenarioCheck[]> => {
    const checks: ScenarioCheck[] = [];
    for (const make of makers) checks.push(await make());
    return checks.filter(({ points }) => points > 0);
  };
  let making: Promise<ScenarioCheck[]> | undefined;
  const scenarioChecks = (): Promise<ScenarioCheck[]> => {
    making ??= makeAll();
    return making;
  };
  return { ...assignment, files, hash: hash.digest("hex"), verdictsHash: verdictsHash.digest("hex"), scenarioChecks };
}
