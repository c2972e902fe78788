import type { LmsName } from "./lms.js";

const FILE = String.raw`_(?:(?<upload>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]+)${FILE}`, "s");
const NAMED = new RegExp(String.raw`^(?<name>.*?)(?<late>_LATE|_late)?_(?<id>\d+)${FILE}`, "s");
/** Canvas takes a number out of the middle of a name, but leaves the one that ends "team_1". */
const NUMBERED = new RegExp(String.raw`^(?<name>.*?_\d+)_(?<id>\d+)${FILE}`, "s");
/** A file that answers a quiz question. The name and the id run together. */
const QUIZ = /^(?<name>(?:(?!_\d+_).)*?)(?<id>\d{1,18})_question_\d+_(?<upload>\d+)_(?<file>.+)$/s;

/** The plainest reading, with any others as its `rivals`. */
export function parseCanvas(text: string): LmsName | undefined {
  const quiz = read(QUIZ, text);
  if (quiz !== undefined) return { ...quiz, rivals: withDigitsInName(quiz) };
  const plain = read(ANONYMOUS, text) ?? read(NAMED, text);
  const numbered = read(NUMBERED, text);
  const hasRival = plain !== undefined && !plain.late && numbered?.name === `${plain.name}_${plain.id}`;
  return hasRival ? { ...plain, rivals: [numbered] } : plain;
}

/** `file`, and then with each `-1` or `-<uuid>` taken off that Canvas may have added because the name was taken. */
export function earlierNames(file: string): string[] {
  const names = [file];
  for (let added = 0; added < 4; added++) {
    names.push(
      names[added]?.replace(/(?<=.)-(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{1,3})(?=\.[^.]+$)/i, "") ?? "",
    );
  }
  return [...new Set(names)];
}

export function restoreCanvasName(file: string): string {
  return earlierNames(file).at(-1) ?? file;
}

function read(pattern: RegExp, text: string): LmsName | undefined {
  const { name, late, id, upload, file, page } = pattern.exec(text)?.groups ?? {};
  if (id === undefined) return undefined;
  return { lms: "canvas", id, name: name || id, file: file ?? page, late: Boolean(late), upload: Number(upload ?? 0) };
}

/** A name may end in a digit, which only a roster can tell. */
function withDigitsInName(reading: LmsName): LmsName[] {
  const { name, id } = reading;
  return [...id.slice(1)].map((_, at) => ({ ...reading, name: name + id.slice(0, at + 1), id: id.slice(at + 1) }));
}
