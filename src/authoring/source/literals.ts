import type { SourceFile } from "../../runners/contract.js";
import { contentOf, type Token, tokensOf } from "./tokens.js";

/** A string or character literal, and what the code around it does with it. */
export interface Literal {
  file: string;
  line: number;
  text: string;
  /** The stretches with words that it always prints, between its line breaks and its places for values. */
  pieces: string[];
  use: "compared" | "listed" | "printed" | "other";
  /** Shared by the items of one list or table. */
  list: string | undefined;
}

/** What a solution's source shows of the input that it means to handle. */
export interface SourceFacts {
  literals: Literal[];
  numbers: number[];
  foldsCase: boolean;
  /** True where it tests how an answer starts. Taking the first letter is not enough: that is how a letter is read. */
  takesPrefixes: boolean;
  /** True where it tests for something that is not a number. */
  guardsNumbers: boolean;
}

const VALUE_PLACE = /%[-+ #0,]*[\d*]*(?:\.[\d*]+)?l{0,2}[a-zA-Z%]|\{[^{}]*\}|\n/;
const COMPARING = /^(?:[=!]=|case|in|equals\w*|str\w*cmp|compare\w*|starts_?with|contains)$/i;
const PRINTING = /^(?:print\w*|f?puts|fprintf|cout|cerr|input|write)$/;

export function readFacts(sources: readonly SourceFile[]): SourceFacts {
  const files = sources.map((file) => ({ file, tokens: tokensOf(file) }));
  const all = files.flatMap(({ tokens }) => tokens);
  const uses = (name: RegExp): boolean => all.some(({ kind, text }) => kind === "word" && name.test(text));
  const numbers = all.flatMap(({ kind, text }, at) => {
    const number = kind === "number" ? Number.parseFloat(text.replace(/[_']/g, "")) : Number.NaN;
    return Number.isFinite(number) ? (all[at - 1]?.text === "-" ? [number, -number] : [number]) : [];
  });
  return {
    literals: files.flatMap(({ file, tokens }) => literalsIn(file.path, tokens)),
    numbers: [...new Set(numbers)],
    foldsCase: uses(/^(?:(?:to)?(?:lower|upper)(?:case)?|casefold|capitalize|title|\w+IgnoreCase|strn?casecmp)$/i),
    takesPrefixes: uses(/^starts_?with$/i),
    guardsNumbers: uses(/^(?:catch|except|hasNext(?:Int|Double|Long)|is(?:digit|numeric|decimal)|clear|strto[ld])$/i),
  };
}

/** `text` as prompts and pieces are matched: in lower case, with single spaces. */
export function plain(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}

function literalsIn(file: string, tokens: readonly Token[]): Literal[] {
  const open: { at: number; isList: boolean }[] = [];
  return tokens.flatMap((token, at) => {
    if (token.kind === "sign" && "([{".includes(token.text)) open.push({ at, isList: opensList(tokens, at) });
    if (token.kind === "sign" && ")]}".includes(token.text)) open.pop();
    const text = token.kind === "string" ? contentOf(token) : "";
    if (text.trim() === "" || text === "__main__") return [];
    const isItem = open.at(-1)?.isList && /^[,:([{]$/.test(tokens[at - 1]?.text ?? "");
    // The rows of a table belong together.
    const list = isItem ? open[open.findLastIndex(({ isList }) => !isList) + 1] : undefined;
    const isPrinted = tokens
      .slice(Math.max(0, at - 40), at)
      .some(({ text: word, line }) => line === token.line && PRINTING.test(word));
    const use = isCompared(tokens, at) ? "compared" : list ? "listed" : isPrinted ? "printed" : "other";
    const pieces = text
      .split(VALUE_PLACE)
      .map((piece) => plain(piece).replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, ""))
      .filter((piece) => /\p{L}{2}/u.test(piece));
    return [{ file, line: token.line, text, pieces, use, list: list && `${file}:${list.at}` }];
  });
}

function opensList(tokens: readonly Token[], at: number): boolean {
  const [before = "", earlier = ""] = [tokens[at - 1]?.text, tokens[at - 2]?.text];
  if (tokens[at]?.text === "{" && before === "]") return true;
  return /^(?:[=,([{]|in|return|of|asList)$/.test(before) || (before === ":" && /["']$/.test(earlier));
}

function isCompared(tokens: readonly Token[], at: number): boolean {
  const text = (offset: number): string => tokens[at + offset]?.text ?? "";
  if (/^(?:[=!]=|in)$/.test(text(1)) || (text(1) === "." && COMPARING.test(text(2)))) return true;
  // Back over the items before it, as in `in ("y", "yes")` and `strcmp(answer, "yes")`.
  let offset = -1;
  while (text(offset) === "," && !/^[)\]}]$/.test(text(offset - 1))) offset -= 2;
  while (/^[([{]$/.test(text(offset))) offset--;
  return COMPARING.test(text(offset));
}
