import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { rubricOf } from "../../src/assignment/rubric.js";
import { checkOf, notPassed } from "../support/engine-program.js";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";
import { POSTAGE, postage } from "./postage.js";
import { edited, grade, load } from "./support.js";

const test = testWith("g++");

const changed = (...changes: [string, string][]) => ({ "mine.c": edited(POSTAGE, ...changes) });
const TRUCK_AT_FIVE: [string, string] = ["kilos > 5", "kilos >= 5"];
const WRONG_STAMPS: [string, string] = ["kilos * 3", "kilos * 4"];

test("the derived rubric has a line for each thing that the solution says, and adds up to 100", async () => {
  const rubric = await rubricOf(await load(postage()));
  expect(rubric.map(({ title }) => title)).toEqual(
    expect.arrayContaining([
      'Says "It goes by truck." at the right time',
      'Says "Our cyclist takes it." at the right time',
      'Shows the right values in "Postage is … euros."',
      'Shows the right values in "Stick on … stamps."',
    ]),
  );
  expect(rubric.map(({ id }) => id)).not.toContain("chance");
  expect(rubric.reduce((total, { points }) => total + points, 0)).toBe(100);
});

test("lines can be renamed, regrouped and reweighed, and a bug costs the line that owns it", async () => {
  const assignment = await load(
    postage(`points: { wording: 0, flow: 2 }
rubric:
  bill: { title: Works out the bill, lines: [Postage is, stamps], points: 40 }
  goes-truck: { title: Sends heavy parcels by truck, points: 7 }`),
  );
  const result = await grade(assignment, changed(WRONG_STAMPS));
  expect(result.checks.map(({ id }) => id).join(" ")).not.toMatch(/wording|postage|stamps/);
  expect(notPassed(result)).toEqual({ bill: "fail" });
  expect(checkOf(result, "bill")).toMatchObject({ title: "Works out the bill", score: 0, maxScore: 40 });
  expect(checkOf(result, "goes-truck")).toMatchObject({ title: "Sends heavy parcels by truck", score: 7 });
  expect(checkOf(result, "flow").score).toBe(2);
  expect(result.score).toBe(result.maxScore - 40);
});

test("a line that is left out is not passed unless it is optional", async () => {
  const terse = changed(['puts("Have a nice day.");', ""], ['printf("Stick on %d stamps.\\n", kilos * 3);', ""]);
  const required = await grade(await load(postage()), terse);
  expect(notPassed(required)).toEqual({ wording: "fail", "stick-on-stamps": expect.stringMatching(/fail|review/) });
  const optional = await grade(await load(postage("optional: [nice day, STAMPS]")), terse);
  expect([notPassed(optional), optional.score]).toEqual([{}, 100]);
});

test("a second solution is a second accepted reading, and no more", async () => {
  const assignment = await load(
    postage("alsoAccept: other/postage.c", { "other/postage.c": edited(POSTAGE, TRUCK_AT_FIVE) }),
  );
  expect(await grade(assignment, changed())).toMatchObject({ score: 100, readings: { solution: "1" } });
  expect(await grade(assignment, changed(TRUCK_AT_FIVE))).toMatchObject({ score: 100, readings: { solution: "2" } });
  expect(notPassed(await grade(assignment, changed(["kilos > 5", "kilos > 6"])))).toEqual({ "goes-truck": "fail" });

  const faulty = await grade(assignment, changed(TRUCK_AT_FIVE, WRONG_STAMPS));
  expect([notPassed(faulty), faulty.readings]).toEqual([{ "stick-on-stamps": "fail" }, { solution: "2" }]);
});

test("a solution that is changed in place is graded afresh", async () => {
  const folder = scratch(postage());
  const reference = { source: path.join(folder, "hw.yaml") };
  const before = await loadAssignment(reference);
  expect(notPassed(await grade(before, changed(TRUCK_AT_FIVE)))).toEqual({ "our-cyclist-takes": "fail" });

  writeFileSync(path.join(folder, "postage.c"), edited(POSTAGE, TRUCK_AT_FIVE));
  const after = await loadAssignment(reference);
  expect(after.hash).not.toBe(before.hash);
  expect(notPassed(await grade(after, changed(TRUCK_AT_FIVE)))).toEqual({});
  expect(notPassed(await grade(after, changed()))).toEqual({ "goes-truck": "fail" });
});

test("a tolerance forgives a small error in decimals, and no larger one", async () => {
  const slightlyOff = changed(["kilos * 1.25", "kilos * 1.25 + 0.02"]);
  expect(notPassed(await grade(await load(postage()), slightlyOff))).toEqual({ "postage-is-euros": "fail" });
  const tolerant = await load(postage("tolerance: 0.02"));
  expect(notPassed(await grade(tolerant, slightlyOff))).toEqual({});
  const furtherOff = changed(["kilos * 1.25", "kilos * 1.25 + 0.03"]);
  expect(notPassed(await grade(tolerant, furtherOff))).toEqual({ "postage-is-euros": "fail" });
});
