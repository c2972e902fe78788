import { DateTime } from "luxon";

export const LMS_NAMES = ["d2l", "canvas", "moodle", "blackboard"] as const;
export type Lms = (typeof LMS_NAMES)[number];

/** What the name of a file or folder at the top of a download says. */
export interface LmsName {
  lms: Lms;
  /** For Blackboard it is `<title>_<username>`, which only the receipts can split. */
  id: string;
  name: string;
  /** The student's own name for the file, where the download is flat. */
  file?: string | undefined;
  /** On the LMS's clock, which has no zone: 2026-10-07T21:05:00. */
  time?: string;
  late?: boolean;
  /** Canvas numbers uploads in order. */
  upload?: number;
  receipt?: boolean;
  /** The name under which the LMS takes a feedback page back. */
  uploadAs?: string;
}

/** Well above any file system's limit. It keeps the patterns quick. */
const MAX_NAME_LENGTH = 1000;

export function parseLmsName(name: string): LmsName | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  return parseD2l(name) ?? parseBlackboard(name) ?? parseMoodle(name) ?? parseCanvas(name);
}

/** Takes off the `-1` or `-<uuid>` that Canvas adds to a file name that the student has used before. */
export function restoreCanvasName(file: string): string {
  return file.replace(/(?<=.)(?:-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|-\d{1,3}){1,4}(?=\.[^.]+$)/i, "");
}

const D2L_DATE = String.raw`(?:[a-z]{3,9}\.? \d\d?|\d\d? [a-z]{3,9}\.?),? \d{4}`;
const D2L = new RegExp(
  String.raw`^((\d+)-\d+ - (.+?) - (${D2L_DATE}),? (\d\d?)[:_]?(\d\d)(?:\s?([ap])\.?m\.?)?)(?: - (.+))?$`,
  "is",
);
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

function parseD2l(text: string): LmsName | undefined {
  const [, stem, id, name = "", date = "", hour, minute, half, file] = D2L.exec(text) ?? [];
  if (id === undefined) return undefined;
  const [day, year] = (date.match(/\d+/g) ?? []).map(Number);
  const month = MONTHS.indexOf(/[a-z]{3}/.exec(date.toLowerCase())?.[0] ?? "") + 1;
  const hours = half === undefined ? Number(hour) : (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  const time = clockTime([year, month, day, hours, Number(minute), 0]);
  const uploadAs = `${stem}${file === undefined ? "/" : " - "}feedback.html`;
  return time === undefined ? undefined : { lms: "d2l", id, name, file, time, uploadAs };
}

function parseBlackboard(text: string): LmsName | undefined {
  const [, id, stamp = "", file] = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s.exec(text) ?? [];
  if (id === undefined) return undefined;
  const time = clockTime(stamp.split("-").map(Number));
  return time === undefined ? undefined : { lms: "blackboard", id, name: id, file, time, receipt: file === undefined };
}

function parseMoodle(text: string): LmsName | undefined {
  const [, name = "", id, kind, rest = "", file] = /^(.*?)_(\d+)_assignsubmission_([a-z]+)(_(.+)?)?$/s.exec(text) ?? [];
  if (id === undefined) return undefined;
  const uploadAs = `${name}_${id}_assignsubmission_${kind}${file === undefined ? `${rest}/` : "_"}feedback.html`;
  return {
    lms: "moodle",
    id,
    name: name === "Participant" || name === "" ? `Participant ${id}` : name,
    file,
    uploadAs,
  };
}

const CANVAS_FILE = String.raw`_(?:(?<upload>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const CANVAS_ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]+)${CANVAS_FILE}`, "s");
const CANVAS = new RegExp(String.raw`^(?<name>.*?)(?<late>_LATE|_late)?_(?<id>\d+)${CANVAS_FILE}`, "s");

function parseCanvas(text: string): LmsName | undefined {
  const { name, late, id, upload, file, page } = (CANVAS_ANONYMOUS.exec(text) ?? CANVAS.exec(text))?.groups ?? {};
  if (id === undefined) return undefined;
  return { lms: "canvas", id, name: name || id, file: file ?? page, late: Boolean(late), upload: Number(upload ?? 0) };
}

function clockTime([year, month, day, hour, minute, second]: (number | undefined)[]): string | undefined {
  const time = DateTime.fromObject({ year, month, day, hour, minute, second }, { zone: "utc", locale: "en" });
  return time.toISO({ includeOffset: false, suppressMilliseconds: true }) ?? undefined;
}
