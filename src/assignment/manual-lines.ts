import { InputError } from "../engine/errors.js";
import type { Check } from "../referee/check.js";
import type { Assignment } from "./assignment.js";
import { rubricOf } from "./rubric.js";

export interface ManualLine extends Check {
  manual: true;
}

/** What overrides.csv means by these in its `check` column. */
const RESERVED = ["total", "adjust", "late"];

/** The rubric lines that a person marks. They are no part of the assignment's hash, so adding one regrades nobody. */
export async function manualLinesOf(assignment: Assignment): Promise<ManualLine[]> {
  const entries = Object.entries(assignment.settings.manual ?? {});
  if (entries.length === 0) return [];
  const taken = new Set([...RESERVED, ...(await rubricOf(assignment)).map(({ id }) => id.toLowerCase())]);
  const lines = entries.map(([id, { title = id, points }]) =>
    assignment.at(["manual", id], (): ManualLine => {
      if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,47}$/u.test(id)) {
        throw new InputError(
          `"${id.slice(0, 80)}" cannot name a line. Use letters, digits and hyphens, as in code-style.`,
        );
      }
      if (taken.has(id.toLowerCase())) throw new InputError(`The name "${id}" is taken. Give this line another.`);
      taken.add(id.toLowerCase());
      return { id, title, points, manual: true };
    }),
  );
  return lines.filter(({ points }) => points > 0);
}
