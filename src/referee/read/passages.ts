import { escapePattern } from "../wording/expected-text.js";
import type { Value } from "./values.js";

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
  private readonly made: ReadonlySet<string>;
  /** By their lower case. */
  private readonly typed: ReadonlyMap<string, string>;
  private readonly pattern: RegExp | undefined;

  /** Those that the solution `made` are exact. Those that were `typed` may be echoed in any case. */
  constructor(made: Iterable<string> = [], typed: Iterable<string> = []) {
    this.made = new Set(made);
    this.typed = new Map([...typed].map((text) => [text.toLowerCase(), text]));
    const longestFirst = [...this.made, ...this.typed.keys()].sort((a, b) => b.length - a.length);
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
    const typed = this.made.has(text) ? undefined : this.typed.get(text.toLowerCase());
    return { key: typed ?? text, passage: typed === undefined || this.made.has(typed) ? "made" : "typed" };
  }
}
