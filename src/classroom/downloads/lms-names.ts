import { DateTime } from "luxon";
import { parseCanvas } from "./canvas-names.js";
import { parseD2l } from "./d2l-names.js";
import type { LmsName } from "./lms.js";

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
