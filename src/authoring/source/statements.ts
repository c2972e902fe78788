import type { SourceFile } from "../../runners/contract.js";
import { groupBy } from "../../statistics/tally.js";
import { isPython, type Token, tokensOf } from "./tokens.js";

/** A statement that holds no others, and before which another can be put. */
export interface Statement {
  line: number;
  start: number;
  /** Where it ends, if it is the whole body of an `if` or a loop and so needs braces to get company. */
  bareUntil?: number | undefined;
}

const C_HEADER = /^(?:if|else|for|while|do|switch|try|catch|finally|synchronized)$/;
const PYTHON_HEADER = /^(?:if|elif|else|for|while|try|except|finally|with|def|class|async|match|case)$/;

export function statementsIn(file: SourceFile): Statement[] {
  const tokens = tokensOf(file);
  if (isPython(file)) return logicalLines(tokens).flatMap((line) => pythonStatement(file.text, line));
  const directives = [...groupBy(tokens, ({ line }) => line).values()].filter(([{ text }]) => text === "#");
  const skipped = new Set(directives.flat());
  return functionBodies(tokens.filter((token) => !skipped.has(token))).flatMap(statementsOfBody);
}

function logicalLines(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    if (depth === 0 && before?.line !== token.line && before?.text !== "\\") lines.push([]);
    lines.at(-1)?.push(token);
    depth += nesting(token);
  }
  return lines;
}

function pythonStatement(text: string, tokens: readonly Token[]): Statement[] {
  const [first] = tokens;
  if (first?.kind !== "word" || text.slice(text.lastIndexOf("\n", first.start) + 1, first.start).trim() !== "")
    return [];
  const colon = nextAtTop(tokens, 0, /^:$/);
  const start = PYTHON_HEADER.test(first.text) && colon < tokens.length ? tokens[colon + 1] : first;
  return start === undefined ? [] : [{ line: start.line, start: start.start }];
}

function functionBodies(tokens: readonly Token[]): Token[][] {
  const bodies: Token[][] = [];
  let header: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { text } = tokens[at] as Token;
    if (text === "{" && isFunctionHeader(header)) {
      const end = nextAtTop(tokens, at + 1, /^\}$/);
      // What runs while the program is compiled cannot print.
      if (!header.includes("constexpr")) bodies.push(tokens.slice(at + 1, end));
      at = end;
    }
    header = /^[;{}]$/.test(text) ? [] : [...header, text];
  }
  return bodies;
}

function isFunctionHeader(header: readonly string[]): boolean {
  const name = header.slice(0, header.indexOf("("));
  const end = header.slice(header.lastIndexOf(")") + 1);
  const isTypeOrValue = name.some((word) => /^(?:=|new|record)$/.test(word));
  return header.includes(")") && !isTypeOrValue && /^(?:const|noexcept|override|throws|->|)$/.test(end[0] ?? "");
}

function statementsOfBody(tokens: readonly Token[]): Statement[] {
  const statements: Statement[] = [];
  let isBare = false;
  for (let at = 0; at < tokens.length; at++) {
    const { text, line, start } = tokens[at] as Token;
    const next = tokens[at + 1]?.text;
    if (C_HEADER.test(text)) {
      if (next === "(" && text !== "else" && text !== "do") at = nextAtTop(tokens, at + 2, /^\)$/);
      isBare = true;
    } else if (text === "case" || text === "default" || next === ":") {
      at = nextAtTop(tokens, at, /^(?::|->)$/);
      isBare = tokens[at]?.text === "->";
    } else if (/^[;{}]$/.test(text)) isBare = false;
    else {
      at = nextAtTop(tokens, at, /^[;}]$/);
      const mustComeFirst = /^(?:this|super)$/.test(text) && next === "(";
      const bareUntil = isBare ? (tokens[at]?.start ?? start) + 1 : undefined;
      if (!mustComeFirst) statements.push({ line, start, bareUntil });
      isBare = false;
    }
  }
  return statements;
}

/** The first `sign` from `from` on that is in no bracket opened since, or else the end. */
function nextAtTop(tokens: readonly Token[], from: number, sign: RegExp): number {
  for (let [at, depth] = [from, 0]; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (depth === 0 && sign.test(token.text)) return at;
    depth += nesting(token);
  }
  return tokens.length;
}

function nesting({ kind, text }: Token): number {
  return kind === "sign" ? Number("([{".includes(text)) - Number(")]}".includes(text)) : 0;
}
