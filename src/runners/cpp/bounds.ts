import type { SourceFile } from "../contract.js";
import { applyEdits, beginsTerm, blankOut, type Edit, insertion, NAME, operandEnd } from "../operands.js";
import type { Dialect } from "./dialects.js";

/** How to build a program so that its draws show their bounds. */
export interface Rewriting {
  /** Of assets/servers, to be included before each file. */
  headers: string[];
  /** Whether the original is sure to compile if the rewritten program does. */
  hidesNoError: boolean;
  /** Takes the preprocessor's output, in which no macro hides a draw or splits an operand. */
  rewrite(preprocessed: string): string;
}

const SHIMS = [
  {
    header: "distributions.hpp",
    names: /\b(?:uniform_int|uniform_real|bernoulli|discrete)_distribution\b/g,
    brings: ["random"],
  },
  {
    header: "shuffles.hpp",
    names: /\b(?:random_)?shuffle\b/g,
    brings: ["algorithm", "vector|random"],
    // Many programs have a shuffle of their own.
    sign: /\brandom_shuffle\b|\b(?:std|ranges)\s*::\s*shuffle\b|\bshuffle\s*\([^;{,]*,[^;{,]*,/,
  },
];
const ENGINE_TYPE = String.raw`mt19937(?:_64)?|default_random_engine|minstd_rand0?|ranlux\d\d|knuth_b|random_device`;
const ENGINE = new RegExp(
  String.raw`\b(?:${ENGINE_TYPE})\b[\s&]*(${NAME})|\bauto[\s&]+(${NAME})\s*=\s*(?:std::)?(?:${ENGINE_TYPE})\b`,
  "g",
);
/** With any cast that cannot change its value. */
const RAND =
  /(?:\((?:\s*(?:unsigned|int|long|size_t)\b)+\s*\)\s*)?((?:(?:\bstd\s*)?::\s*)?\b(rand|random))\s*\(\s*\)\s*%(?!=)/dg;
const LINE_MARKER = /^# \d+ "(.)/gm;

/** Nothing, where the sources have no draw whose bound could be shown. */
export function planRewriting(sources: readonly SourceFile[], dialect: Dialect): Rewriting | undefined {
  // A macro's body counts as code here.
  const code = sources.map(({ text }) => blankOut(text.replace(/^#/gm, " "))).join("\n");
  const isCpp = dialect.name === "C++";
  const shims = isCpp ? SHIMS.filter(({ names, sign = names }) => code.search(sign) >= 0) : [];
  const declared = isCpp ? [...code.matchAll(ENGINE)].map(([, name, deduced]) => name ?? deduced ?? "") : [];
  const engines = [...new Set(declared)].filter((name) => /^\w+$/.test(name));
  const functions = ["rand", "random"].filter((name) => mentions(code, name) && !defines(code, name));
  if (shims.length === 0 && !(code.includes("%") && engines.length + functions.length > 0)) return undefined;

  const rewriteOwn = (text: string): string => {
    const own = blankOut(text);
    const renamings = shims
      .flatMap(({ names }) => [...own.matchAll(names)])
      .map(({ index }) => insertion(index, "playgrade_"));
    return applyEdits(text, [...randEdits(own, functions, isCpp), ...engineEdits(own, engines), ...renamings]);
  };
  // Our headers, and the calls that replace rand(), would make up for an #include that the student has left out.
  const hidesNoError = sources.every(({ path, text }) => {
    const includes = (names: string) => new RegExp(`^#include ?<(${names}|bits/stdc\\+\\+\\.h)>`, "m").test(text);
    const declaresRand = !functions.some((name) => mentions(text, name)) || /\bsrand\s*\(/.test(blankOut(text));
    const hasHeaders = /\.h\w*$/i.test(path) || shims.every(({ brings }) => brings.every(includes));
    return !isCpp || (hasHeaders && (declaresRand || includes("cstdlib|stdlib\\.h|random")));
  });
  return {
    hidesNoError,
    headers: ["bounds.h", ...shims.map(({ header }) => header)],
    rewrite: (preprocessed) => mapOwnParts(preprocessed, rewriteOwn),
  };
}

function mentions(code: string, name: string): boolean {
  return new RegExp(String.raw`\b${name}\b`).test(code);
}

/** A function, a member or a variable of that name, which the library's must not replace. */
function defines(code: string, name: string): boolean {
  return new RegExp(String.raw`\b${name}\s*(?:\(\s*(?:void\s*)?\)\s*(?:const\s*)?\{|=(?!=))`).test(code);
}

function randEdits(code: string, functions: readonly string[], isCpp: boolean): Edit[] {
  return [...code.matchAll(RAND)].flatMap((match) => {
    const [start = 0, end = 0] = match.indices?.[1] ?? [];
    const name = match[2] ?? "";
    if (!functions.includes(name)) return [];
    return remainderEdits(code, match, isCpp, [{ start, end, text: ` playgrade_${name}` }]);
  });
}

function engineEdits(code: string, engines: readonly string[]): Edit[] {
  if (engines.length === 0) return [];
  const call = String.raw`\b(?:\w+(?:\.|->)){0,4}(?:${engines.join("|")})\s*\(\s*\)\s*%(?!=)`;
  return [...code.matchAll(new RegExp(call, "g"))].flatMap((match) => remainderEdits(code, match, true, []));
}

/** `match` runs from a call to its `%`. The operand is evaluated once, and the result has the type that it had. */
function remainderEdits(code: string, match: RegExpExecArray, isCpp: boolean, inner: readonly Edit[]): Edit[] {
  const operand = match.index + match[0].length;
  const end = operandEnd(code, operand);
  const isMember = /->\s*$/.test(code.slice(Math.max(0, match.index - 20), match.index));
  if (end === undefined || isMember || !beginsTerm(code, match.index)) return [];
  const natural = "playgrade_left % playgrade_right";
  const [opening, middle, closing] = isCpp
    ? [" playgrade::dividend(", ") % +(", ")"]
    : [
        "({ __auto_type playgrade_left = ",
        "; __auto_type playgrade_right = +(",
        `); (__typeof__(${natural})) playgrade_remainder(${natural}, playgrade_right); })`,
      ];
  return [
    insertion(match.index, opening),
    ...inner,
    { start: operand - 1, end: operand, text: middle },
    insertion(end, closing),
  ];
}

/** The student's files are named by relative paths; the system's and ours are not. */
function mapOwnParts(preprocessed: string, change: (text: string) => string): string {
  let result = "";
  let start = 0;
  let isOwn = false;
  const finishPart = (end: number): void => {
    const part = preprocessed.slice(start, end);
    result += isOwn ? change(part) : part;
    start = end;
  };
  for (const { 1: initial, index } of preprocessed.matchAll(LINE_MARKER)) {
    if (isOwn === (initial !== "/" && initial !== "<")) continue;
    finishPart(index);
    isOwn = !isOwn;
  }
  finishPart(preprocessed.length);
  return result;
}
