import type { SourceFile } from "../contract.js";
import { type CompileError, nearMiss } from "../near-miss.js";
import { splitCode } from "../source-text.js";
import type { Import } from "./imports.js";

/** What each version added that homework uses, newest first, as it shows in a line at which the compiler stops. */
const FEATURES: readonly [major: number, feature: string, code: RegExp][] = [
  [25, "the class IO", /\bIO\s*\.\s*(print|println|readln)\b/],
  [25, "import module", /^\s*import\s+module\s/],
  [22, "_ as a name", /[\s(,]_\s*(->|[,):=])/],
  [21, "getFirst() and the like on a list", /\.((get|remove|add)(First|Last)|reversed)\s*\(/],
  [21, "Math.clamp", /\bMath\s*\.\s*clamp\b/],
  [21, "patterns in a switch", /\bcase\s+(null\b|[A-Z][\w.]*(\s+\w+\s*(->|:|when\b)|\())/],
  [21, "a record pattern", /\binstanceof\s+[\w.]+\s*\(/],
  [21, "StringBuilder.repeat", /\.repeat\s*\([^()]*,/],
  [19, "Math.TAU, or sleeping for a Duration", /\bMath\.TAU\b|\bsleep\s*\(\s*Duration/],
  [17, "a random number within two bounds", /\.next(Int\s*\([^()]*,|(Double|Long|Float)\s*\([^)])|\bRandomGenerator\b/],
  [17, "sealed classes", /\bsealed\s+(\w+\s+)?(class|interface)\b/],
  [16, "records", /\brecord\s+\w+\s*[(<]/],
  [16, "a pattern after instanceof", /\binstanceof\s+[\w.]+\s+\w/],
  [16, "Stream.toList", /\)\s*\.toList\s*\(/],
  [15, "text blocks or formatted()", /"""|\.formatted\s*\(/],
  [14, "a switch with arrows", /\b(case\b.*|default\s*)->|(=|return)\s*switch\b/],
  [11, "String's newer methods", /\.(isBlank|strip|repeat|lines)\s*\(/],
  [10, "var", /\bvar\s+\w+\s*[=:]/],
  [9, "List.of and the like", /\b(List|Set|Map)\s*\.\s*of\b/],
];
const FIRST_CLASS_FILE_VERSION = 44;

/** Why source that does not compile on JDK `major` may have worked for its author, or nearly. */
export function causeOf(
  errors: readonly CompileError[],
  files: readonly SourceFile[],
  { major, missing }: { major: number; missing: readonly Import[] },
): string | undefined {
  const [needed, feature] = versionNeeded(errors, files, major) ?? [];
  if (needed !== undefined) {
    return `The program needs Java ${needed} or later, as it uses ${feature}, and the newest JDK here is ${major}. "playgrade doctor" says how to add one.`;
  }
  if (errors.some((error) => /\bSTR\s*\.\s*"/.test(lineOf(error, files))))
    return "The program uses string templates, a preview that only Java 21 and 22 had.";
  const qualified = errors.flatMap(({ message }) => /^package (\w+\.[\w.]+) does not exist/.exec(message)?.[1] ?? []);
  const library = [...missing.map(({ name }) => name), ...qualified].find((name) => !/^java\.|^[A-Z]/.test(name));
  if (library !== undefined && errors.some(({ message }) => /cannot find symbol|does not exist/.test(message))) {
    return `The program needs ${library}, which was not handed in and is not on this machine. A course's jar goes under starterFiles.`;
  }
  return nearMiss(errors, files) ?? missingClass(errors);
}

/** Whether a file is methods with no class around them, as Java 25 allows. */
export function isCompact({ text }: SourceFile): boolean {
  const { code } = splitCode(text);
  const [before, after] = code.split(/\bvoid\s+main\s*\(/);
  const count = (part: string, brace: string): number => part.split(brace).length;
  if (before === undefined || after === undefined) return false;
  return count(before, "{") === count(before, "}") && count(code, "{") === count(code, "}");
}

function versionNeeded(errors: readonly CompileError[], files: readonly SourceFile[], major: number) {
  const lines = errors.map((error) => lineOf(error, files).replace(/(?<!")"(?:\\.|[^"\\])+"(?!")|\/\/.*/g, '""'));
  const needs = FEATURES.filter(([, , code]) => lines.some((line) => code.test(line))).map(
    ([version, feature]): [number, string] => [version, feature],
  );
  const messages = errors.map(({ message }) => message).join("\n");
  const compiledFor = Number(/class file has wrong version (\d+)/.exec(messages)?.[1]) - FIRST_CLASS_FILE_VERSION;
  if (compiledFor > 0) needs.push([compiledFor, "a library that was compiled for it"]);
  if (/call to (super|this) must be first/.test(messages)) needs.push([25, "statements before super() or this()"]);
  if (files.some((file) => errors.some(({ path }) => path === file.path) && isCompact(file)))
    needs.unshift([25, "a main method with no class around it"]);
  return needs.filter(([version]) => version > major).sort(([one], [other]) => other - one)[0];
}

/** Every error is for want of a class: a file that was not handed in, or a course's library. */
function missingClass(errors: readonly CompileError[]): string | undefined {
  const names = errors.map(({ message }) =>
    /symbol: +(?:class|variable) ([A-Z]\w*[a-z]\w*)|^package ([A-Z]\w*) does not/.exec(message),
  );
  if (names.includes(null)) return undefined;
  const listed = [...new Set(names.map((found) => found?.[1] ?? found?.[2]))].slice(0, 5).join(", ");
  return `The program needs ${listed}, which it neither imports nor has a file for. A course's classes go under starterFiles.`;
}

function lineOf({ path, line }: CompileError, files: readonly SourceFile[]): string {
  return (
    files
      .find((file) => file.path === path)
      ?.text.split("\n")
      [line - 1]?.slice(0, 500) ?? ""
  );
}
