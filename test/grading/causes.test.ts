import { expect, test } from "vitest";
import { scoreChecks } from "../../src/grading/scoring.js";
import { Ledger } from "../../src/referee/ledger.js";

/** Each of `faults` is [check, fault]. The checks a, b and c have 10 points, and c depends on the others. */
function scored(faults, ids = ["a", "b", "c"]) {
  const ledger = new Ledger();
  for (const [index, [check, fault]] of faults.entries())
    ledger.fail(check, { kind: `${index}`, message: "", ...fault });
  const rubric = ids.map((id) => ({ id, title: id, points: 10, dependsOn: id === "c" ? ["a", "b"] : [] }));
  return scoreChecks(rubric, { ledger, replayCommand: () => undefined });
}
const scores = (...args) => scored(...args).map(({ score }) => score);
const CHAIN = [["a"], ["b", { causedBy: "a" }], ["c", { causedBy: "b" }]];

test("one mistake is charged once, through any number of steps", () => {
  expect(scores(CHAIN)).toEqual([0, 10, 10]);
  expect(scores(CHAIN, ["a", "c"])).toEqual([0, 10]);
});

test("a cause that is not paid for excuses nothing", () => {
  expect(scores(CHAIN.slice(1), ["a", "b", "c"]).slice(1)).toEqual([0, 10]);
  expect(scores(CHAIN, ["b", "c"])).toEqual([0, 10]);
  expect(
    scores(
      [
        ["a", { causedBy: "b" }],
        ["b", { causedBy: "a" }],
      ],
      ["a", "b"],
    ),
  ).toEqual([0, 0]);
});

test("a fault with no excuse is charged beside one of its kind that has one", () => {
  expect(scores([["a"], ["b", { kind: "same", causedBy: "a" }], ["b", { kind: "same" }]], ["a", "b"])).toEqual([0, 0]);
});

test("of two faults of one kind, the one that costs more is charged, whichever came first", () => {
  const [half, whole] = [0.5, 0].map((credit) => ["a", { kind: "same", credit }]);
  expect([scores([half], ["a"]), scores([half, whole], ["a"]), scores([whole, half], ["a"])]).toEqual([[5], [0], [0]]);
});

test("each part of a check is lost once", () => {
  const part = (name) => ["a", { part: { name, of: 5 } }];
  expect(scores([part("x"), part("x"), part("y")], ["a"])).toEqual([6]);
});

test("a check is skipped for the fault that blocked it, and goes to a person if none did", () => {
  expect(scored([["a"], ["b", { blocks: true }], ["runs"]])[2]).toMatchObject({ status: "skipped", blockedBy: "b" });
  expect(scored([["a"], ["runs"]])[2]).toMatchObject({ status: "skipped", blockedBy: "runs" });
  expect(scored([["a"]])[2].status).toBe("review");
});
