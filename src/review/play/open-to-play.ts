import path from "node:path";
import type { Assignment } from "../../assignment/assignment.js";
import { graderOf } from "../../assignment/rubric.js";
import { likeness } from "../../referee/referee.js";
import type { OpenedProgram } from "../../runners/contract.js";
import { openProgram } from "../../runners/open-program.js";
import { standardsOf } from "../../solution/standard.js";

/** Builds a program as the grader does, so that the same entry point runs, and the solution is hidden from it. */
export async function openToPlay(assignment: Assignment, folder: string, sandboxed: boolean): Promise<OpenedProgram> {
  const { limits, starterFiles, specification } = assignment;
  const settings = { sandboxed, limits, starterFiles };
  if (specification === undefined) {
    const grader = await graderOf(assignment.game);
    const steerable = (await assignment.scenarioChecks()).length > 0;
    return openProgram({ path: folder }, { ...settings, steerable, likeness: (opening) => likeness(grader, opening) });
  }
  const [standard] = await standardsOf(specification);
  return openProgram(
    { path: folder },
    {
      ...settings,
      steerable: true,
      hidden: specification.solutions.map((solution) => path.resolve(solution.path)),
      likeness: (opening) => standard?.likeness(opening) ?? 0,
    },
  );
}
