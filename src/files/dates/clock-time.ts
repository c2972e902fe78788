import { DateTime, Info } from "luxon";
import { monthNamed } from "./month-names.js";

const MAX_WORDS = 16;

/**
 * A date and a time of day as people and LMSs write them, in the form 2027-10-05T23:59:00. Nothing is guessed: text
 * with two meanings, such as 05/10/2027, or with a word that is not understood, gives nothing.
 */
export function readClockTime(text: string): string | undefined {
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\d)t(?=\d)|(?<=日)/g, " ")
    .split(/[\s,@]+/)
    .filter((word) => !/^(?:|-|at|on|um|om|kl\.?|klo|à|às|a las|uhr|uur)$/.test(word));
  if (words.length > MAX_WORDS) return undefined;
  const cuts = words.map((_, at) => [words.slice(0, at).join(" "), words.slice(at).join(" ")] as const);
  for (const [date, time] of [...cuts, ...cuts.map(([time, date]) => [date, time] as const)]) {
    const clock = readTime(time);
    const day = clock && readDate(date);
    const whole = day && DateTime.fromObject({ ...day, ...clock }, { zone: "utc", locale: "en" });
    if (whole?.isValid) return whole.toISO({ includeOffset: false, suppressMilliseconds: true });
  }
  return undefined;
}

// A file name cannot hold a colon, so D2L writes "412 PM" or "4_12 PM".
const TIME =
  /^(?<before>午[前後]|[上下]午|오[전후])? ?(?<hour>\d\d?)(?:(?: ?[:_.h時时시] ?)?(?<minute>\d\d)[分분]?(?:[:_](?<second>\d\d))?)? ?(?:(?<after>[ap])\.? ?m\.?|h)?$/;

function readTime(text: string) {
  const { before, hour, minute, second, after } =
    TIME.exec(text.replace(/^(?:12(?::00)? )?noon$/, "12 pm"))?.groups ?? {};
  const half = before ?? after;
  if (hour === undefined || (half ?? minute) === undefined) return undefined;
  const isAfternoon = /^p|後|下|후/.test(half ?? "");
  // "23:59 PM" says the same twice, but "23:59 AM" contradicts itself.
  if (half !== undefined && Number(hour) > (isAfternoon ? 23 : 12)) return undefined;
  const hours = half === undefined ? Number(hour) : (Number(hour) % 12) + (isAfternoon ? 12 : 0);
  return { hour: hours, minute: Number(minute ?? 0), second: Number(second ?? 0) };
}

const FILLER = /^(?:st|nd|rd|th|er|o|of|the|de|del|d|г|р|r|[年月日년월일])$/;

function readDate(text: string) {
  const numbers = text.match(/\d+/g) ?? [];
  const words = (text.match(/[\p{L}\p{M}]+/gu) ?? []).filter((word) => !FILLER.test(word));
  const weekday = Info.weekdays("long", { locale: "en" }).findIndex(
    (name) => (words[0]?.length ?? 0) > 2 && name.toLowerCase().startsWith(words[0] ?? ""),
  );
  const [name, extra] = weekday < 0 ? words : words.slice(1);
  // A year of another calendar, or of two digits, is not understood.
  const yearAt = numbers.findIndex((number) => /^20\d\d$/.test(number));
  const rest = numbers.filter((_, at) => at !== yearAt).map(Number);
  if (yearAt < 0 || extra !== undefined || rest.length !== (name === undefined ? 2 : 1)) return undefined;
  const [month, day] = name === undefined ? monthAndDay(rest, yearAt) : [monthNamed(name), rest[0]];
  if (month === undefined || day === undefined) return undefined;
  const date = { year: Number(numbers[yearAt]), month, day };
  return weekday < 0 || DateTime.fromObject(date, { zone: "utc" }).weekday === weekday + 1 ? date : undefined;
}

/** After the year the month comes first. Before it either may, and only a day above 12 tells which. */
function monthAndDay([first = 0, second = 0]: number[], yearAt: number): number[] {
  if (yearAt === 0 || first === second || second > 12) return [first, second];
  return first > 12 ? [second, first] : [];
}
