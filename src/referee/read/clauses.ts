import { RANKS, SENSES, SUIT_AHEAD } from "../english.js";
import { withBarCounted } from "./bars.js";
import { MAX_FIGURES, MAX_LINE, spelledOut } from "./sentences.js";

/** A number, or a word that varies as data does, such as a card's suit. */
export interface Value {
  /** As it was printed. */
  text: string;
  /** Equal for equal values. */
  key: string;
  number?: number | undefined;
  decimals: number;
  /** For a sum of money: what it comes to in the other unit, cents or dollars. */
  converted?: number | undefined;
  /** Other keys that it may stand for, as the 2 of "You lost $2" may for -2. */
  also?: readonly string[] | undefined;
}

/** A sentence of any program's output, read with no knowledge of its game. */
export interface Clause {
  /** The whole line that it stands in. */
  line: string;
  text: string;
  /** Its words in lower case and without plurals or punctuation, with # for each value. */
  form: string;
  /** The same with only the numbers blanked. */
  literal: string;
  values: readonly Value[];
  /** For a part of a list: the clause that it was cut from. */
  whole?: Clause | undefined;
}

export const BLANK = "#";
/** Stands before the item in the form of one of a list's items. */
export const ITEM = "…";
/** Makes one word of a name such as "New York". */
export const JOINER = "·";

