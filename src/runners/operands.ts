// Finds the operands of `*` and `%` in Java, C or C++, without parsing it. Positions are those of `blankOut`'s result.

/** Puts `text` in place of what lies from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export const NAME = String.raw`[A-Za-z_$\\\u0080-\uffff][\w$\\\u0080-\uffff]*`;

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(?<![^\n])#.*/;
const LONG_STRING = /\b(?:u8|[uUL])?R"([^\s()]{0,16})\([\s\S]*?(?:\)\1"|$)|"""[ \t\r]*\n(?:\\[\s\S]|[^\\])*?"""/;
const LITERAL = /"(?:\\.|[^"\\\n])*"?|\b\d\w*(?:'\w+)+|'(?:\\.|[^'\\\n]){1,8}'/;
const NOT_CODE = new RegExp([COMMENT, LONG_STRING, LITERAL].map(({ source }) => source).join("|"), "g");

const sticky = (source: string): RegExp => new RegExp(String.raw`\s*(?:${source})`, "y");
const TYPE = "int|long|short|char|byte|float|double|signed|unsigned|const|size_t";
const PREFIX = sticky(String.raw`[-+!~*&]|(?:sizeof|new)\b|\((?:\s*(?:${TYPE})\b)+\s*\)(?<!sizeof\s*\([^()]*\))`);
const TEMPLATE = String.raw`(?:\s*<[\w\s:,*]*>(?=\s*(?:\(|::)))?`;
const PRIMARY = sticky(String.raw`\.?\d(?:[eEpP][-+]|[\w.])*|(?:::\s*)?${NAME}${TEMPLATE}`);
const POSTFIX = sticky(String.raw`(?:\.|->|::)\s*${NAME}${TEMPLATE}|\+\+|--`);
const OPENING = sticky("[([]");
const AFTER_CAST = sticky(String.raw`(?=[\w$~]|!(?!=))(?!(?:instanceof|and|or|xor|not_eq|bitand|bitor)\b)`);
/** Longer than any operand that a person writes. It keeps a file of unclosed brackets cheap. */
const LONGEST = 2000;

/** The text at the same length, with spaces for comments and preprocessor lines, and zeros for quoted literals. */
export function blankOut(text: string): string {
  return text.replace(NOT_CODE, (found) => (/^[/#]/.test(found) ? " " : "0").repeat(found.length));
}

/** Where the one unary or postfix expression that begins at `start` ends. */
export function operandEnd(code: string, start: number): number | undefined {
  const past = (pattern: RegExp, from: number): number | undefined => {
    pattern.lastIndex = from;
    return pattern.test(code) ? pattern.lastIndex : undefined;
  };
  const pastBrackets = (from: number): number | undefined => {
    const inside = past(OPENING, from);
    return inside === undefined ? undefined : closingEnd(code, inside);
  };
  for (let at = start; at < start + LONGEST; ) {
    const group = pastBrackets(at);
    const prefixed = past(PREFIX, at) ?? (group === undefined ? undefined : past(AFTER_CAST, group));
    if (prefixed !== undefined) {
      at = prefixed;
      continue;
    }
    let end: number | undefined;
    for (let next = group ?? past(PRIMARY, at); next !== undefined; next = past(POSTFIX, end) ?? pastBrackets(end)) {
      end = next;
    }
    return end;
  }
  return undefined;
}

/** Whether what begins at `start` is the whole left operand of a `*` or `%` after it: no cast, sign or factor is on it. */
export function beginsTerm(code: string, start: number): boolean {
  const before = code.slice(Math.max(0, start - LONGEST), start).trimEnd();
  const last = before.slice(-10);
  if (last.endsWith("::")) return false;
  if (last.endsWith("-")) {
    const minuend = before.slice(0, -1).trimEnd().slice(-10);
    return /([\w$)\]]|\+\+|--)$/.test(minuend) && !/\breturn$/.test(minuend);
  }
  return /(^|[([{},;?:=<>&|^+]|\b(return|else|yield))$/.test(last);
}

/** Keeps every line where it was. The edits may nest, but not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits.toSorted((one, other) => one.start - other.start || one.end - other.end)) {
    const lineEnds = text.slice(edit.start, edit.end).replace(/[^\n]/g, "");
    result += text.slice(copied, edit.start) + edit.text + lineEnds;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

export function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

function closingEnd(code: string, inside: number): number | undefined {
  for (let [at, depth] = [inside, 1]; at < Math.min(code.length, inside + LONGEST); at++) {
    if ("([".includes(code.charAt(at))) depth++;
    else if (")]".includes(code.charAt(at)) && --depth === 0) return at + 1;
  }
  return undefined;
}
