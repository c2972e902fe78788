import type { SeededDice } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";

/** `{1..100}`, `{0.50..20.00}` or `{a..z}`, in whole steps: of one, of the last decimal, or of a letter. */
export interface Range {
  low: number;
  high: number;
  decimals: number;
  isLetter: boolean;
}

/** A line that may be typed, as fixed text and ranges. */
export interface TypedLine {
  written: string;
  parts: readonly (string | Range)[];
}

/** The lines that may be typed at the prompts that hold `key`. */
export interface Prompt {
  key: string;
  lines: readonly TypedLine[];
}

export type Inputs = readonly Prompt[];

export const ANY_PROMPT = "*";
const LINES_ABOVE = 12;
const EXAMPLES = "Write both ends, the lower first, as in {1..100}, {0.50..20.00} or {a..z}.";

export function parseTypedLine(written: string): TypedLine {
  if (/[\n\r]/.test(written)) throw new InputError("A typed line cannot hold a line break. List each line apart.");
  const pieces = written.split(/(\{[^{}]*\.\.[^{}]*\}|\{\d+ ?[-.:] ?\d+\})/);
  const unclosed = pieces.find((piece, at) => at % 2 === 0 && /\{[\w.-]*\.\.|\.\.[\w.-]*\}/.test(piece));
  if (unclosed !== undefined) throw new InputError(`The range in "${written}" lacks a brace. ${EXAMPLES}`);
  const parts = pieces.map((piece, at) => (at % 2 === 0 ? piece : parseRange(piece)));
  return { written, parts: parts.filter((part) => part !== "") };
}

function parseRange(text: string): Range {
  const [, from = "", to = ""] =
    /^\{ *(-?\d{1,12}(?:\.\d{1,6})?|\p{L}) *\.\. *(-?\d{1,12}(?:\.\d{1,6})?|\p{L}) *\}$/u.exec(text) ?? [];
  const isLetter = /\p{L}/u.test(from);
  const decimals = Math.max(...[from, to].map((end) => end.split(".")[1]?.length ?? 0));
  const step = (end: string): number => (isLetter ? end.charCodeAt(0) : Math.round(Number(end) * 10 ** decimals));
  const low = step(from);
  const high = step(to);
  const kindOf = (end: string): number => [/\p{Ll}/u, /\p{Lu}/u, /\d/].findIndex((kind) => kind.test(end));
  if (from !== "" && kindOf(from) === kindOf(to) && low <= high) return { low, high, decimals, isLetter };
  throw new InputError(`${text} is not a range. ${EXAMPLES}`);
}

/** The last line that has words, with whatever stands below it. */
export function promptIn(output: string): string {
  const lines = output.slice(-2000).trimEnd().split("\n");
  const at = lines.findLastIndex((line) => /\p{L}/u.test(line));
  return lines
    .slice(at === -1 ? -1 : at)
    .join(" ")
    .trim();
}

/** Which of `inputs` a program is asking for, having printed `output`. */
export function promptFor(inputs: Inputs, output: string): Prompt | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();
  const named = (text: string): Prompt | undefined =>
    inputs.find(({ key }) => key !== ANY_PROMPT && plain(text).includes(plain(key)));
  const found = named(promptIn(output)) ?? inputs.find(({ key }) => key === ANY_PROMPT);
  if (found !== undefined || /\p{L}.*$/u.test(output.slice(output.lastIndexOf("\n") + 1))) return found;
  // The question may stand above a list of choices.
  return output.trimEnd().split("\n").slice(-LINES_ABOVE).reverse().map(named).find(Boolean);
}

/** `line` with each range filled by `choose`, which gives a step from `low` to `high`. */
export function fill({ parts }: TypedLine, choose: (range: Range, at: number) => number): string {
  let ranges = 0;
  return parts.map((part) => (typeof part === "string" ? part : textOf(part, choose(part, ranges++)))).join("");
}

/** Each listed line is equally likely, and so is each value of a range. */
export function randomLine({ lines }: Prompt, dice: SeededDice): string {
  const line = lines[dice.roll("line", 0, lines.length - 1)] as TypedLine;
  return fill(line, ({ low, high }) => dice.roll("value", low, high));
}

/** The step of `range` that `text` names, if it has one. */
export function stepOf({ low, high, decimals, isLetter }: Range, text: string): number | undefined {
  const exact = isLetter ? (text.length === 1 ? text.charCodeAt(0) : Number.NaN) : Number(text) * 10 ** decimals;
  const step = Math.round(exact);
  return text !== "" && Math.abs(step - exact) < 1e-6 && step >= low && step <= high ? step : undefined;
}

/** Whether `line` can be filled in so as to give `text`. */
export function allows({ parts }: Pick<TypedLine, "parts">, text: string): boolean {
  const [part, ...rest] = parts;
  if (part === undefined) return text === "";
  if (typeof part === "string") return text.startsWith(part) && allows({ parts: rest }, text.slice(part.length));
  for (let length = Math.min(text.length, 20); length > 0; length--) {
    const step = stepOf(part, text.slice(0, length));
    const fits = step !== undefined && textOf(part, step) === text.slice(0, length);
    if (fits && allows({ parts: rest }, text.slice(length))) return true;
  }
  return false;
}

function textOf({ decimals, isLetter }: Range, step: number): string {
  return isLetter ? String.fromCharCode(step) : (step / 10 ** decimals).toFixed(decimals);
}
