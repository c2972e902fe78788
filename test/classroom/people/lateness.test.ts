import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { describeLateness, latenessOf } from "../../../src/classroom/people/lateness.js";

const zone = "America/Chicago";
const due = { at: DateTime.fromISO("2027-03-13T11:00", { zone }), zone };
const latePenalty = { percentPerDay: 10, maxPercent: 25, graceMinutes: 5 };

test.each([
  ["2027-03-13T11:00:00", undefined],
  ["2027-03-13T11:05:00", { minutes: 5, penalty: 0 }],
  ["2027-03-13T11:05:01", { minutes: 6, penalty: 5 }],
  // The clocks go forward that night.
  ["2027-03-14T12:00:00", { minutes: 1440, penalty: 5 }],
  ["2027-03-14T12:01:00", { minutes: 1441, penalty: 10 }],
  ["2027-03-20T12:00:00", { minutes: 10_080, penalty: 12.5 }],
])("work handed in at %s", (time, lateness) => {
  expect(latenessOf({ time }, { due, latePenalty }, 50)).toEqual(lateness);
});

test("a late mark without a time leaves the penalty to a person, if there is a penalty", () => {
  expect(latenessOf({ late: true }, { due, latePenalty }, 50)).toEqual({ penalty: null });
  expect(latenessOf({ late: true }, {}, 50)).toEqual({ penalty: 0 });
});

test("lateness is put in words", () => {
  expect([describeLateness({ minutes: 1561 }), describeLateness({})]).toEqual(["1 day 2 hours 1 minute late", "late"]);
});
