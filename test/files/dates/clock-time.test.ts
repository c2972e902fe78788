import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { readClockTime } from "../../../src/files/dates/clock-time.js";

test.each([
  "2027/10/25 16:12",
  "2027.10.25 16.12",
  "25.10.2027 16:12 Uhr",
  "10/25/2027 4:12pm",
  "Monday, October 25th, 2027 at 4:12 P.M.",
  "4:12 PM on 25 Oct 2027",
  "25-Oct-2027 16:12:00",
  "25 de oct. de 2027 4_12 p. m.",
  "25 octobre 2027 16 h 12",
  "25 окт. 2027 г. 1612",
  "2027年10月25日 午後412",
  "2027년 10월 25일 오후 4:12",
])("%s has one meaning", (text) => {
  expect(readClockTime(text)).toBe("2027-10-25T16:12:00");
});

test.each([
  "05/10/2027 16:12",
  "25/10/27 16:12",
  "2027-10-25",
  "25 Oct 2027",
  "25 Oct 2027 4",
  "25 Oct 2027 midnight",
  "25 Oct 2027 16:12 AM",
  "25 Oct 2027 412 nachm.",
  "Friday 25 Oct 2027 16:12",
  // November in Polish, and October in Croatian.
  "25 lis 2027 1612",
  "25 10 2570 1612",
])("%s is not guessed at", (text) => {
  expect(readClockTime(text)).toBeUndefined();
});

test.each(["nl", "de", "fr", "fr-CA", "es", "pt", "it", "sv", "da", "nb", "tr", "ru"])(
  "every month is read in %s",
  (locale) => {
    for (let month = 1; month <= 12; month++) {
      const date = DateTime.utc(2027, month, 5, 16, 12, { locale });
      for (const form of ["d MMM yyyy HHmm", "d MMMM yyyy HHmm"]) {
        expect(readClockTime(date.toFormat(form)), date.toFormat(form)).toBe(date.toISO().slice(0, 19));
      }
    }
  },
);
