import { z } from "zod";
import { LMS_NAMES } from "../downloads/lms.js";
import { byId } from "../order.js";
import type { Identity } from "../people/matching.js";
import { readRecord, saveRecord } from "../run/records.js";
import { keptFileSchema } from "./kept-files.js";
import { rememberedPathSchema } from "./remembered-path.js";

const inputs = z.array(rememberedPathSchema);
const handInSchema = z.looseObject({ id: z.string(), name: z.string(), lms: z.enum(LMS_NAMES).optional() });

const keptWorkSchema = z.object({
  /** The inputs that held it. None are known for work that an earlier release graded. */
  from: inputs,
  handIn: handInSchema,
  slug: z.string().regex(/^[\p{L}\p{N}_-]+$/u),
  attempts: z.int().min(1).max(100_000),
  files: z.array(keptFileSchema),
  /** Why its files were refused. */
  problem: z.string().optional(),
});

const workRecordSchema = z.object({
  /** Those of the last run. */
  inputs,
  /** Of a student's several entries, the last counts. */
  work: z.array(keptWorkSchema),
  unassigned: z.array(z.object({ from: inputs, name: z.string() })),
  /** Those who have dropped out, about whom there may still be decisions. */
  gone: z.array(z.object({ id: z.string(), name: z.string() })),
});

export type KeptWork = z.infer<typeof keptWorkSchema>;
/** Who handed in what, over all the downloads that were graded into a results folder. */
export type WorkRecord = z.infer<typeof workRecordSchema>;

export function readWorkRecord(out: string): WorkRecord | undefined {
  return readRecord(out, "work", workRecordSchema);
}

export function saveWorkRecord(out: string, record: WorkRecord): void {
  const work = record.work.toSorted((a, b) => byId(a.handIn, b.handIn));
  saveRecord(out, "work", workRecordSchema.parse({ ...record, work }));
}

/** `students`, and those who have dropped out of the class: a decision about one of them is no mistake. */
export function withFormer(students: readonly Identity[], gone: readonly Identity[] = []): Identity[] {
  const taken = new Set(students.flatMap(({ id, name, rosterIds = [] }) => [id, name, ...rosterIds]));
  const former = gone.flatMap(({ id, name }) => (taken.has(id) ? [] : { id, name: taken.has(name) ? id : name }));
  return [...students, ...former];
}
