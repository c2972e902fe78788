import { DateTime } from "luxon";
import { parseCanvas } from "./canvas-names.js";
import { parseD2l } from "./d2l-names.js";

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
  /** As it is written, where it was not understood. */
  unreadDate?: string | undefined;
  late?: boolean;
  /** Other ways to read the same name, and the id of one that could not be ruled out. */
  rivals?: LmsName[];
  rivalId?: string;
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

function clockTime([year, month, day, hour, minute, second]: (number | undefined)[]): string | undefined {
  const time = DateTime.fromObject({ year, month, day, hour, minute, second }, { zone: "utc", locale: "en" });
  return time.toISO({ includeOffset: false, suppressMilliseconds: true }) ?? undefined;
}
