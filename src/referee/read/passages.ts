import { escapePattern } from "../wording/expected-text.js";
import type { PassageKind, Value } from "./values.js";

/** Matches what takes a passage's place while the rest of its line is read: a character with no meaning of its own. */
export const STAND_IN = String.raw`[\uE000-\uF8FF]`;
const FIRST_STAND_IN = 0xe000;

/** A line with stand-ins for its passages. */
interface Cut {
  rest: string;
  /** By stand-in. */
  found: ReadonlyMap<string, Value>;
  restore(part: string): string;
}

/** Stretches of text that are each read as one value, such as a sentence and its encrypted form. */
export class Passages {
  private readonly exact: ReadonlyMap<string, PassageKind>;
  /** By their lower case, as they may be echoed in any. */
  private readonly typed: ReadonlyMap<string, string>;
  private readonly pattern: RegExp | undefined;

  constructor({ made = [], drawn = [], typed = [] }: Partial<Record<PassageKind, readonly string[]>> = {}) {
    this.exact = new Map([
      ...made.map((text) => [text, "made"] as const),
      ...drawn.map((text) => [text, "drawn"] as const),
    ]);
    this.typed = new Map(typed.map((text) => [text.toLowerCase(), text]));
    const longestFirst = [...this.exact.keys(), ...this.typed.keys()]
      .filter(({ length }) => length > 1)
      .sort((a, b) => b.length - a.length);
    const choices = longestFirst.map((text) => escapePattern(text).replaceAll(" ", " +")).join("|");
    if (choices !== "") this.pattern = new RegExp(String.raw`(?<![\p{L}\d])(?:${choices})(?![\p{L}\d])`, "giu");
  }

  cutFrom(line: string): Cut {
    const found = new Map<string, Value>();
    if (this.pattern === undefined) return { rest: line, found, restore: String };
    const rest = line.replace(this.pattern, (text) => {
      const standIn = String.fromCharCode(FIRST_STAND_IN + found.size);
      found.set(standIn, { text, decimals: 0, ...this.identify(text.replace(/ +/g, " ")) });
      return standIn;
    });
    return { rest, found, restore: (part) => [...part].map((sign) => found.get(sign)?.text ?? sign).join("") };
  }

  private identify(text: string): Pick<Value, "key" | "passage"> {
    const typed = this.exact.has(text) ? undefined : this.typed.get(text.toLowerCase());
    const key = typed ?? text;
    return { key, passage: this.exact.get(key) ?? (typed === undefined ? "made" : "typed") };
  }
}
