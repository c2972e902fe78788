import type { z } from "zod";
import { unknownName } from "../engine/names.js";

const QUOTE_BRACE = 'Put text that starts with "{" in quotes';
const SPACE_AFTER_COLON = "Put a space after the colon";
const WANTED: Readonly<Record<string, string>> = {
  string: "Give text, in quotes if need be",
  number: "Give a number",
  int: "Give a whole number",
  boolean: "Give true or false",
  array: "Give a list, such as [one, two]",
};

/** What is wrong with a value that `schema` refused, and how to mend it. */
export function explainIssue(issue: z.core.$ZodIssue, schema: z.ZodObject): string {
  const name = issue.path.join(".");
  if (issue.code === "unrecognized_keys") {
    const key = issue.keys[0] ?? "";
    return indentationMend([...issue.path, key], schema) ?? unknownName("setting", key, keysAt(schema, issue.path));
  }
  if (issue.input === undefined) return `"${name}" is missing. Add it.`;
  const found = JSON.stringify(issue.input).slice(0, 60);
  return `"${name}" cannot be ${found}. ${wanted(issue, schema)}.`;
}

/** For an unknown key inside a section, if it is one of the file's own top-level keys. */
export function indentationMend(place: readonly PropertyKey[], schema: z.ZodObject): string | undefined {
  const [section, key] = place.map(String);
  if (key === undefined || !Object.hasOwn(schema.shape, key)) return undefined;
  return `"${key}" does not belong under "${section}". Remove the indentation before it.`;
}

/** The likely mend for a line that is not valid YAML. */
export function syntaxMend(line: string): string {
  if (/:\s+\{\w+\}/.test(line)) return `${QUOTE_BRACE}.`;
  if (/^ *[\w-]+:\S/.test(line)) return `${SPACE_AFTER_COLON}.`;
  return "Indent with spaces, and put text that holds a colon in quotes.";
}

function wanted(issue: z.core.$ZodIssue, schema: z.ZodObject): string {
  const kind = /^Invalid \w+: expected (.*?)(?:, received.*)?$/.exec(issue.message)?.[1];
  if (kind === undefined) return issue.message;
  if (kind === "string" && /^\{"\w+":null\}$/.test(JSON.stringify(issue.input))) return QUOTE_BRACE;
  if (kind !== "record" && kind !== "object") return WANTED[kind] ?? `Give ${kind}`;
  const shape = `Give indented lines under it, each like "${keysAt(schema, issue.path)[0] ?? "name"}: value"`;
  return typeof issue.input === "string" && /:\S/.test(issue.input) ? `${shape}. ${SPACE_AFTER_COLON}` : shape;
}

function keysAt(schema: z.ZodType, place: readonly PropertyKey[]): string[] {
  if ("unwrap" in schema) return keysAt((schema as z.ZodOptional<z.ZodType>).unwrap(), place);
  const shape: Record<PropertyKey, z.ZodType> = "shape" in schema ? (schema as z.ZodObject).shape : {};
  const inner = place[0] === undefined ? undefined : shape[place[0]];
  return inner === undefined ? Object.keys(shape) : keysAt(inner, place.slice(1));
}
