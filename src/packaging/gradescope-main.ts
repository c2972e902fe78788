// What run_autograder starts: SOURCE SUBMISSION METADATA RESULTS. With SOURCE alone, it only tries loading the assignment.
// Any failure leaves run_autograder's own message for the student. Gradescope shows standard error to instructors.
import path from "node:path";
import { z } from "zod";
import { type Assignment, loadAssignment } from "../assignment/assignment.js";
import { rubricOf } from "../assignment/rubric.js";
import { messageOf } from "../engine/errors.js";
import { Refusal } from "../files/archive.js";
import { saveFile } from "../files/atomic.js";
import { jsonText, printable } from "../files/printable.js";
import { readText } from "../files/text.js";
import { gradeSubmission } from "../grading/grade-submission.js";
import { resultsDocument } from "../grading/results-document.js";
import { gradescopeRefusal, gradescopeResults } from "../reports/gradescope.js";
import { resolveSandbox } from "../runners/sandbox.js";
import { stageSubmission } from "../submission/stage-submission.js";
import { type GradescopeSettings, SETTINGS_FILE } from "./gradescope-settings.js";

const metadataSchema = z.object({ users: z.array(z.object({ name: z.string().trim().min(1) })) });
const [source = ".", submission = "", metadata = "", results] = process.argv.slice(2);

try {
  const settings: GradescopeSettings = JSON.parse(readText(path.join(source, SETTINGS_FILE)));
  const module = settings.module && path.join(source, settings.module);
  const { rules } = settings;
  const assignment = await loadAssignment({ source: path.join(source, settings.assignment), module, rules });
  await rubricOf(assignment);
  if (results !== undefined) saveFile(results, jsonText(await grade(assignment, settings.seed)));
} catch (error) {
  log(messageOf(error));
  process.exitCode = 1;
}

async function grade(assignment: Assignment, seed: number) {
  const run = { seed, sandboxed: await resolveSandbox("auto", log) };
  const staged = await stageSubmission(submission).catch((error: unknown) =>
    error instanceof Refusal ? error : Promise.reject(error),
  );
  if (staged instanceof Refusal) return gradescopeRefusal(staged.message);
  try {
    const grade = await gradeSubmission(assignment, { path: staged.folder }, { ...run, partners: partners() });
    const result = { id: "submission", name: "submission", ...grade, hash: staged.hash };
    return gradescopeResults(await resultsDocument(assignment, run, [result]), result);
  } finally {
    await staged.close();
  }
}

/** As in a class, names are asked only of a team. Metadata that cannot be read costs the student nothing. */
function partners(): string[] | undefined {
  try {
    const { users } = metadataSchema.parse(JSON.parse(readText(metadata)));
    return users.length > 1 ? users.map(({ name }) => name) : undefined;
  } catch {
    log(`No names could be read from ${metadata}, so partners' names are not checked.`);
    return undefined;
  }
}

function log(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
