import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fillGradebook } from "../../../src/classroom/gradebook/gradebook.js";
import { InputError } from "../../../src/engine/errors.js";
import { classroom } from "../classes.js";
import { classes, classFiles, LMS_NAMES } from "./generated-classes.js";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 40);

function grader({ folder }) {
  const score = Number(readFileSync(path.join(folder, readdirSync(folder)[0]), "utf8"));
  const checks = [{ id: "blood", title: "", status: "fail", score, maxScore: 100, message: "" }];
  return { grade: { status: "graded", score, maxScore: 100, gamesPlayed: 1, checks } };
}

test.each(LMS_NAMES)(
  "every cell exported to %s is that student's own grade, or is unchanged and reported",
  async (to) => {
    const seen = { cells: 0, graded: 0 };
    await fc.assert(
      fc.asyncProperty(classes, async (drawn) => {
        const { files, rows } = classFiles(to, drawn);
        fc.pre(rows.some(({ download }) => download === "class"));
        const { grade, at } = classroom(files);
        const flags = {
          grader,
          roster: drawn.hasRoster ? "book.csv" : undefined,
          teams: drawn.hasTeamsFile ? "teams.csv" : undefined,
        };
        const hasEarlier = !drawn.isImported && rows.some(({ download }) => download === "earlier");
        const gradeAll = async () => {
          if (hasEarlier) await grade({ ...flags, inputs: ["earlier"] });
          return grade(flags);
        };
        const { results } = await gradeAll().catch((error) => {
          // A namesake whose work cannot be placed is not in the class, which a teams file that names them is told.
          fc.pre(
            !(
              to === "d2l" &&
              error instanceof InputError &&
              /teams\.csv, line \d+: there is no student/.test(error.message)
            ),
          );
          throw error;
        });
        const { text, summary } = await fillGradebook(results, { to, gradebook: at("book.csv") });
        const cells = parse(text, { bom: true, from: 2 }).map((row) => row.at(to === "d2l" ? -2 : -1));
        const left = rows.filter(({ cell, earned }, row) => cells[row] !== String(earned) || /^[A-Z]/.test(cell));
        for (const student of left) {
          expect(cells[student.id - 1]).toBe(student.cell);
          const told = summary.left.filter(
            ({ holds, message }) => holds === student.cell && message.startsWith(student.name),
          );
          const alike = left.filter(({ name, cell }) => name === student.name && cell === student.cell);
          expect(told.length).toBeGreaterThanOrEqual(alike.length);
        }
        expect(summary.filled + summary.same + summary.changed.length + summary.left.length).toBe(rows.length);
        seen.cells += rows.length;
        seen.graded += summary.filled + summary.changed.length;
      }),
      { numRuns: RUNS },
    );
    // Leaving every cell alone would meet the rule too.
    expect(seen.graded).toBeGreaterThan(seen.cells / 5);
  },
);
