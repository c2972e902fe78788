import type { ClassSubmission } from "../../classroom/class-results.js";
import { compareText } from "../../classroom/order.js";
import { wordsKey } from "../../solution/judge/words-key.js";
import { groupBy } from "../../statistics/tally.js";

/** One of the solution's lines, and the class's own words for it. */
export interface Meaning {
  means: string;
  /** The rarest first. */
  wordings: Wording[];
}

export interface Wording {
  /** As the first of `students` has it. */
  said: string;
  students: ClassSubmission[];
  isRare: boolean;
  /** What the same words were taken to mean at least as often, which is how swapped messages show. */
  alsoMeans: string[];
}

/** A wording is rare in one program, or in this share of those that have words of their own for that line. */
const RARE_SHARE = 0.05;

export function classPairings(submissions: readonly ClassSubmission[]): Meaning[] {
  const all = submissions.flatMap((student) =>
    (student.pairings ?? []).map(({ said, means }) => ({ said, means, student, key: wordsKey(said) })),
  );
  const byWords = groupBy(all, ({ key }) => key);
  // Partners share one program.
  const programsIn = (pairings: typeof all): number =>
    new Set(pairings.map(({ student }) => student.team?.[0] ?? student.id)).size;
  return [...groupBy(all, ({ means }) => means)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([means, pairings]) => {
      const fewest = Math.max(1, RARE_SHARE * programsIn(pairings));
      const wordings = [...groupBy(pairings, ({ key }) => key)].map(([key, alike]) => ({
        said: alike[0].said,
        students: [...new Set(alike.map(({ student }) => student))],
        isRare: programsIn(alike) <= fewest,
        alsoMeans: [...groupBy(byWords.get(key) ?? [], (other) => other.means)].flatMap(([other, theirs]) =>
          other !== means && programsIn(theirs) >= programsIn(alike) ? other : [],
        ),
      }));
      wordings.sort((a, b) => a.students.length - b.students.length || compareText(a.said, b.said));
      return { means, wordings };
    });
}

export function wordingCount(meanings: readonly Meaning[]): number {
  return meanings.reduce((sum, { wordings }) => sum + wordings.length, 0);
}
