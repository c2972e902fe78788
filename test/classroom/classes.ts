import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { rubricOf } from "../../src/assignment/rubric.js";
import { gradeClass } from "../../src/classroom/run/grade-class.js";
import { saveClass } from "../../src/reports/class/save-class.js";
import { scratch } from "../support/workspace.js";

/**
 * A class that is graded without running programs. Each student's Game.java holds the verdicts to give, such as
 * "blood:fail distance:review", or "throw" for a fault of the grader's.
 */
export function classroom(files) {
  const folder = scratch({ "a.yaml": "game: vampire-hunt\ntitle: Lab 3\n", ...files });
  const at = (name) => (Array.isArray(name) ? name.map(at) : name && path.join(folder, name));
  const read = (name) => readFileSync(at(name), "utf8");
  async function grade({
    inputs = ["class"],
    out = "out",
    seed = 1,
    shard,
    roster,
    teams,
    overrides,
    junit,
    grader,
  } = {}) {
    const assignment = await loadAssignment({ source: at("a.yaml") });
    const rubric = await rubricOf(assignment);
    const [tasks, warnings] = [[], []];
    const grade = async (task) => {
      tasks.push(task);
      return (await grader?.(task)) ?? scriptedOutcome(task, rubric);
    };
    const results = await gradeClass(
      {
        inputs: inputs.map(at),
        shard,
        roster: at(roster),
        teams: at(teams),
        overrides: at(overrides),
        junit: at(junit),
      },
      { assignment, seed, sandboxed: false, out: at(out), jobs: 2, grade, onProgress() {} },
      (text) => warnings.push(text),
    );
    await saveClass(results, at(out), (text) => warnings.push(text));
    const student = Object.fromEntries(results.submissions.map((submission) => [submission.id, submission]));
    const scores = Object.fromEntries(results.submissions.map(({ id, score, status }) => [id, `${score} ${status}`]));
    return { results, student, scores, warnings, tasks, regraded: tasks.map(({ folder }) => path.basename(folder)) };
  }
  return { at, read, grade, rows: (name) => parse(read(name), { bom: true, columns: true }) };
}

function scriptedOutcome({ folder, reference, options }, rubric) {
  const text = readFileSync(path.join(folder, "Game.java"), "utf8");
  if (text === "throw") return { problem: "out of file handles" };
  const checks = rubric.map(({ id, title, points }) => {
    const status = new RegExp(`(?:^| )${id}:(\\w+)`).exec(text)?.[1] ?? "pass";
    const check = { id, title, status, score: status === "fail" ? 0 : points, maxScore: points, message: "" };
    if (status === "pass") return check;
    const replay = `playgrade replay ${reference.source} '${options.replayPath}' --index 4 --seed ${options.seed}`;
    const evidence = { index: 4, lines: ["Enter: 1 2", text], marked: 1 };
    return { ...check, fault: id, message: `The ${id} line was odd.`, details: [text], evidence, replay };
  });
  const status = checks.some((check) => check.status === "review") ? "needs-review" : "graded";
  const score = checks.reduce((sum, check) => sum + check.score, 0);
  return { grade: { status, score, maxScore: 100, gamesPlayed: 9, checks } };
}
