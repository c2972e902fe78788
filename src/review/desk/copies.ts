import { starterCode } from "../../library/similar.js";
import { type ClassComparison, compareClass } from "../../similarity/compare-class.js";
import type { ClassState } from "./class-state.js";

const comparisons = new WeakMap<object, ClassComparison & { warnings: string[] }>();

/** No decision changes it, so it is made once for each grading. */
export async function comparisonOf({ verdicts: { results }, out }: ClassState, starters: readonly string[]) {
  const known = comparisons.get(results);
  if (known !== undefined) return known;
  const warnings: string[] = [];
  const handedOut = await starterCode(out, starters, (text) => warnings.push(text));
  const comparison = { ...compareClass(results.submissions, out, handedOut), warnings };
  comparisons.set(results, comparison);
  return comparison;
}
