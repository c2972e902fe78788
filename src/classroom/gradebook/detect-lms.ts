import { InputError } from "../../engine/errors.js";
import type { ClassResults } from "../class-results.js";
import { LMS_NAMES, type Lms } from "../downloads/lms.js";
import { readRoster } from "../people/roster.js";
import { FORMATS } from "./gradebook-formats.js";

/** The LMS that a gradebook file came from, going by its headings and by the class's download. */
export async function detectLms(gradebook: string, { submissions }: ClassResults): Promise<Lms> {
  const roster = await readRoster(gradebook);
  const fitting = LMS_NAMES.filter((lms) => FORMATS[lms].fits(roster));
  const downloaded = fitting.find((lms) => submissions.some((submission) => submission.lms === lms));
  // D2L asks only for a column of usernames, which the others may have too.
  const lms = downloaded ?? fitting.find((one) => one !== "d2l") ?? fitting[0];
  if (lms !== undefined) return lms;
  throw new InputError(
    `${gradebook} is not a gradebook from D2L, Canvas, Moodle or Blackboard. To see what it lacks, name your LMS with --to.`,
  );
}
