import { expect, test } from "vitest";
import { dueTime } from "../../src/assignment/due-time.js";

const timeZone = "America/Chicago";

test.each([
  "2027-10-05 23:00",
  "2027-10-05T23:00:00.000",
  "20271005T2300",
  "2027/10/05 23:00",
  "5 Oct 2027 11:00 PM",
  "Oct 5, 2027 11pm CDT",
  "Oct 5, 2027 11pm (CT)",
  "Tue, 05 Oct 2027 23:00:00 -0500",
  "2027-10-06 04:00Z",
  "2027-10-06T06:00+02:00",
  "2027-10-06 09:30 UTC+5:30",
  "6 Oct 2027 4:00 GMT",
  "2027-10-05 24:00 America/New_York",
])("the due time %s is understood", (due) => {
  const { at, zone } = dueTime({ due, timeZone });
  expect([at.toISO(), zone]).toEqual(["2027-10-05T23:00:00.000-05:00", timeZone]);
});

test("a due time that has its own zone needs no other", () => {
  expect(dueTime({ due: "2027-10-05 23:00 +02:00" }).zone).toBe("UTC+2");
  expect(dueTime({ due: "5 Oct 2027 noon Europe/Paris" }).at.toISO()).toBe("2027-10-05T12:00:00.000+02:00");
});

test.each([
  ["05/10/2027 23:59", /day or the month first/],
  ["5 Oct 2027 midnight", /Write 23:59 or 00:00/],
  ["2027-10-05", /is not a due time/],
  ["2027-02-30 11:00", /is not a due time/],
  ["2027-10-05 23:59 EST", /"EST" is not the time in America\/Chicago on that day, which is CDT/],
])("the due time %s is refused with its mend", (due, message) => {
  expect(() => dueTime({ due, timeZone })).toThrow(message);
});
