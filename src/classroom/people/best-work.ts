import type { ClassSubmission, TeamWork } from "../class-results.js";

/**
 * The submission that counts for a team. `decided` is a late penalty that a person set, which work that was on time
 * does not pay. Of equals, one that was on time is taken, so that nobody is asked about lateness for nothing.
 */
export function bestWork(works: readonly TeamWork[], decided?: number): TeamWork | undefined {
  // The share of the points that it may earn. What could not be graded yields only to full marks.
  const promise = ({ score, maxScore, late, onTime, problem }: TeamWork): number => {
    const penalty = onTime ? 0 : (decided ?? late?.penalty ?? 0);
    return problem === undefined ? (score - penalty) / (maxScore || 1) : 1 - Number.EPSILON;
  };
  return works.toSorted((a, b) => promise(b) - promise(a) || Number(b.onTime ?? 0) - Number(a.onTime ?? 0))[0];
}

/** `submission` with the partner's work that is best once a person has set the late penalty. */
export function withBestWork(submission: ClassSubmission, decided: number | undefined): ClassSubmission {
  const { contenders = [] } = submission;
  const best = decided === undefined ? undefined : bestWork(contenders, decided);
  if (best === undefined || (best.folder === submission.folder && best.problem === submission.problem))
    return submission;
  const ofWork = new Set(contenders.flatMap(Object.keys));
  const cleared = Object.fromEntries([...ofWork].map((field) => [field, undefined]));
  return { ...submission, ...cleared, ...best };
}
