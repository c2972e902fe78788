import type { SourceFile } from "../../runners/contract.js";

/** A piece of Java, Python, C or C++ source. Comments, imports and Python's docstrings give none. */
export interface Token {
  kind: "string" | "number" | "word" | "sign";
  text: string;
  start: number;
  /** From 1. */
  line: number;
}

const QUOTED = String.raw`"""[\s\S]*?(?:"""|$)|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?`;
const NUMBER = String.raw`\.?\d(?:[eE][-+]\d|[\w.]|'(?=\d{3}))*`;
const SIGN = String.raw`<<=?|>>>?=?|->|::|\+\+|--|&&|\|\||\*\*=?|\/\/=?|[-+*/%<>=!&|^:]=|\S`;
const pattern = (skipped: string, string: string): RegExp =>
  new RegExp(`(${skipped})|(${string})|(${NUMBER})|([\\p{L}_$][\\p{L}\\d_$]*)|${SIGN}`, "gu");

const C_LIKE = pattern(
  String.raw`\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#\s*(?:include|pragma)\b.*|\b(?:import|package) [\w.* ]+;`,
  String.raw`R"\([\s\S]*?\)"|${QUOTED}`,
);
const PYTHON = pattern(
  String.raw`#.*|\b(?:from [\w.]+ )?import .*`,
  String.raw`[rRfFbBuU]{0,2}(?:'''[\s\S]*?(?:'''|$)|${QUOTED})`,
);

export function isPython({ path }: Pick<SourceFile, "path">): boolean {
  return /\.py$/i.test(path);
}

export function tokensOf(file: SourceFile): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let counted = 0;
  let depth = 0;
  for (const found of file.text.matchAll(isPython(file) ? PYTHON : C_LIKE)) {
    const [text, skipped, string, number, word] = found;
    for (; counted < found.index; counted++) if (file.text[counted] === "\n") line++;
    const isDocstring = isPython(file) && string !== undefined && depth === 0 && tokens.at(-1)?.line !== line;
    if (skipped !== undefined || isDocstring) continue;
    const kind = string ? "string" : number ? "number" : word ? "word" : "sign";
    if (kind === "sign") depth += Number("([{".includes(text)) - Number(")]}".includes(text));
    tokens.push({ kind, text, start: found.index, line });
  }
  return tokens;
}

/** What a string or character literal holds. */
export function contentOf({ text }: Token): string {
  const [, , body = ""] = /^\w*("""|'''|["'])([\s\S]*?)\1?$/.exec(text) ?? [];
  return body.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|[0-7]{1,3}|[\s\S])/g, (_, escaped: string) => {
    if (/^[ux]./.test(escaped)) return String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /^["'\\]/.test(escaped) ? escaped : escaped === "t" ? " " : "\n";
  });
}
