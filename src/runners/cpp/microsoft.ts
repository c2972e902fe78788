import type { SourceFile } from "../contract.js";
import { blankOut } from "../operands.js";
import { splitCode } from "../source-text.js";
import type { Port } from "./port.js";

const OURS =
  "getch kbhit scanf_s fscanf_s sscanf_s gets gets_s strcpy_s strcat_s strncpy_s sprintf_s fopen_s localtime_s ctime_s itoa strlwr strupr";
const IDLE = "clrscr gotoxy textcolor textbackground delay";
/** By name without its underscores, what the preprocessor is to put after it. */
const FUNCTIONS = new Map([
  ...OURS.split(" ").map((name): [string, string] => [name, `=playgrade_${name}`]),
  ...IDLE.split(" ").map((name): [string, string] => [name, "(...)=playgrade_nothing()"]),
  ...Object.entries({
    getche: "=playgrade_getch",
    flushall: "=playgrade_discard_line",
    printf_s: "=printf",
    cprintf: "=printf",
    fprintf_s: "=fprintf",
    putch: "=putchar",
    stricmp: "=strcasecmp",
    strcmpi: "=strcasecmp",
    strnicmp: "=strncasecmp",
    strtok_s: "=strtok_r",
    countof: "(array)=(sizeof(array)/sizeof*(array))",
  }),
]);
/** Microsoft's stdlib.h has these for C. */
const C_MACROS = new Map(Object.entries({ min: "(a,b)=((a)<(b)?(a):(b))", max: "(a,b)=((a)>(b)?(a):(b))" }));
const WORDS = new Map(
  Object.entries({ errno_t: "=int", __int64: "=long long", __cdecl: "=", _TRUNCATE: "=((size_t)-1)" }),
);
const PAUSE = /((?:[;{}:)]|\belse)\s*)_?getche?\s*\(\s*\)(?=\s*;)/g;
const FLUSH = /\b(?:fflush|rewind)\s*\(\s*stdin\s*\)/g;
const HEADER_FLAGS = ["-include", "playgrade-microsoft.h"];

/** Supplies the functions that Windows compilers have, where the program calls one and does not define it. */
export function supplyMicrosoftFunctions(port: Port): void {
  const code = port.sources.map(({ text }) => splitCode(text).code).join("\n");
  // curses has a getch of its own.
  if (/include\s*<n?curses/.test(code)) return;
  const calls = new Set([...code.matchAll(/(?<![.>\w])(\w+)\s*\(/g)].map(([, name = ""]) => name));
  const isOwn = (name: string): boolean =>
    new RegExp(
      String.raw`(\b(void|int|char|bool|long|short|float|double|auto|string)[\s*&]+|#\s*define\s+|typedef[^;]*)${name}\b`,
    ).test(code);
  const meaningOf = (name: string) =>
    FUNCTIONS.get(name.replace(/^_/, "")) ?? (port.isC ? C_MACROS.get(name) : undefined);
  const lacking = [...calls].filter((name) => meaningOf(name) !== undefined && !isOwn(name));
  const words = [...WORDS.keys()].filter((word) => new RegExp(`\\b${word}\\b`).test(code) && !isOwn(word));
  if (lacking.length + words.length === 0) return;
  const flags = [
    ...lacking.map((name) => `-D${name}${meaningOf(name)}`),
    ...words.map((word) => `-D${word}${WORDS.get(word)}`),
  ];
  port.addFlags(
    [...HEADER_FLAGS, ...flags],
    `It was given stand-ins for ${[...lacking, ...words].join(", ")}, which Windows compilers have.`,
  );
  if (!lacking.some((name) => /getch|kbhit/.test(name))) return;
  port.edit(withoutPauses, "A getch() that only waits for any key was passed over.");
  if (port.sources.some(({ text }) => /\b_?(getche?|kbhit)\s*\(/.test(splitCode(text).code)))
    port.doubts.add("The program reads single keys, with getch() or kbhit(), and was typed whole lines.");
}

/** On Windows, fflush(stdin) drops the rest of the line. It matters if a character or a line is read next. */
export function dropLinesAtFlush(port: Port): void {
  const text = port.sources.map((file) => file.text).join("\n");
  const { code } = splitCode(text);
  const readsRest =
    /scanf(_s)?\s*\(\s*"%(c|\d*\[)/.test(text) || /\b(f?gets(_s)?|getline)\s*\(|[^=!]=\s*getchar\b/.test(code);
  const dropsItself = /[;{}]\s*getchar\s*\(\s*\)\s*;|while\s*\(.*getchar|\.ignore\b/.test(code);
  if (code.search(FLUSH) < 0 || !readsRest || dropsItself) return;
  const note = "fflush(stdin) was made to drop the rest of the typed line, as it does on Windows.";
  port.edit((file) => file.text.replace(FLUSH, "playgrade_discard_line()"), note);
  port.addFlags(HEADER_FLAGS, note);
}

/** `void main` becomes `int main`, and its `return;` becomes `return 0;`. */
export function withIntMain({ text }: SourceFile): string {
  const code = blankOut(text);
  const found = /\bvoid(\s+(?:_t)?main\s*\([^()]*\)\s*)\{/.exec(code);
  if (found === null) return text;
  const start = found.index + found[0].length;
  let end = start;
  let depth = 1;
  for (; end < code.length && depth > 0; end++) depth += code[end] === "{" ? 1 : code[end] === "}" ? -1 : 0;
  const body = text
    .slice(start, end)
    .replace(/\breturn(?=\s*;)/g, (word, at: number) => (code.startsWith(word, start + at) ? "return 0" : word));
  return `${text.slice(0, found.index)}int${text.slice(found.index + "void".length, start)}${body}${text.slice(end)}`;
}

/** A getch() whose key is thrown away is a pause. Comments may stand before it, so it is found in the bare code. */
function withoutPauses({ text }: SourceFile): string {
  return [...blankOut(text).matchAll(PAUSE)].reduceRight((edited, { 0: whole, 1: before = "", index }) => {
    if (/\(\s*(char|int)\s*\)\s*$/.test(text.slice(Math.max(0, index - 12), index + before.length))) return edited;
    return `${edited.slice(0, index + before.length)}playgrade_nothing()${edited.slice(index + whole.length)}`;
  }, text);
}
