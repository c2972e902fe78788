import { CST, type Document, isMap, isNode, isScalar, Lexer, LineCounter, Parser, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { InputError, messageOf } from "../engine/errors.js";
import { MEGABYTE, readText } from "./text.js";
import { explainIssue, indentationMend, syntaxMend } from "./yaml-mends.js";
import { withoutSlips } from "./yaml-slips.js";

const MAX_YAML_BYTES = MEGABYTE;
const MAX_NESTING = 32;
/** Room for a scenario that lists all the 20,000 lines that may be typed. */
const MAX_ITEMS = 25_000;
/** Beside each item stand its dash, comma or colon. A broken file may hold nothing but signs, or escapes. */
const MAX_SIGNS = 2 * MAX_ITEMS;

type Place = readonly PropertyKey[];

export interface YamlFile<Data> {
  data: Data;
  /** The text of a value as it was written, such as "007" where `data` has 7. */
  written(place: Place): string | undefined;
  /** Runs `read`, and puts the file and the line of `place` before any InputError that it throws. */
  at<Value>(place: Place, read: () => Value): Value;
}

/** An unknown key at the top level, whose proper place the caller may know. */
export class StraySetting extends InputError {
  constructor(
    message: string,
    readonly key: string,
    readonly location: string,
    readonly settings: Readonly<Record<string, unknown>>,
  ) {
    super(message);
  }
}

/** Reads a YAML file that a user wrote, and holds it to `schema`. */
export function readYaml<Schema extends z.ZodObject>(
  file: string,
  schema: Schema,
  formatVersion: number,
): YamlFile<z.output<Schema>> {
  const lines = new LineCounter();
  const document = parse(file, lines);
  const locate = (place: Place): string => `${file}, line ${lines.linePos(offsetOf(document, place)).line}`;
  const value = toValue(file, document);
  requireKnownVersion(file, value.formatVersion, formatVersion);
  const strict = schema.safeParse(value, { reportInput: true });
  const result = strict.success
    ? strict
    : schema.safeParse(withoutSlips(value, strict.error.issues), { reportInput: true });
  if (!result.success) {
    const { issues } = result.error;
    // A misspelt key also makes the right one missing: name the cause.
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
    const place = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const message = `${locate(place)}: ${explainIssue(issue, schema)}`;
    if (issue.code !== "unrecognized_keys" || place.length > 1) throw new InputError(message);
    throw new StraySetting(message, String(place[0]), locate(place), value);
  }
  return {
    data: result.data,
    written(place) {
      const node = document.getIn(place, true);
      return isScalar(node) ? node.source : undefined;
    },
    at(place, read) {
      const rethrow = (error: unknown): never => {
        if (!(error instanceof InputError)) throw error;
        const mend = error.message.startsWith("There is no ") ? indentationMend(place, schema) : undefined;
        // The error keeps its class, by which a caller may tell its kind.
        error.message = `${locate(place)}: ${mend ?? error.message}`;
        throw error;
      };
      try {
        const value = read();
        return value instanceof Promise ? (value.catch(rethrow) as typeof value) : value;
      } catch (error) {
        return rethrow(error);
      }
    },
  };
}

export function requireKnownVersion(file: string, found: unknown, known: number): void {
  if (typeof found !== "number" || found <= known) return;
  throw new InputError(
    `${file} is in format version ${found}, and this playgrade reads up to version ${known}. Upgrade playgrade.`,
  );
}

function parse(file: string, lineCounter: LineCounter): Document {
  // YAML refuses a row of spaces at the top of a block of text, and the code fence that comes with a copied example.
  const text = readText(file, MAX_YAML_BYTES).replace(/^(?:[ \t]+|```\w* *)$/gm, "");
  const excess = excessIn(text);
  if (excess !== undefined) throw new InputError(`${file} ${excess}. Is it the right file?`);
  // The parser's own search for repeated keys is quadratic, and takes minutes on a large map.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "silent", uniqueKeys: false });
  const [error] = document.errors;
  if (error === undefined) return requireUniqueKeys(file, document, lineCounter);
  const { line, col } = lineCounter.linePos(error.pos[0]);
  throw new InputError(
    `${file}, line ${line}, column ${col}: this is not valid YAML (${error.message}). ` +
      syntaxMend(text.split("\n")[line - 1] ?? ""),
  );
}

function requireUniqueKeys(file: string, document: Document, lines: LineCounter): Document {
  visit(document, {
    Map(_key, map) {
      const seen = new Set<string>();
      for (const key of map.items.map((pair) => pair.key).filter(isScalar)) {
        const name = String(key.value);
        if (seen.has(name)) {
          const { line } = lines.linePos(key.range?.[0] ?? 0);
          throw new InputError(`${file}, line ${line}: "${name.slice(0, 80)}" is given twice. Keep one of the two.`);
        }
        seen.add(name);
      }
    },
  });
  return document;
}

/** Asks the parser as it goes, so that brackets and dashes inside text do not count. */
function excessIn(text: string): string | undefined {
  const parser = new Parser();
  let items = 0;
  let signs = 0;
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // Its stack also holds the document and the value in hand.
    if (parser.stack.length > MAX_NESTING + 2) return `nests deeper than the limit of ${MAX_NESTING} levels`;
    const type = CST.tokenType(lexeme) ?? "text";
    if (type === "double-quoted-scalar") signs += lexeme.split("\\").length - 1;
    if (/scalar$|alias/.test(type)) items++;
    else if (!/text|space|newline|comment/.test(type)) signs++;
    if (items > MAX_ITEMS || signs > MAX_SIGNS) return `has more than the limit of ${MAX_ITEMS} keys and list items`;
  }
  return undefined;
}

function toValue(file: string, document: Document): Record<string, unknown> {
  if (!isMap(document.contents)) throw new InputError(`${file} has no settings. Start it with a line "game: NAME".`);
  try {
    // A key with nothing after it, as when all its entries are commented out, is as good as absent.
    return Object.fromEntries(Object.entries(document.toJS()).filter(([, value]) => value !== null));
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}. Write the values out, without YAML aliases.`);
  }
}

function offsetOf(document: Document, place: Place): number {
  if (place.length === 0) return 0;
  const parent = document.getIn(place.slice(0, -1), true);
  const key = isMap(parent) && parent.items.find((pair) => String(pair.key) === String(place.at(-1)))?.key;
  const node = key || document.getIn(place, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, place.slice(0, -1));
}
