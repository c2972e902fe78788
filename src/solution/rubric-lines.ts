import { DRAWING_FORM } from "../referee/read/drawings.js";
import { BOARD_FORM } from "../referee/read/output-reader.js";
import { isTelling } from "../referee/read/sense.js";
import { isOperator } from "../referee/read/values.js";
import { bestBy, groupBy } from "../statistics/tally.js";
import { sharedWords } from "./judge/likeness.js";
import type { Message, Script } from "./script.js";
import { holdsPiece } from "./solution.js";
import type { WrittenLine } from "./specification.js";

/** A line of the rubric, and the families of message that it covers. */
export interface RubricLine {
  id: string;
  title: string;
  families: readonly string[];
}

export const OWN_CHECKS = { attempt: "attempt", flow: "flow", chance: "chance" } as const;
const RESERVED = ["compiles", "runs", "wording", "total", "adjust", "late", ...Object.values(OWN_CHECKS)];
const MAX_DERIVED = 12;
const MAX_QUOTE = 48;

export function isJudged({ kind, slots }: Message): boolean {
  return kind === "event" || (kind === "frame" && slots.some((slot) => slot.kind === "fact"));
}

/** The instructor's own lines, and then one for each other thing that the solution says. `adopted` are another solution's. */
export function rubricLines(
  script: Script,
  written: Readonly<Record<string, WrittenLine>>,
  adopted?: readonly RubricLine[],
): RubricLine[] {
  const families = groupBy([...script.messages.values()].filter(isJudged), ({ family }) => family);
  if (adopted !== undefined) {
    const nearest = (family: string) =>
      bestBy(adopted, (line) =>
        Math.max(...line.families.map((other) => Number(other === family) + sharedWords(other, family))),
      );
    return adopted.map((line) => ({
      ...line,
      families: [...families.keys()].filter((family) => nearest(family) === line),
    }));
  }
  const own = Object.entries(written).flatMap(([id, { title, lines }]) => {
    const covered = [...families].filter(([, messages]) =>
      messages.some((message) => lines?.some((piece) => isPieceOf(piece, message))),
    );
    for (const [family] of covered) families.delete(family);
    return lines === undefined
      ? []
      : [
          {
            id,
            title: title ?? titleOf(covered.map(([, messages]) => messages)),
            families: covered.map(([family]) => family),
          },
        ];
  });
  const taken = new Set([...RESERVED, ...own.map(({ id }) => id)]);
  const derived = merged([...families.values()].map((messages) => [messages])).map((group) => {
    const stem = idOf(group[0]?.[0] as Message, script);
    let id = stem;
    for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
    taken.add(id);
    return {
      id,
      title: written[id]?.title ?? titleOf(group),
      families: group.map((messages) => messages[0]?.family ?? ""),
    };
  });
  return [...own, ...derived];
}

export function isPieceOf(piece: string, { example }: Message): boolean {
  const withoutNumbers = (text: string): string => text.replace(/\d[\d.,]*/g, "0");
  return holdsPiece(withoutNumbers(example.line), withoutNumbers(piece));
}

/** The sentences of one line go together. Then, while there are too many lines, so do those that are most alike. */
function merged(groups: Message[][][]): Message[][][] {
  const firstOf = (group: Message[][]): Message => group[0]?.[0] as Message;
  const all = [...groupBy(groups, (group) => `${firstOf(group).count} ${firstOf(group).example.line}`).values()].map(
    (alike) => alike.flat(),
  );
  while (all.length > MAX_DERIVED) {
    const pairs = all.flatMap((one, at) => all.slice(at + 1).map((other) => [one, other] as const));
    const [one, other] = bestBy(pairs, (pair) => {
      const a = firstOf(pair[0]);
      const b = firstOf(pair[1]);
      return (
        sharedWords(a.form, b.form) +
        0.2 * Number([...a.follows][0] === [...b.follows][0]) -
        0.1 * (pair[0].length + pair[1].length)
      );
    }) as (typeof pairs)[number];
    one.push(...other);
    all.splice(all.indexOf(other), 1);
  }
  return all;
}

function idOf({ form, example }: Message, { reader }: Script): string {
  // Saved assignment files know these by the id of any line without words, and a chart by the label of its rows.
  if (form === DRAWING_FORM || (form === BOARD_FORM && reader.hasDigitBoards)) return "values";
  if (form === BOARD_FORM) return /^\s*(\p{L}{3,}) ?\d/u.exec(example.line)?.[1]?.toLowerCase() ?? "board";
  const plain = example.values
    .reduce((text, value) => (value.passage ? text.replace(value.text, " ") : text), example.text)
    .toLowerCase()
    .normalize("NFD")
    .replace(/['’\p{M}]/gu, "");
  const data = (example.whole ?? example).values.map(({ text }) => text.toLowerCase());
  const isWord = (word: string): boolean => !data.includes(word) || (example.values.length === 1 && form === "#");
  const words = (plain.match(/[\p{L}\d]+/gu) ?? [])
    .filter(isWord)
    .flatMap((token) => token.match(/\p{L}+/gu) ?? [])
    .filter(isWord);
  const telling = words.filter((word) => isTelling(word) || word === "not");
  return (words.length > 3 && telling.length > 0 ? telling : words).slice(0, 3).join("-") || "values";
}

function titleOf(group: readonly (readonly Message[])[]): string {
  const messages = group.map((family) => family[0] as Message);
  if (messages[0]?.form === BOARD_FORM && messages.length === 1) return "Shows the right board";
  if (messages[0]?.form === DRAWING_FORM && messages.length === 1) return "Draws the right shape";
  const quotes = [...new Set(messages.map((message) => `"${quoteOf(message)}"`))];
  const listed = `${quotes.slice(0, 3).join(", ")}${quotes.length > 3 ? " and others" : ""}`;
  const hasValues = messages.some(({ slots }) => slots.some(({ kind }) => kind === "fact" || kind === "choice"));
  return hasValues ? `Shows the right values in ${listed}` : `Says ${listed} at the right time`;
}

/** A message with "…" for each value that varies, and for a whole list. */
export function quoteOf({ example, slots }: Message): string {
  const fixed = slots.flatMap(({ kind, index }) => (kind === "fixed" ? (example.values[index] ?? []) : []));
  let text = example.text.replace(/\s+/g, " ");
  let from = 0;
  for (const value of example.whole?.values ?? example.values) {
    const letters = [...value.text].map((letter) =>
      letter.replace(/[^\p{L}\d_]/u, (sign) => `[\\u{${sign.codePointAt(0)?.toString(16)}}]`).replace("_", "[_*?.-]"),
    );
    const edge = isOperator(value) ? "(?!)" : String.raw`[\p{L}\d]`;
    const found = new RegExp(`(?<!${edge})${letters.join(" ?")}(?!${edge})`, "u").exec(text.slice(from));
    if (found === null) continue;
    const at = from + found.index;
    const isFixed = fixed.includes(value);
    if (!isFixed) text = `${text.slice(0, at)}…${text.slice(at + found[0].length)}`;
    from = at + (isFixed ? found[0].length : 1);
  }
  if (example.whole !== undefined) text = text.replace(/(…(?: \p{L}+ …)?)(?:[ ,;|]*\1)+/u, "…");
  return text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE - 1)}…` : text;
}
