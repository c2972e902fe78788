import { existsSync } from "node:fs";
import { z } from "zod";
import { InputError } from "../../engine/errors.js";
import { decodeText, MEGABYTE, readBytes } from "../../files/text.js";
import { requireKnownVersion } from "../../files/yaml.js";
import { RESULTS_FORMAT_VERSION } from "../../grading/results.js";
import type { ClassResults } from "../class-results.js";
import { LMS_NAMES } from "../downloads/lms.js";
import { outPaths } from "./out-folder.js";

const MAX_RESULTS_BYTES = 256 * MEGABYTE;

/** Reads the results that `grade` or `merge` wrote. `place` is their folder, or the file itself. */
export function readResults(place: string): ClassResults {
  const file = /\.json$/i.test(place) ? place : outPaths(place).results;
  if (!existsSync(file))
    throw new InputError(`There is no ${file}. Name a folder in which "playgrade grade" has finished.`);
  const document = parseJson(file);
  requireKnownVersion(file, Object(document).formatVersion, RESULTS_FORMAT_VERSION);
  const issue = resultsSchema.safeParse(document).error?.issues[0];
  // The document is returned as it came, with its fields in order and those that a later release added.
  if (issue === undefined) return document as ClassResults;
  throw new InputError(
    `${file} is not as "playgrade grade" writes it, at "${issue.path.join(".")}" (${issue.message}). Grade again.`,
  );
}

/** What a folder holds from its last run, if that can be read. */
export function earlierResults(out: string): ClassResults | undefined {
  try {
    return readResults(outPaths(out).results);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function parseJson(file: string): unknown {
  const text = decodeText(readBytes(file, MAX_RESULTS_BYTES));
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${file} is not valid JSON. Run "playgrade grade" again to rewrite it.`);
  }
}

const texts = z.array(z.string());
const fileName = z.string().regex(/^[\p{L}\p{N}_-]+$/u, "not a plain file name");
const decision = z.object({ points: z.number(), reason: z.string() });
const excerpt = z.object({ lines: texts, marked: z.number() });
const scored = { id: z.string(), score: z.number(), maxScore: z.number() };

const checkSchema = z.object({
  ...scored,
  title: z.string(),
  status: z.enum(["pass", "fail", "skipped", "review"]),
  message: z.string(),
  details: texts.optional(),
  evidence: excerpt.extend({ index: z.number(), expected: excerpt.optional() }).optional(),
  replay: z.string().optional(),
  override: decision.optional(),
});

export const gradeSchema = z.object({
  status: z.enum(["graded", "needs-review", "missing"]),
  score: z.number(),
  maxScore: z.number(),
  gamesPlayed: z.number(),
  checks: z.array(checkSchema),
  reviewReason: z.string().optional(),
  notes: texts.optional(),
  pairings: z.array(z.object({ said: z.string(), means: z.string() })).optional(),
});

const workSchema = gradeSchema.extend({
  folder: fileName.optional(),
  files: z.array(z.string().refine((file) => !file.split(/[/\\]/).includes(".."), "leads outside")).optional(),
  lms: z.enum(LMS_NAMES).optional(),
  rosterIds: texts.optional(),
  rivalId: z.string().optional(),
  team: texts.optional(),
  unknownGroup: z.string().optional(),
  late: z.object({ minutes: z.number().optional(), penalty: z.number().nullable() }).optional(),
  onTime: z.literal(true).optional(),
  problem: z.string().optional(),
  adjustments: z.array(decision).optional(),
  override: decision.optional(),
  uploadAs: z.string().optional(),
  section: z.string().optional(),
  partners: texts.optional(),
  comments: z
    .array(z.object({ file: z.string(), line: z.number(), code: texts, text: z.string(), deduction: z.number() }))
    .optional(),
  mend: z.object({ reason: z.string(), deduction: z.number(), diff: texts }).optional(),
});

const submissionSchema = workSchema.extend({
  id: z.string(),
  name: z.string(),
  slug: fileName,
  contenders: z.array(workSchema).optional(),
});

const resultsSchema = z.object({
  formatVersion: z.literal(RESULTS_FORMAT_VERSION),
  game: z.string(),
  title: z.string(),
  seed: z.number(),
  sandboxed: z.boolean(),
  versions: z.object({ playgrade: z.string(), jdk: z.string().nullable() }),
  assignmentHash: z.string(),
  submissions: z.array(submissionSchema),
  rubric: z.array(z.object({ id: z.string(), title: z.string(), points: z.number() })),
  unassigned: texts,
  warnings: texts,
  shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(10_000), classHash: z.string() }).optional(),
});
