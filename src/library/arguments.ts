import { inspect } from "node:util";
import { RANGES } from "../engine/defaults.js";
import { InputError } from "../engine/errors.js";
import { unknownName } from "../engine/names.js";

/** What a call was given, by name. JavaScript lets a caller give anything. */
export interface Arguments {
  assignment?: unknown;
  /** A path that may be left out. */
  path?: unknown;
  paths?: unknown;
  options: unknown;
}

/** A test, and what to use in place of a value that fails it. */
type Kind = readonly [(value: unknown) => boolean, string];

const isText = (value: unknown): boolean => typeof value === "string";
const isTexts = (value: unknown): boolean => [value].flat().every(isText);
const isRecord = (value: unknown): value is object => typeof value === "object" && !!value && !Array.isArray(value);
const isRuleValue = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);

const text: Kind = [isText, "a string"];
const texts: Kind = [isTexts, "a string or an array of strings"];
const flag: Kind = [(value) => typeof value === "boolean", "true or false"];
const callback: Kind = [(value) => typeof value === "function", "a function"];
const rules: Kind = [
  (value) => isTexts(value) || (isRecord(value) && Object.values(value).every(isRuleValue)),
  "an object such as { bloodMax: 12 }",
];

const OPTIONS = {
  signal: [(value) => value instanceof AbortSignal, "an AbortSignal"],
  onProgress: callback,
  onWarning: callback,
  json: flag,
  aimError: [(value) => isText(value) || typeof value === "number", "a number of degrees"],
  bugs: whole(RANGES.bugs),
  column: text,
  command: text,
  game: text,
  gradebook: text,
  games: whole(RANGES.games),
  jobs: whole(RANGES.jobs),
  junit: texts,
  out: text,
  overrides: texts,
  perGame: flag,
  players: texts,
  points: [(value) => Number.isFinite(value) && Number(value) > 0, "a number above 0"],
  precision: [(value) => isBetween(value, RANGES.precision), `a number from ${RANGES.precision.join(" to ")}`],
  roster: texts,
  rule: rules,
  rules,
  sandbox: text,
  seed: whole(RANGES.seed),
  shard: [isText, 'a string such as "2/3"'],
  starter: texts,
  strategies: texts,
  strategy: texts,
  submission: text,
  summary: texts,
  sweep: texts,
  teams: texts,
  to: text,
  transcript: text,
  update: flag,
} satisfies Record<string, Kind>;

export type OptionName = keyof typeof OPTIONS;

/** `json` changes nothing, as a call always gives its document. */
const ALWAYS_KNOWN: readonly OptionName[] = ["signal", "onProgress", "onWarning", "json"];

export function requireValid(given: Arguments, known: readonly OptionName[]): void {
  const { options } = given;
  if ("assignment" in given) requireKind("The assignment", given.assignment, [isText, "a game's name or a path"]);
  if (given.path !== undefined) requireKind("The path", given.path, text);
  if ("paths" in given) requireKind("The paths", given.paths, texts);
  requireKind("The options", options, [isRecord, "an object"]);
  const names = [...known, ...ALWAYS_KNOWN];
  for (const [key, value] of Object.entries(options as object)) {
    if (value === undefined) continue;
    const name = names.find((one) => one === key);
    if (name === undefined) throw new InputError(unknownName("option", key, names));
    requireKind(`The option "${name}"`, value, OPTIONS[name]);
  }
}

function requireKind(what: string, value: unknown, [fits, wanted]: Kind): void {
  if (!fits(value)) throw new InputError(`${what} cannot be ${inspect(value).slice(0, 80)}. Use ${wanted}.`);
}

function whole(range: readonly [number, number]): Kind {
  const top = range[1] === Number.MAX_SAFE_INTEGER ? "up" : `to ${range[1]}`;
  return [(value) => Number.isInteger(value) && isBetween(value, range), `a whole number from ${range[0]} ${top}`];
}

function isBetween(value: unknown, [min, max]: readonly [number, number]): boolean {
  return typeof value === "number" && value >= min && value <= max;
}
