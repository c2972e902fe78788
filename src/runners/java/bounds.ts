import type { SourceFile } from "../contract.js";
import { applyEdits, beginsTerm, blankOut, type Edit, insertion, NAME, operandEnd } from "../operands.js";

export const BOUNDS_CLASS = "playgrade.host.Bounds";

/** Lets rewritten sources compile. The host's own class is the one that runs. */
export const BOUNDS_STUB: SourceFile = {
  path: "playgrade/host/Bounds.java",
  text: `package playgrade.host; public class Bounds {
    public static native double drawTimes(double draw, double bound);
    public static native double timesDraw(double bound, double draw);
  }`,
};

const SIMPLE_CALL = String.raw`(?:\s*\([^()]*\))?`;
/** Whether the receiver is a Random is told when it runs: a Scanner's value matches no draw. */
const DRAW = String.raw`(?:new\s+)?(?:${NAME}${SIMPLE_CALL}\s*\.\s*){0,6}(?:random|nextDouble)\s*\(\s*\)`;
const WORD_START = String.raw`(?<![\w$.])`;
const DRAW_FIRST = new RegExp(String.raw`${WORD_START}${DRAW}\s*\*`, "g");
const DRAW_LAST = new RegExp(String.raw`\*\s*${DRAW}(?!\s*[.[])`, "g");
/** How far back the start of a left operand is looked for. */
const REACH = 120;

/** Passes each product of a draw and its bound through the host, which works out the same value. */
export function showBounds(text: string): string {
  if (!/random|nextDouble/.test(text)) return text;
  const code = blankOut(text);
  const edits = new Map<number, Edit[]>();
  const wrap = (method: string, start: number | undefined, star: number, end: number | undefined): void => {
    if (start === undefined || end === undefined || edits.has(star) || !beginsTerm(code, start)) return;
    // With a further factor, this one is not the bound.
    if (/^\s*[*/]/.test(code.slice(end, end + REACH))) return;
    const comma = { start: star, end: star + 1, text: "," };
    edits.set(star, [insertion(start, ` ${BOUNDS_CLASS}.${method}(`), comma, insertion(end, ")")]);
  };
  for (const { 0: found, index } of code.matchAll(DRAW_FIRST)) {
    wrap("drawTimes", index, index + found.length - 1, operandEnd(code, index + found.length));
  }
  for (const { 0: found, index } of code.matchAll(DRAW_LAST)) {
    wrap("timesDraw", leftOperandStart(code, index), index, index + found.length);
  }
  return applyEdits(text, [...edits.values()].flat());
}

function leftOperandStart(code: string, star: number): number | undefined {
  for (let start = star - 1; start >= Math.max(0, star - REACH); start--) {
    if (!/[\w$(]/.test(code.charAt(start)) || !beginsTerm(code, start)) continue;
    const end = operandEnd(code, start);
    if (end !== undefined && end <= star && code.slice(end, star).trim() === "") return start;
  }
  return undefined;
}
