import type { SourceFile } from "../../runners/contract.js";
import { bestBy, groupBy } from "../../statistics/tally.js";
import { isPython, type Token, tokensOf } from "./tokens.js";

/** One small change to one line of a source file. */
export interface PlantedBug {
  kind: "comparison" | "arithmetic" | "constant" | "logic" | "dropped";
  file: string;
  line: number;
  /** The line as it was, and as it is now, without its indentation. */
  before: string;
  after: string;
  /** The whole file with the change. It may not build. */
  text: string;
}

const swaps = (kind: PlantedBug["kind"], pairs: Record<string, string>) =>
  Object.entries(pairs).map(([from, to]) => [from, [kind, to]] as const);
const SWAPS = new Map([
  ...swaps("comparison", { "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==" }),
  ...swaps("arithmetic", { "+": "-", "-": "+", "*": "+", "/": "*", "//": "*", "%": "/" }),
  ...swaps("arithmetic", { "+=": "-=", "-=": "+=", "*=": "+=", "++": "--", "--": "++" }),
  ...swaps("logic", { "&&": "||", "||": "&&", and: "or", or: "and" }),
]);
const GOLDEN_RATIO = 0.618034;
const NEARBY = 5;
const NOT_AN_OPERAND = /^(?:return|case|in|char|int|long|float|double|void|const|FILE)$/;
const NOT_DROPPED = /^(?:return|using|throw|raise|pass|global|case|default|else|if|elif|for|while|do|def|class)$/;

/** Every bug that can be planted in a file, in the order of its lines. The file's name tells its language. */
export function plantBugs(file: SourceFile): PlantedBug[] {
  const tokens = tokensOf(file);
  const change = (kind: PlantedBug["kind"], first: Token, last: Token, replacement: string): PlantedBug => {
    const text = file.text.slice(0, first.start) + replacement + file.text.slice(last.start + last.text.length);
    const lineIn = (whole: string): string => whole.split("\n")[first.line - 1]?.trim() ?? "";
    return { kind, file: file.path, line: first.line, before: lineIn(file.text), after: lineIn(text), text };
  };
  const brackets = typeBrackets(tokens);
  const swapped = tokens.flatMap((token, at) => {
    if (token.kind === "number" && /^(?:0|[1-9]\d{0,8})(?:\.\d+)?$/.test(token.text)) {
      const isExitStatus = /^(?:return|exit \()$/.test(wordsBefore(tokens, at)) && /^[01]$/.test(token.text);
      const next = token.text.replace(/^\d+/, (whole) => String(Number(whole) + 1));
      return isExitStatus ? [] : [change("constant", token, token, next)];
    }
    const [kind, replacement = ""] = SWAPS.get(token.text) ?? [];
    const isSwapped = kind !== undefined && !brackets.has(token) && isOperator(tokens, at);
    return isSwapped ? [change(kind, token, token, replacement)] : [];
  });
  const dropped = droppable(tokens, isPython(file)).map((statement) =>
    change("dropped", statement[0], statement.at(-1) as Token, isPython(file) ? "pass" : ";"),
  );
  return [...swapped, ...dropped].sort((one, other) => one.line - other.line);
}

/** `bugs` in an order whose every start is spread over the source, and over the kinds. */
export function* spreadOut(bugs: readonly PlantedBug[]): Generator<PlantedBug> {
  const left = [...bugs];
  const chosen: PlantedBug[] = [];
  const likeness = (bug: PlantedBug): number =>
    chosen.filter(({ kind }) => kind === bug.kind).length +
    2 * chosen.filter(({ file, line }) => file === bug.file && line === bug.line).length;
  while (left.length > 0) {
    // Steps of the golden ratio never bunch.
    const from = Math.floor(((0.5 + chosen.length * GOLDEN_RATIO) % 1) * left.length);
    const bug = bestBy(left.slice(from, from + NEARBY), (one) => -likeness(one)) as PlantedBug;
    left.splice(left.indexOf(bug), 1);
    chosen.push(bug);
    yield bug;
  }
}

function wordsBefore(tokens: readonly Token[], at: number): string {
  const last = tokens[at - 1]?.text ?? "";
  return last === "(" ? `${tokens[at - 2]?.text} (` : last;
}

/** False for a sign, a pointer, the joining of text and Python's test for the main module. */
function isOperator(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - 1];
  const token = tokens[at] as Token;
  const after = tokens[at + 1];
  if (before === undefined || before.text === "__name__" || before.text === "operator") return false;
  if (!/^(?:[-+*/%]|\+=)$/.test(token.text)) return true;
  const isOperand = before.kind === "sign" ? /^[)\]]$/.test(before.text) : !NOT_AN_OPERAND.test(before.text);
  return isOperand && before.kind !== "string" && after?.kind !== "string";
}

/** The < and > of `List<String>` and `vector<int>`. */
function typeBrackets(tokens: readonly Token[]): Set<Token> {
  const brackets = new Set<Token>();
  let open: Token[] = [];
  for (const token of tokens) {
    if (token.text === "<") open.push(token);
    else if (/^>+$/.test(token.text) && open.length > 0) {
      for (const bracket of [...open.splice(-token.text.length), token]) brackets.add(bracket);
    } else if (token.kind === "sign" ? !/^(?:[,.?*[\]]|::)$/.test(token.text) : /^(?:and|or)$/.test(token.text)) {
      open = [];
    }
  }
  return brackets;
}

/** The statements that fill one line, and declare nothing. */
function droppable(tokens: readonly Token[], python: boolean): [Token, ...Token[]][] {
  const assigned = new Set<string>();
  let depth = 0;
  let previous = "";
  return [...groupBy(tokens, ({ line }) => line).values()].filter((line) => {
    const texts = line.map(({ kind, text }) => (kind === "string" ? '""' : text));
    const [first = "", last = ""] = [texts[0], texts.at(-1)];
    const starts = depth === 0 && (python ? previous !== "\\" : /^(?:[;{}):]|else)$/.test(previous));
    for (const text of texts) {
      depth += Number((python ? "([{" : "([").includes(text)) - Number((python ? ")]}" : ")]").includes(text));
    }
    previous = last;
    const isNew = texts[1] === "=" && !assigned.has(first);
    if (isNew) assigned.add(first);
    const declares = python
      ? isNew || texts[1] === ","
      : /^[\w$]+(?: (?:::|\.) \w+)*(?: <.*>| \[ \]| [*&])* [\w$]/.test(texts.join(" "));
    const ends = depth === 0 && (python ? !/^[:\\]$/.test(last) : last === ";" && !texts.includes("}"));
    const isOneLine = line.every(({ text }) => !text.includes("\n"));
    return starts && ends && isOneLine && line[0].kind === "word" && !NOT_DROPPED.test(first) && !declares;
  });
}
