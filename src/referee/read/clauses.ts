import { RANKS, SUIT_AHEAD } from "../english.js";
import { withBarCounted } from "./bars.js";
import { withPoints } from "./decimal-commas.js";
import { nearWord, withCardsAsPrinted, withSuitsSpelt } from "./near-words.js";
import { Passages, STAND_IN } from "./passages.js";
import { isTelling } from "./sense.js";
import { MAX_FIGURES, MAX_LINE, spelledOut } from "./sentences.js";
import { NO_NUMBER, numberValue, type Value } from "./values.js";

/** A sentence of any program's output, read with no knowledge of its game. */
export interface Clause {
  /** The whole line that it stands in. */
  line: string;
  /** For a board: how many equal lines of its output come before that one. */
  repeats?: number;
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

const NUMBER = String.raw`(?:(?<![\p{L}\d)-])-[$€£]?)?(?:\d{1,3}(?:,\d{3})+(?![\d,])(?:\.\d+)?|\d+(?:\.\d+)?(?:E[-+]?\d+)?|(?<![\p{L}\d.])\.\d+)`;
// A word with letters still to find, such as "t__t".
const MASK = String.raw`\p{L}*_[\p{L}_]*`;
// The second sign of "-100 -45" belongs to its number.
const OPERATOR = String.raw`(?<=\d\)? ?)(?!(?<= )-\d)(?:[-+*/×÷x%^]|plus|minus|times|divided by|multiplied by)(?= ?\(?-?\d)`;
const HEX = String.raw`(?<![\p{L}\d])(?=[a-f]*\d)(?=\d*[a-f])[\da-f]+(?![\p{L}\d])`;
const tokensWith = (hex: string): RegExp =>
  new RegExp(
    `(${OPERATOR})|(${hex})|(${NUMBER})|(${MASK})|\\p{L}+|[♠♥♦♣]|\\p{Extended_Pictographic}|${STAND_IN}`,
    "giu",
  );
const TOKENS = { plain: tokensWith("(?!)"), withHex: tokensWith(HEX) };
const BASE_PREFIX = /\b0(?:x(?=[\da-f]+\b)|b(?=[01]+\b))/gi;
const SPACED_LETTERS = /(?<![\p{L}\d_*?.-])[\p{L}_*?.-](?: {1,2}[\p{L}_*?.-](?![\p{L}\d_*?.-])){2,}/gu;
// "[G][Y][X]" and "G, Y, X".
const BOXED_LETTERS = /(?<![\p{L}\d'’])\p{L}(?:[[\]()|,/ -]{1,3}\p{L}(?![\p{L}\d]))+/gu;
// "['c', '_', 't']" and "[c, _, t]", as Python and Java print a list.
const LISTED_LETTERS = /\[(?:'?[\p{L}_*?.-]'?, ?)+'?[\p{L}_*?.-]'?\]/gu;
const STARRED_WORD = /(?<![\p{L}\d*-])(?:\p{L}*[*-]+\p{L}*)+(?![\d*-])/gu;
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

/** How one assignment's output is written. */
export interface Notation {
  /** Stars and dashes in a word stand for letters still to find, as underscores always do. */
  masks?: boolean;
  /** A row of stars stands for its length. */
  bars?: boolean;
  /** Sums are set, so that "9 -4" is a difference, and not a list. */
  sums?: boolean;
  /** "2AF" is one value, and "0x" or "0b" may stand before a value. */
  hex?: boolean;
  /** "2,5" is two and a half. */
  decimalCommas?: boolean;
  passages?: Passages;
  /** Tells the rows of the shapes that the homework is to draw. */
  isDrawn?: (line: string) => boolean;
}

/** Cuts lines into clauses. `words` are the words that count as values. */
export class ClauseReader {
  readonly masks: boolean;
  private readonly passages: Passages;
  private readonly lines = new Map<string, Clause[]>();
  private readonly nearWords = new Map<string, string | undefined>();
  private readonly phrases: readonly string[][];

  constructor(
    readonly words: ReadonlySet<string> = new Set(),
    private readonly notation: Notation = {},
    private readonly modelWords?: ReadonlySet<string>,
  ) {
    this.masks = notation.masks ?? false;
    this.passages = notation.passages ?? new Passages();
    const phrases = [...words].map((word) => word.split(JOINER)).filter(({ length }) => length > 1);
    this.phrases = phrases.sort((a, b) => b.length - a.length);
  }

  /**
   * The same reader with no memory of lines, so that one program's are not kept after its grading. A word that is none of
   * the `modelWords`, which the solution prints, may then be short for a value or a misspelling of one.
   */
  fresh(modelWords?: ReadonlySet<string>, own: Notation = {}, moreWords: readonly string[] = []): ClauseReader {
    const words = moreWords.length === 0 ? this.words : new Set([...this.words, ...moreWords]);
    return new ClauseReader(words, { ...this.notation, ...own }, modelWords);
  }

  isDrawn(line: string): boolean {
    return this.notation.isDrawn?.(line) ?? false;
  }

  parse(line: string): Clause[] {
    const known = this.lines.get(line);
    if (known !== undefined) return known;
    const { rest, found, restore } = this.passages.cutFrom(line.slice(0, MAX_LINE));
    const clauses = rest
      .split(SENTENCE_END)
      .map((text) => ({ line, text: restore(text.trim()), ...this.takeApart(text.trim(), found) }))
      .filter(({ form }) => form !== "");
    this.lines.set(line, clauses);
    return clauses;
  }

  private takeApart(text: string, passages: ReadonlyMap<string, Value>): Pick<Clause, "form" | "literal" | "values"> {
    const [form, literal, values]: [string[], string[], Value[]] = [[], [], []];
    const { bars, sums, hex, decimalCommas } = this.notation;
    const pointed = decimalCommas ? withPoints(text) : text;
    const bare = hex ? pointed.replace(BASE_PREFIX, "") : pointed;
    const spaced = sums ? bare.replace(/(?<=\d\)? )-(?=\d)/g, "- ") : bare;
    const plain = this.joinLetters(withSuitsSpelt(spelledOut(bars ? withBarCounted(spaced) : spaced), this.words));
    const tokens = [...plain.matchAll(hex ? TOKENS.withHex : TOKENS.plain)];
    for (let at = 0; at < tokens.length && values.length < MAX_FIGURES; at++) {
      const { 0: token, 1: operator, 2: code, 3: digits, 4: mask = code, index } = tokens[at] as RegExpExecArray;
      const passage = passages.get(token);
      if (passage !== undefined) {
        values.push(passage);
        form.push(BLANK);
        literal.push(BLANK);
        continue;
      }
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
      const key =
        operator === undefined ? (mask === undefined ? this.wordFor(token, lower) : lower) : (SAME_AS[lower] ?? lower);
      const isValue = (operator ?? number ?? mask) !== undefined || this.words.has(key) || NO_NUMBER.test(token);
      if (isValue)
        values.push(
          number === undefined
            ? { text: token, key, decimals: 0 }
            : { ...numberValue(number, plain, index), text: text.includes(token) ? token : token.replace(".", ",") },
        );
      form.push(isValue ? BLANK : key);
      literal.push(number === undefined && !NO_NUMBER.test(token) ? key : BLANK);
    }
    return { form: form.join(" "), literal: literal.join(" "), values: withCardsAsPrinted(values, text) };
  }

  private wordFor(token: string, lower: string): string {
    const word = stem(lower);
    if ((this.modelWords?.has(word) ?? true) || this.words.has(word) || !isTelling(word)) return word;
    if (!this.nearWords.has(token)) this.nearWords.set(token, nearWord(token, this.words));
    return this.nearWords.get(token) ?? word;
  }

  private joinLetters(text: string): string {
    const unlisted = text.replace(LISTED_LETTERS, (list) => {
      const word = list.replace(/[[\]', ]/g, "").replace(/[*?.-]/g, "_");
      return this.masks && (word.includes("_") || this.words.has(word.toLowerCase())) ? word : list;
    });
    const unboxed = unlisted.replace(BOXED_LETTERS, (run) => {
      const word = run.replace(/\P{L}/gu, "");
      return this.words.has(word.toLowerCase()) && (!this.masks || /[^\p{L} -]/u.test(run)) ? word : run;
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

/** The words of any text, as they would stand in a form. */
export function stemsIn(text = ""): string[] {
  return (text.toLowerCase().match(/\p{L}+/gu) ?? []).map(stem);
}

export function wordsOf(template: string): string[] {
  return template.split(" ").filter((word) => word !== BLANK && word !== "" && word !== ITEM);
}
