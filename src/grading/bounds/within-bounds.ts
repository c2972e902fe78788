import type { Assignment } from "../../assignment/assignment.js";
import { counted } from "../../engine/words.js";
import type { OpenedProgram } from "../../runners/contract.js";
import { TimeMeter } from "../../runners/time-meter.js";
import type { CheckResult, Grade } from "../results.js";
import { totalOf } from "../scoring.js";
import { BoundedProgram } from "./bounded-program.js";
import { roomFor } from "./room.js";

const SHORTENED = "Some of the program's answers were very long, so the games shown here leave lines out.";
const CUT = "The program prints so much between two questions that only the start and the end could be read.";
const TOO_LOUD =
  "Grading stopped early, because the program printed more, or drew more random numbers, than playgrade can keep.";

/** Runs `grade` with the program held to `totalSeconds` and to a bound on output. Neither costs a final point. */
export async function withinBounds<Grading extends { grade: Grade }>(
  assignment: Assignment,
  opened: OpenedProgram,
  grade: (opened: OpenedProgram) => Promise<Grading>,
): Promise<Grading> {
  if (opened.program === undefined) return grade(opened);
  const { totalSeconds } = assignment.limits;
  const room = roomFor(await usualTurns(assignment));
  const meter = new TimeMeter(opened.processIds);
  const program = new BoundedProgram(opened.program, meter, totalSeconds, room);
  const grading = await grade({ ...opened, program }).finally(() => meter.stop());

  let { checks, notes = [] } = grading.grade;
  if (program.stoppedBy !== undefined) {
    const tooSlow = `Grading stopped early, because the program had run for its limit of ${counted(totalSeconds, "second")} (limits.totalSeconds).`;
    const reason = program.stoppedBy === "time" ? tooSlow : TOO_LOUD;
    checks = afterStop(checks, reason);
    notes = [...notes, `${reason} A check that passes was judged only on the games that were played until then.`];
  } else if (program.wasCut) checks = checks.map((check) => (check.status === "pass" ? check : reviewed(check, CUT)));
  if (program.wasShortened) notes = [...notes, SHORTENED];
  if (notes === grading.grade.notes) return grading;
  return { ...grading, grade: { ...grading.grade, ...totalOf(checks), notes, checks } };
}

async function usualTurns({ specification, scenarioChecks }: Assignment) {
  const explored = (await specification?.explorations())?.flatMap(({ games }) => games) ?? [];
  const sampled = (await scenarioChecks()).flatMap(({ runs }) => runs).flatMap(({ games }) => games);
  return [...explored, ...sampled].flatMap((game) => game?.turns ?? []);
}

/** `runs` takes the question to a person. Where the rubric has no such check, all of them do. */
function afterStop(checks: readonly CheckResult[], reason: string): CheckResult[] {
  const hasRuns = checks.some(({ id }) => id === "runs");
  const stands = ({ id, status }: CheckResult) =>
    status === "pass" && (id === "compiles" || (hasRuns && id !== "runs"));
  return checks.map((check) => (stands(check) ? check : reviewed(check, reason)));
}

/** A fault that was found in part of the output may be none, so it is shown and not charged. */
function reviewed({ id, title, maxScore, status, message, evidence }: CheckResult, reason: string): CheckResult {
  const lead = status === "fail" && { details: [`Not confirmed: ${message}`], ...(evidence && { evidence }) };
  return { id, title, status: "review", score: maxScore, maxScore, message: reason, ...lead };
}
