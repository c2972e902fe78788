import path from "node:path";
import type { SolutionAssignment } from "../assignment/assignment.js";
import { rubricOf } from "../assignment/rubric.js";
import { Proceedings } from "../referee/proceedings.js";
import type { OpenedProgram, ProgramSource } from "../runners/contract.js";
import { openProgram } from "../runners/open-program.js";
import { compareWith } from "../solution/compare.js";
import type { Exploration } from "../solution/exploration.js";
import type { RecordedGame } from "../solution/recording.js";
import { standardsOf } from "../solution/standard.js";
import { bestBy } from "../statistics/tally.js";
import { withinBounds } from "./bounds/within-bounds.js";
import { conclude, type ProgramGradeOptions } from "./conclude.js";
import { judgeScenarios } from "./judge-scenarios.js";
import type { Grade, Pairing } from "./results.js";
import { solutionExaminer } from "./solution-examiner.js";

type Options = ProgramGradeOptions & { sandboxed: boolean; rejected?: readonly Pairing[] | undefined };

interface Grading {
  grade: Grade;
  referee: Proceedings;
}

/** Grades a program against each accepted solution in turn, until one fits it. The best result counts. */
export async function gradeBySolution(
  assignment: SolutionAssignment,
  source: ProgramSource,
  options: Options,
): Promise<Grading> {
  const { specification, limits, starterFiles } = assignment;
  const standards = await standardsOf(specification);
  const opened = await openProgram(source, {
    sandboxed: options.sandboxed,
    limits,
    starterFiles,
    steerable: true,
    hidden: specification.solutions.map((solution) => path.resolve(solution.path)),
    likeness: (opening) => standards[0]?.likeness(opening) ?? 0,
  });
  try {
    return await withinBounds(assignment, opened, (bounded) => bestGrading(assignment, bounded, options));
  } finally {
    await opened.close();
  }
}

async function bestGrading(assignment: SolutionAssignment, opened: OpenedProgram, options: Options): Promise<Grading> {
  const { specification, strictWording } = assignment;
  const standards = await standardsOf(specification);
  const scenarios = await assignment.scenarioChecks();
  const gradings: Grading[] = [];
  for (const [number, standard] of standards.entries()) {
    const referee = new Proceedings(opened.program);
    if (standards.length > 1) referee.readings.solution = String(number + 1);
    const settings = { seed: options.seed, strictWording, tests: standards.length, rejected: options.rejected ?? [] };
    const comparison = opened.program && (await compareWith(standard, opened.program, referee, settings));
    if (comparison && scenarios.length > 0) {
      const exploration = (await specification.explorations())[number] as Exploration;
      const compared = { reading: number, exploration, rubric: await rubricOf(assignment) };
      const playLike = (game: RecordedGame) => comparison.playLike(game);
      await judgeScenarios(scenarios, referee, solutionExaminer({ ...compared, playLike }, referee));
    }
    const notes = [...opened.notes, ...(comparison?.notes ?? [])];
    const grade = await conclude(assignment, { ...opened, notes }, referee, options);
    gradings.push({
      referee,
      grade: comparison?.pairings.length ? { ...grade, pairings: comparison.pairings } : grade,
    });
    if (opened.program === undefined || grade.checks.every(({ id, status }) => status === "pass" || id === "wording"))
      break;
  }
  const passes = ({ checks }: Grade): number => checks.filter(({ status }) => status === "pass").length;
  return bestBy(gradings, ({ grade }) => grade.score + passes(grade) / 1000) as Grading;
}
