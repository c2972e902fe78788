/** Stands before a bar's length in a form, so that a bar is not taken for a number in the same words. */
export const BAR_WORD = "starbar";

const MARK = String.raw`(?:[*█■▇]|#(?!\d))`;
const STRETCH = new RegExp(String.raw`(?<![^\s:|])${MARK}(?: ?${MARK})*(?![^\s(])`, "gu");
const AFTER_BAR = /^[\s(]*(?:[$€£]?\d[\d.,]*%?\)?\s*)?(?:[(<[]\D*)?$/;
const LEAST_LENGTHS = 5;

/** True where `lines` end in bars of many lengths, as those of a chart or of a triangle of stars do. */
export function hasBars(lines: Iterable<string>): boolean {
  const lengths = [...lines].flatMap((line) => {
    const bar = barIn(line);
    const before = line.slice(0, bar?.index);
    // With spaces, it may be the rest of a board's row.
    const isPlain = bar !== undefined && line.trimEnd().endsWith(bar[0]) && !(bar[0].includes(" ") && before.trim());
    return isPlain ? lengthOf(bar) : [];
  });
  return new Set(lengths).size >= LEAST_LENGTHS;
}

/** `text` with its bar, such as that of "Monday: ****", given by its length. */
export function withBarCounted(text: string): string {
  const bar = barIn(text);
  if (bar === undefined) return text;
  return `${text.slice(0, bar.index)}${BAR_WORD} ${lengthOf(bar)}${text.slice(bar.index + bar[0].length)}`;
}

/** The only stretch of marks in `line`, if no more than a number and a remark in brackets or after an arrow follow it. */
export function barIn(line: string): RegExpExecArray | undefined {
  const [bar, other] = line.matchAll(STRETCH);
  const isLast = bar !== undefined && AFTER_BAR.test(line.slice(bar.index + bar[0].length));
  return isLast && other === undefined ? bar : undefined;
}

function lengthOf([bar]: RegExpExecArray): number {
  return bar.replaceAll(" ", "").length;
}
