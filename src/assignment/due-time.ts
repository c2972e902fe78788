import { DateTime, FixedOffsetZone, IANAZone, type Zone } from "luxon";
import { InputError } from "../engine/errors.js";
import { readClockTime } from "../files/dates/clock-time.js";
import type { AssignmentFile } from "./assignment-schema.js";

export interface DueTime {
  at: DateTime;
  /** Also the zone of LMS times that carry none. */
  zone: string;
}

const NAMED_ZONE = /^(.*?) *\(?((?:UTC|GMT)? ?[+-]\d\d?(?::?\d\d)?|UTC|GMT|Z|[A-Z][a-z]+\/[\w/+-]+|\b[A-Z]{1,4}T)\)?$/;

export function dueTime({ due, timeZone }: AssignmentFile): DueTime | undefined {
  if (timeZone !== undefined && !IANAZone.isValidZone(timeZone)) {
    throw new InputError(`"${timeZone}" is not a time zone. Use a name such as America/Chicago or UTC.`);
  }
  if (due === undefined) return undefined;
  const written = due.trim().replace(/\s+/g, " ").slice(0, 200);
  const [, bare = "", zoneName] = NAMED_ZONE.exec(written) ?? [];
  const zoned = clockOf(bare);
  const clock = zoned ?? clockOf(written);
  if (clock === undefined) throw new InputError(`"${written}" ${whyUnread(written)}`);
  const zone = zoned === undefined ? timeZone : zoneCalled(zoneName ?? "", clock, timeZone);
  if (zone === undefined)
    throw new InputError('The due time has no zone. Add a line such as "timeZone: America/Chicago".');
  // Of an hour that comes twice as the clocks go back, the later one is meant, which charges nobody wrongly.
  const moment = DateTime.max(...DateTime.fromISO(clock, { zone }).getPossibleOffsets()) as DateTime<true>;
  const at = timeZone === undefined ? moment : moment.setZone(timeZone);
  return { at, zone: at.zoneName as string };
}

/** Any form of ISO 8601 that has a time, or else as people write it. */
function clockOf(text: string): string | undefined {
  const iso = text.replace(/^(\S+) /, "$1T");
  const exact = /^\d{4}-?[\dW][\d-]{2,}T[\d:.,]+$/.test(iso) ? DateTime.fromISO(iso, { zone: "utc" }) : undefined;
  return exact?.toISO({ includeOffset: false }) ?? readClockTime(text);
}

function zoneCalled(name: string, clock: string, timeZone: string | undefined): Zone | string | undefined {
  const offset = name.replace(/^(?:UTC|GMT|Z) ?/, "").replace(/(?<=\d)(\d\d)$/, ":$1");
  const fixed = FixedOffsetZone.parseSpecifier(`UTC${offset}`);
  if (fixed) return fixed;
  if (name.includes("/") && IANAZone.isValidZone(name)) return name;
  if (timeZone === undefined) return undefined;
  // "CST" is several zones, so letters count only as a name for the course's own.
  const own = ["en-US", "en-GB", "en-AU", "en-IN"].flatMap((locale) => {
    const short = DateTime.fromISO(clock, { zone: timeZone, locale }).offsetNameShort ?? "";
    return [short, short.replace(/[SD]T$/, "T")];
  });
  if (own.includes(name)) return timeZone;
  throw new InputError(`"${name}" is not the time in ${timeZone} on that day, which is ${own[0]}. Leave it out.`);
}

function whyUnread(due: string): string {
  const [, first = "", second = ""] = /^(\d\d?)[/.-](\d\d?)[/.-]\d\d/.exec(due) ?? [];
  if (first !== "" && Math.max(Number(first), Number(second)) <= 12) {
    return "could have the day or the month first. Put the year first, as in 2026-10-27 11:00, or name the month.";
  }
  if (/midnight/i.test(due)) return "could be the start or the end of that day. Write 23:59 or 00:00.";
  return "is not a due time. Write a date and a time, such as 2026-10-27 11:00 or 27 Oct 2026 11:00 AM.";
}
