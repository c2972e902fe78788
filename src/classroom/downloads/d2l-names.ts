import { readClockTime } from "../../files/dates/clock-time.js";
import type { LmsName } from "./lms.js";

/** The user's number and the dropbox's. */
export const D2L_PREFIX = /^(\d+)-\d+ ?[-–] /;

/** "301-77 - Ada Example - Oct 5, 2027 412 PM", and " - Game.java" where the download is flat. */
export function parseD2l(text: string): LmsName | undefined {
  const [prefix, id] = D2L_PREFIX.exec(text) ?? [];
  if (prefix === undefined || id === undefined) return undefined;
  // The name and the file may hold dashes too, so each part after the first could be the date.
  const dashes = [...text.matchAll(/ ?[-–] /g)].filter(({ index }) => index > prefix.length);
  const parts = dashes.flatMap((dash, at) => {
    const next = dashes[at + 1];
    const date = text.slice(dash.index + dash[0].length, next?.index);
    return isDateLike(date) ? { dash, next, date, time: readClockTime(date) } : [];
  });
  const { dash, next, date, time } = parts.find(({ time }) => time !== undefined) ?? parts[0] ?? {};
  if (dash === undefined) return undefined;
  return {
    lms: "d2l",
    id,
    name: text.slice(prefix.length, dash.index),
    file: (next && text.slice(next.index + next[0].length)) || undefined,
    ...(time === undefined ? { unreadDate: date } : { time }),
    uploadAs: `${text.slice(0, next?.index)}${next?.[0] ?? "/"}feedback.html`,
  };
}

/** A day, a year and a time, in any language. */
function isDateLike(text: string): boolean {
  return (text.match(/\p{Nd}+/gu)?.length ?? 0) >= 3 && (text.match(/\p{Nd}/gu)?.length ?? 0) >= 7;
}
