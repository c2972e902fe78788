import fc from "fast-check";
import { expect, test } from "vitest";
import { rescore } from "../../src/grading/rescore.js";
import { scoreChecks, totalOf } from "../../src/grading/scoring.js";
import { Ledger } from "../../src/referee/ledger.js";

const IDS = ["a", "b", "c"];
const rubricOf = (points) =>
  IDS.map((id, at) => ({ id, title: id, points: points[at] })).filter(({ points }) => points > 0);

function gradeWith(verdicts, points) {
  const ledger = new Ledger();
  for (const [at, { kind, credit, causedBy }] of verdicts.entries()) {
    const id = IDS[at];
    if (kind === "pass") ledger.pass(id, "Fine.");
    else if (kind === "doubt") ledger.doubt(id, "Unread.");
    else ledger.fail(id, { kind: id, message: "Wrong.", credit, causedBy: causedBy === id ? undefined : causedBy });
  }
  const checks = scoreChecks(rubricOf(points), { ledger, unplayable: undefined, replayCommand: () => undefined });
  return { ...totalOf(checks), gamesPlayed: 1, checks };
}

const three = (arbitrary) => fc.tuple(arbitrary, arbitrary, arbitrary);
const verdicts = three(
  fc.record({
    kind: fc.constantFrom("pass", "doubt", "fail"),
    credit: fc.constantFrom(0, 0.01, 1 / 3, 0.8),
    causedBy: fc.constantFrom(undefined, ...IDS),
  }),
);

test("new points give the grade that playing again would", () => {
  const points = three(fc.constantFrom(0.5, 1, 7, 12.25, 737));
  fc.assert(
    fc.property(verdicts, points, points, (found, before, after) => {
      expect(rescore(gradeWith(found, before), rubricOf(before), rubricOf(after))).toEqual(gradeWith(found, after));
    }),
  );
});

test("a check that is turned on or off gives that grade too, or else none", () => {
  const points = three(fc.constantFrom(0, 3, 10));
  fc.assert(
    fc.property(verdicts, points, points, (found, before, after) => {
      const grade = rescore(gradeWith(found, before), rubricOf(before), rubricOf(after));
      expect([undefined, gradeWith(found, after)]).toContainEqual(grade);
    }),
    { numRuns: 1000 },
  );
  const oneFault = [{ kind: "pass" }, { kind: "fail" }, { kind: "pass" }];
  expect(rescore(gradeWith(oneFault, [5, 5, 5]), rubricOf([5, 5, 5]), rubricOf([5, 0, 5])).score).toBe(10);
});

test("a score that chose among accepted solutions is not carried over to new points", () => {
  const grade = { ...gradeWith([{ kind: "fail" }], [5, 0, 0]), readings: { solution: "2" } };
  expect(rescore(grade, rubricOf([5, 0, 0]), rubricOf([5, 0, 0]))).toBe(grade);
  expect(rescore(grade, rubricOf([5, 0, 0]), rubricOf([6, 0, 0]))).toBeUndefined();
});
