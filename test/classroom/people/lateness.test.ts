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
  // The clocks go forward that night, so the first late day has 23 hours.
  ["2027-03-14T11:00:00", { minutes: 1380, penalty: 5 }],
  ["2027-03-14T11:01:00", { minutes: 1381, days: 2, penalty: 10 }],
  ["2027-03-14T12:01:00", { minutes: 1441, penalty: 10 }],
  ["2027-03-20T11:00:00", { minutes: 10_020, penalty: 12.5 }],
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

test.each([
  ["2027-11-07T01:30:00", 5, "1 hour 31 minutes late"],
  ["2027-11-07T23:59:00", 5, "1 day 1 hour late (1 late day, as the clocks changed)"],
  ["2027-11-08T00:00:00", 10, "1 day 1 hour 1 minute late"],
])("as the clocks go back, work handed in at %s loses %d", (time, penalty, words) => {
  const late = latenessOf({ time }, { due: { at: DateTime.fromISO("2027-11-06T23:59", { zone }) }, latePenalty }, 50);
  expect([late.penalty, describeLateness(late)]).toEqual([penalty, words]);
});
