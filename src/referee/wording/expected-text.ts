import type { Game } from "../../engine/game.js";
import { type Line, type Messages, PLACEHOLDER } from "../../engine/messages.js";
import type { Place } from "../session.js";

/** A message that was due. */
export interface DueLine extends Line {
  prompt?: boolean;
  /** The program's line for it, where reading has found one. */
  said?: Place | undefined;
  /** Placeholders whose values the game did not show. Their stand-ins give a format, and are never quoted. */
  unknown?: readonly string[] | undefined;
}

/** What the engine would print. `optional` text is there under some accepted readings only. */
export type Expected = DueLine | { optional: readonly Expected[] } | typeof ANY_LINE;

/** Room for one line in the student's own words, where the handout gives none. */
export const ANY_LINE = { anyLine: true } as const;

export function asked({ intro = [], prompt }: { intro?: readonly Line[]; prompt: Line }): Expected[] {
  return [...intro, { ...prompt, prompt: true }];
}

/** `expected` with the lines that reading took for its messages, and the placeholders that the game left `unknown`. */
export function withPairings(
  expected: readonly Expected[],
  said: Readonly<Record<string, Place | undefined>>,
  unknown: readonly string[] = [],
): Expected[] {
  return expected.map((item) => {
    if (!("message" in item)) return item;
    return {
      ...item,
      said: item.said ?? said[item.message],
      unknown: unknown.filter((name) => name in (item.values ?? {})),
    };
  });
}

/** What the engine prints for each question that it asks while `move` is typed. */
export function questionsFor(game: Pick<Game, "askMove" | "typeMove">, view: unknown, move: unknown): Expected[][] {
  const typed = game.typeMove(move, view);
  const questions: Expected[][] = [];
  const asking = game.askMove(view);
  for (let next = asking.next(); !next.done && typed.length > 0; ) {
    questions.push(asked(next.value));
    const line = typed.shift() ?? "";
    next = asking.next(next.value.read === "line" ? [line] : line.split(" "));
  }
  return questions;
}

export interface PatternStyle {
  messages: Messages;
  fixedPlaceholders: readonly string[];
  /** Placeholders whose format another check has charged. */
  anyFormat: ReadonlySet<string>;
  /** Whether amounts of white space count. */
  exactSpace: boolean;
}

/** A regular expression's source for `line`, in which any value of the right format fills each placeholder. */
export function patternOf(line: Line, style: PatternStyle): string {
  const { messages, fixedPlaceholders, anyFormat, exactSpace } = style;
  const template = messages[line.message] ?? "";
  const pieces = (exactSpace ? template : template.trim()).split(PLACEHOLDER);
  const patterns = pieces.map((piece, index) => {
    if (index % 2 === 0)
      return exactSpace ? escapePattern(piece) : looseText(piece, index > 0, index < pieces.length - 1);
    const value = String(line.values?.[piece] ?? "");
    if (anyFormat.has(piece)) return "-?[\\d.]{1,30}";
    return fixedPlaceholders.includes(piece) ? escapePattern(value) : formatOf(value);
  });
  return patterns.join("");
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

// Two words need some space between them. Beside punctuation, any amount will do, and so will none.
function looseText(text: string, afterValue: boolean, beforeValue: boolean): string {
  const tokens = [...(afterValue ? [""] : []), ...(text.match(/[\p{L}\d]+|\S/gu) ?? []), ...(beforeValue ? [""] : [])];
  const isWord = (token: string): boolean => token === "" || /[\p{L}\d]/u.test(token);
  return tokens
    .map((token, index) => {
      const previous = tokens[index - 1];
      if (previous === undefined) return escapePattern(token);
      const joined = (previous === "" && /^\S/.test(text)) || (token === "" && /\S$/.test(text));
      return (isWord(previous) && isWord(token) && !joined ? "\\s+" : "\\s*") + escapePattern(token);
    })
    .join("");
}

function formatOf(value: string): string {
  if (/^-?\d+$/.test(value)) return "-?\\d{1,20}";
  const decimals = /^-?\d+\.(\d+)$/.exec(value)?.[1];
  if (decimals !== undefined) return `(?:-?\\d{1,20}\\.\\d{${decimals.length}}|NaN)`;
  return /^[A-Z][a-z]+$/.test(value) ? "[A-Z][a-z]{1,40}" : escapePattern(value);
}
