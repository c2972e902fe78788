import { z } from "zod";
import { LMS_NAMES } from "../../classroom/downloads/lms.js";
import { type Entry, mendSchema } from "../../classroom/record/record-schema.js";
import { InputError } from "../../engine/errors.js";
import { changeSchema, entryFor } from "../desk/changes.js";
import { studentIn } from "../desk/class-state.js";
import { Conflict, requireNoRival } from "../desk/conflicts.js";
import type { Desk } from "../desk/desk.js";
import type { Workshop } from "../desk/workshop.js";
import type { Terminals } from "../play/terminals.js";
import { classView } from "../views/class-view.js";
import { historyItem } from "../views/history-view.js";
import { studentView } from "../views/student-view.js";

export type Calls = ReturnType<typeof callsOf>;

const MOST_PAIRS_SHOWN = 300;
const OTHER_ASSIGNMENT =
  "The class has since been graded with a changed assignment, so this was not saved. Look again.";
const nothing = z.object({});
const decisionSchema = z.object({
  seen: z.int().min(0),
  assignmentHash: z.string(),
  changes: z.array(changeSchema).min(1),
});
const gradebookSchema = z.object({
  upload: z.object({ name: z.string().min(1), base64: z.string() }),
  to: z.enum(LMS_NAMES).optional(),
  column: z.string().optional(),
  points: z.number().positive().max(999_999).optional(),
});

/** All that the page can ask for. It takes its types from here. */
export function callsOf(desk: Desk, workshop: Workshop, terminals: Terminals) {
  const comparison = async () =>
    (await import("../desk/copies.js")).comparisonOf(await desk.state(), workshop.settings.starter ?? []);
  const gradebooks = () => import("../desk/gradebooks.js");
  return {
    status: call(nothing, async () => {
      await desk.state();
      return desk.status;
    }),
    class: call(nothing, async () => classView(await desk.state(), desk.status)),
    student: call(z.object({ id: z.string() }), async ({ id }) => studentView(await desk.state(), id)),
    history: call(nothing, async () => {
      const state = await desk.state();
      return state.record.map((entry) => historyItem(entry, state)).reverse();
    }),

    decide: call(decisionSchema, async ({ seen, assignmentHash, changes }) => {
      // Without the assignment, a rejection would leave its students with no score.
      if (changes.some((change) => change.kind === "pairing" && change.verdict === "rejected")) {
        await workshop.assignment((await desk.state()).results);
      }
      const entries: Entry[] = [];
      const state = await desk.change((before) => {
        if (before.results.assignmentHash !== assignmentHash) throw new Conflict(OTHER_ASSIGNMENT);
        for (const change of changes) entries.push(entryFor(change, before, entries));
        requireNoRival(entries, seen, before);
        return [...before.record, ...entries];
      });
      return { view: classView(state, desk.status), ids: entries.map(({ id }) => id) };
    }),
    undo: call(z.object({ ids: z.array(z.string()).min(1) }), async ({ ids }) => {
      const undone = new Date().toISOString();
      const isMeant = (entry: Entry): boolean => entry.undone === undefined && ids.includes(entry.id);
      const state = await desk.change(({ record }) => {
        if (!record.some(isMeant)) throw new Conflict("That has already been undone.");
        return record.map((entry) => (isMeant(entry) ? { ...entry, undone } : entry));
      });
      return classView(state, desk.status);
    }),
    tryMend: call(mendSchema.pick({ student: true, files: true }), async ({ student, files }) =>
      (await import("../desk/try-mend.js")).tryMend(await desk.state(), workshop, student, files),
    ),

    play: call(z.object({ id: z.string(), check: z.string().optional() }), async ({ id, check }) => {
      const { openTerminal } = await import("../play/terminal.js");
      return terminals.add(await openTerminal(await desk.state(), workshop, id, check));
    }),
    type: call(
      z.object({
        terminal: z.string(),
        line: z
          .string()
          .max(1000)
          .regex(/^[^\r\n\0]*$/),
      }),
      ({ terminal, line }) => terminals.type(terminal, line),
    ),
    stop: call(z.object({ terminal: z.string() }), ({ terminal }) => terminals.stop(terminal).then(() => null)),

    copies: call(nothing, async () => {
      const { programs, pairs, warnings } = await comparison();
      return { programs, warnings, pairs: pairs.slice(0, MOST_PAIRS_SHOWN) };
    }),
    pair: call(z.object({ a: z.string(), b: z.string() }), async ({ a, b }) => {
      const state = await desk.state();
      return (await comparison()).sideBySide(studentIn(state, a), studentIn(state, b));
    }),

    previewGradebook: call(gradebookSchema, async (request) =>
      (await gradebooks()).previewGradebook(await desk.state(), request),
    ),
    writeGradebook: call(gradebookSchema, async (request) => {
      await desk.saveReports();
      return (await gradebooks()).writeGradebook(await desk.state(), request);
    }),
  };
}

function call<Schema extends z.ZodType, Answer>(schema: Schema, work: (input: z.output<Schema>) => Promise<Answer>) {
  const answer = async (input: unknown): Promise<Answer> => {
    const parsed = schema.safeParse(input);
    if (parsed.success) return work(parsed.data);
    const [issue] = parsed.error.issues;
    throw new InputError(`The request's "${issue?.path.join(".")}" is wrong (${issue?.message}).`);
  };
  return { schema, answer };
}
