import { z } from "zod";

export const RECORD_FORMAT_VERSION = 1;

const points = z.number().min(-100_000).max(100_000);
const deduction = points.min(0).describe("Points that are taken from the student's score");
const reason = z.string().max(4000).describe("Shown to the student");
const work = z
  .object({ id: z.string(), hash: z.string().optional() })
  .describe("A student, and the files that were looked at. The decision lapses if other files are handed in");

const common = {
  id: z.string().min(1),
  at: z.string().describe("When it was made, in UTC"),
  undone: z.string().optional().describe("When it was undone"),
};

export const pointsSchema = z.object({
  ...common,
  kind: z.literal("points"),
  students: z.array(work).min(1),
  lines: z
    .array(
      z.object({
        check: z.string().describe('A check\'s id, "total", "adjust" or "late", as in overrides.csv'),
        points,
        outOf: z.number().positive().optional().describe("The check's points then. If they change, it keeps its share"),
        verdict: z.enum(["pass", "fail", "skipped", "review"]).optional().describe("The verdict that it replaced"),
      }),
    )
    .min(1),
  reason,
});

export const faultSchema = z.object({
  ...common,
  kind: z.literal("fault"),
  check: z.string(),
  fault: z.string(),
  points: points.min(0).describe("What the check earns for everybody with this fault"),
  outOf: z.number().positive(),
  reason,
});

export const pairingSchema = z.object({
  ...common,
  kind: z.literal("pairing"),
  said: z.string().max(1000),
  means: z.string().max(1000),
  verdict: z.enum(["approved", "rejected"]),
  reason,
});

export const commentSchema = z.object({
  ...common,
  kind: z.literal("comment"),
  comment: z.string().min(1).max(100).describe("Names the comment. A later entry with the same name rewords it"),
  text: reason,
  deduction,
});

export const placementSchema = z.object({
  ...common,
  kind: z.literal("placement"),
  comment: z.string(),
  student: work,
  file: z.string(),
  line: z.int().min(1),
  code: z.array(z.string()).describe("That line, after the few that come before it"),
});

export const mendSchema = z.object({
  ...common,
  kind: z.literal("mend"),
  student: work,
  files: z.array(z.object({ path: z.string(), text: z.string() })).min(1),
  diff: z.array(z.string()),
  deduction,
  reason,
});

export const recordSchema = z.object({
  formatVersion: z.literal(RECORD_FORMAT_VERSION),
  decisions: z
    .array(
      z.discriminatedUnion("kind", [
        pointsSchema,
        faultSchema,
        pairingSchema,
        commentSchema,
        placementSchema,
        mendSchema,
      ]),
    )
    .describe("Oldest first. Of two about one thing, the later counts"),
});

/** One decision in the record. Entries are added or marked as undone, and never removed. */
export type Entry = z.output<typeof recordSchema>["decisions"][number];
export type EntryOf<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;
export type Work = z.output<typeof work>;
