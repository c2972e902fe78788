import { BLANK_LINE, type Line } from "./messages.js";

/** Something that a game asks at the terminal. */
export interface Question {
  /** Lines printed once, before the prompt. */
  intro?: readonly Line[];
  prompt: Line;
  /** How many words to read, from one line or several; or the whole line. The default is one word. */
  read?: number | "line";
  /** A one-line objection to a word (or the line). The prompt is then put again. */
  complain?: (typed: string) => Line | undefined;
}

/** A conversation that yields questions, is handed each one's words, and ends with a value. */
export type Asking<Value> = Generator<Question, Value, string[]>;

export function* askText(question: Question): Asking<string> {
  const [text = ""] = yield question;
  return text;
}

export interface NumberRange {
  min: number;
  max: number;
  decimals?: boolean;
}

/** Asks until it has `question.read` numbers within `range`. With no `complaint`, it asks again on a new line. */
export function* askNumbers(
  question: Question,
  range: Partial<NumberRange> = {},
  complaint: Line = BLANK_LINE,
): Asking<number[]> {
  const words = yield { ...question, complain: (word) => (isNumberIn(word, range) ? undefined : complaint) };
  // Adding 0 turns a typed -0 into 0.
  return words.map((word) => Number(word) + 0);
}

export function* askNumber(question: Question, range?: Partial<NumberRange>, complaint?: Line): Asking<number> {
  const [value = 0] = yield* askNumbers(question, range, complaint);
  return value;
}

export function isNumberIn(word: string, range: Partial<NumberRange>): boolean {
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE, decimals } = range;
  const shape = decimals ? /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/ : /^[+-]?\d+$/;
  return shape.test(word) && Number(word) >= min && Number(word) <= max;
}