const NUMBER = String.raw`(?:(?<![\p{L}\d)-])-[$€£]?)?(?:\d{1,3}(?:,\d{3})+(?![\d,])(?:\.\d+)?|\d+(?:\.\d+)?(?:E-?\d+)?|(?<![\p{L}\d.])\.\d+)`;
// A word with letters still to find, such as "t__t".
const MASK = String.raw`\p{L}*_[\p{L}_]*`;
const OPERATOR = String.raw`(?<=\d\)? ?)(?:[-+*/×÷x%^]|plus|minus|times|divided by|multiplied by)(?= ?\(?-?\d)`;
const TOKEN = new RegExp(`(${OPERATOR})|(${NUMBER})|(${MASK})|\\p{L}+|[♠♥♦♣]|\\p{Extended_Pictographic}`, "giu");
const SPACED_LETTERS = /(?<![\p{L}\d_*?.-])[\p{L}_*?.-](?: {1,2}[\p{L}_*?.-](?![\p{L}\d_*?.-])){2,}/gu;
// "[G][Y][X]" and "G, Y, X".
const BOXED_LETTERS = /(?<![\p{L}\d'’])\p{L}(?:[[\]()|,/ -]{1,3}\p{L}(?![\p{L}\d])){2,}/gu;
const STARRED_WORD = /(?<![\p{L}\d*-])(?:\p{L}*[*-]+\p{L}*)+(?![\d*-])/gu;
const CENTS = /^ ?(?:¢|(?:c|p|cents?|pence)\b)/i;
const SENTENCE_END = /(?<=[^.][.!?])(?<!^\s*\d{1,2}\.)(?<![_*?.-] [?.])\s+/;
const SAME_AS: Readonly<Record<string, string>> = {
  ...{ plus: "+", minus: "-", times: "*", x: "*", "×": "*", "multiplied by": "*", "÷": "/", "divided by": "/" },
};
const SAME_WORD: ReadonlyMap<string, string> = new Map(
  Object.entries({
    an: "a",
    are: "is",
    were: "was",
    has: "have",
    "♠": "spade",
    "♥": "heart",
    "♦": "diamond",
    "♣": "club",
  }),
);

/** Cuts lines into clauses. `words` are the words that count as values. */
export class ClauseReader {
  private readonly lines = new Map<string, Clause[]>();
  private readonly phrases: readonly string[][];

  /**
   * With `masks`, stars and dashes in a word stand for letters still to find, as underscores always do. With `bars`, a row
   * of stars stands for its length.
   */
  constructor(
    readonly words: ReadonlySet<string> = new Set(),
    readonly masks = false,
    private readonly bars = false,
  ) {
    const phrases = [...words].map((word) => word.split(JOINER)).filter(({ length }) => length > 1);
    this.phrases = phrases.sort((a, b) => b.length - a.length);
  }

  /** The same reader with no memory of lines, so that one program's are not kept after its grading. */
  fresh(): ClauseReader {
    return new ClauseReader(this.words, this.masks, this.bars);
  }

  parse(line: string): Clause[] {
    const known = this.lines.get(line);
    if (known !== undefined) return known;
    const clauses = line
      .slice(0, MAX_LINE)
      .split(SENTENCE_END)
      .map((text) => this.takeApart(line, text.trim()))
      .filter(({ form }) => form !== "");
    this.lines.set(line, clauses);
    return clauses;
  }

  private takeApart(line: string, text: string): Clause {
    const [form, literal, values]: [string[], string[], Value[]] = [[], [], []];
    const plain = this.joinLetters(spelledOut(this.bars ? withBarCounted(text) : text));
    const tokens = [...plain.matchAll(TOKEN)];
    for (let at = 0; at < tokens.length && values.length < MAX_FIGURES; at++) {
      const { 0: token, 1: operator, 2: digits, 3: mask, index } = tokens[at] as RegExpExecArray;
      const phrase = this.phrases.find((words) =>
        words.every((word, n) => word === stem(tokens[at + n]?.[0].toLowerCase() ?? "")),
      );
      if (phrase !== undefined) {
        at += phrase.length - 1;
        const last = tokens[at] as RegExpExecArray;
        values.push({ text: plain.slice(index, last.index + last[0].length), key: phrase.join(JOINER), decimals: 0 });
        form.push(BLANK);
        literal.push(phrase.join(JOINER));
        continue;
      }
      const lower = plainName(token, plain, index);
      const number = digits ?? /^\d+$/.exec(lower)?.[0];
      const key = operator === undefined ? (mask === undefined ? stem(lower) : lower) : (SAME_AS[lower] ?? lower);
      const isValue = (operator ?? number ?? mask) !== undefined || this.words.has(key);
      if (isValue)
        values.push(
          number === undefined
            ? { text: token, key, decimals: 0 }
            : { ...numberValue(number, plain, index), text: token },
        );
      form.push(isValue ? BLANK : key);
      literal.push(number === undefined ? key : BLANK);
    }
    return { line, text, form: form.join(" "), literal: literal.join(" "), values };
  }

  private joinLetters(text: string): string {
    const unboxed = text.replace(BOXED_LETTERS, (run) => {
      const word = run.replace(/\P{L}/gu, "");
      return this.words.has(word.toLowerCase()) ? word : run;
    });
    const joined = unboxed.replace(/\(e?s\)/g, "").replace(SPACED_LETTERS, (run) => {
      const isData = run.split(/ +/).every((letter) => this.words.has(letter.toLowerCase()));
      const isWord = this.masks || !(isData || /[*?.-]/.test(run));
      return isWord ? run.replaceAll(" ", "").replace(/[*?.-]/g, "_") : run;
    });
    if (!this.masks) return joined;
    return joined.replace(STARRED_WORD, (word) => (word.length < 3 ? word : word.replace(/[*-]/g, "_")));
  }
}

/** In lower case, with the "K" of "K of hearts" as "king" and the "Six" of "Six of clubs" as "6". */
function plainName(token: string, sentence: string, at: number): string {
  const lower = token.toLowerCase();
  const rank = RANKS.get(lower);
  return rank !== undefined && SUIT_AHEAD.test(sentence.slice(at + token.length)) ? rank : lower;
}

export function stem(word: string): string {
  const singular = word.length < 4 ? word : word.replace(/(?<=..)ies$/, "y").replace(/(?<=ss|ch|sh|x)es$|(?<!s)s$/, "");
  return SAME_WORD.get(word) ?? singular;
}

function numberValue(text: string, sentence: string, at: number): Value {
  const number = Number(text.replace(/[$€£,]/g, "")) + 0;
  const decimals = /\.(\d+)$/.exec(text)?.[1]?.length ?? 0;
  const also = number > 0 && isLoss(sentence, at, text) ? [String(-number)] : undefined;
  const value = { text, key: String(number), number, decimals, also };
  if (decimals === 0 && CENTS.test(sentence.slice(at + text.length))) return { ...value, converted: number / 100 };
  const isMoney = decimals === 2 && /[$€£] ?$/.test(sentence.slice(Math.max(0, at - 2), at));
  return isMoney ? { ...value, converted: Math.round(100 * number) } : value;
}

/** Accountants put a loss in brackets. */
function isLoss(sentence: string, at: number, text: string): boolean {
  const isBracketed =
    text.includes(".") && /\([$€£]?$/.test(sentence.slice(0, at)) && sentence[at + text.length] === ")";
  return isBracketed || SENSES.loss.test(sentence.toLowerCase());
}

export function isOperator({ key }: Value): boolean {
  return /^[-+*/%^]$/.test(key);
}

/** "$0.85" is "85 cents", and is also a bare 85, which must then be a number of cents. */
function isConverted(one: Value, other: Value): boolean {
  const isOtherUnit = one.decimals === 0 ? other.decimals > 0 : other.decimals === 0;
  return isOtherUnit && one.converted === other.number;
}

/** True where two numbers are at most one apart in their last decimal. */
export function isLastDecimal(one: Value, other: Value): boolean {
  const decimals = Math.max(one.decimals, other.decimals);
  return decimals > 0 && Math.abs((one.number ?? Number.NaN) - (other.number ?? Number.NaN)) < 1.01 * 10 ** -decimals;
}

/** Numbers agree if they do at the fewer decimals of the two, or within `tolerance` unless both are whole. */
export function agree(one: Value, other: Value, tolerance = 0): boolean {
  if (one.key === other.key || one.also?.includes(other.key) || other.also?.includes(one.key)) return true;
  if (one.number === undefined || other.number === undefined) return false;
  if (isConverted(one, other) || isConverted(other, one)) return true;
  const gap = Math.abs(one.number - other.number);
  const rounding = one.decimals === other.decimals ? 0 : 0.5 * 10 ** -Math.min(one.decimals, other.decimals);
  // A float holds about seven digits.
  const noise = Math.max(one.decimals, other.decimals) > 4 ? 1e-6 * Math.abs(one.number) : 0;
  const allowed = one.decimals + other.decimals > 0 ? tolerance : 0;
  return gap <= Math.max(rounding, allowed, noise) + 1e-9;
}

export function wordsOf(template: string): string[] {
  return template.split(" ").filter((word) => word !== BLANK && word !== "" && word !== ITEM);
}
