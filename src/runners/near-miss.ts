import type { SourceFile } from "./contract.js";
import { splitCode } from "./source-text.js";

export interface CompileError {
  path: string;
  line: number;
  message: string;
}

const MAX_SLIPS = 3;
const LEAST_LINES = 8;
const SYNTAX = /expected|illegal start|not a statement|end of file|unclosed|missing terminating|stray/;

/** For Java, C or C++ that is a slip or two from compiling, the reason for a person to look. Undefined if it is hopeless. */
export function nearMiss(errors: readonly CompileError[], sources: readonly SourceFile[]): string | undefined {
  const [first] = errors;
  if (first === undefined || !sources.some(({ text }) => /\bmain\s*\(/.test(text))) return undefined;
  const codes = sources
    .filter(({ path }) => errors.some((error) => error.path === path))
    .map(({ text }) => codeOf(text));
  const unmatched = codes.reduce((total, code) => total + Math.abs(code.split("{").length - code.split("}").length), 0);
  if (unmatched >= MAX_SLIPS) return undefined;
  const places = (some: readonly CompileError[]) => new Set(some.map(({ path, line }) => `${path}:${line}`)).size;
  // One slip can bring many errors: a brace puts all that follows out of step, and a name may be used on many lines.
  const isFew =
    unmatched === 1 ||
    places(SYNTAX.test(first.message) ? errors.filter(({ message }) => SYNTAX.test(message)) : errors) <= MAX_SLIPS ||
    errors.every(({ message }) => !SYNTAX.test(message) && subjectOf(message) === subjectOf(first.message));
  const isNear = errors.length === 1 || (isFew && readsAsCode(codes.join("\n")));
  return isNear ? slipAt(first) : undefined;
}

export function slipAt({ path, line, message }: CompileError): string {
  return `The program nearly compiles. The first error is at ${path} line ${line}: ${subjectOf(message).replace(/\.$/, "")}.`;
}

/** javac names the symbol that it cannot find on a line of its own. */
function subjectOf(message: string): string {
  const [summary = "", second = ""] = message.split("\n");
  return `${summary}${/^\s*symbol:/.test(second) ? second.replace(/^\s*symbol:\s*/, ": ") : ""}`.slice(0, 200);
}

function codeOf(text: string): string {
  return splitCode(text).code;
}

function readsAsCode(code: string): boolean {
  const lines = code.split("\n").flatMap((line) => line.trim() || []);
  const odd = lines.filter((line) => !/[;{}():,+<>=&|?]$|^[#@+.<]|^(else|do|try|public|class)\b/.test(line));
  return (
    lines.length >= LEAST_LINES && odd.length <= Math.max(MAX_SLIPS, lines.length / 10) && odd.length < lines.length / 3
  );
}
