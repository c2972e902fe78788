import { BLANK, type Clause } from "../../referee/read/clauses.js";
import { BOARD_FORM } from "../../referee/read/output-reader.js";
import type { Value } from "../../referee/read/values.js";
import { escapePattern } from "../../referee/wording/expected-text.js";

/** `clause` as it was printed, with # for each value but those whose place is in `kept`. */
export function blanked(clause: Clause, kept: readonly number[] = []): string {
  if (clause.form === BOARD_FORM) return "(the board)";
  let done = "";
  let rest = clause.text;
  for (const [place, value] of clause.values.entries()) {
    const found = patternOf(value).exec(rest);
    if (found === null) continue;
    done += rest.slice(0, found.index) + (kept.includes(place) ? found[0] : BLANK);
    rest = rest.slice(found.index + found[0].length);
  }
  return (done + rest).replace(/\s+/g, " ");
}

function patternOf({ text, number }: Value): RegExp {
  if (number !== undefined || !/[\p{L}_]/u.test(text)) return new RegExp(escapePattern(text));
  // The reader has joined a word such as "c * t" into "c_t".
  const letters = [...text].map((letter) => (letter === "_" ? "[_*?.-]" : escapePattern(letter)));
  return new RegExp(`(?<!\\p{L})${letters.join(" {0,2}")}(?!\\p{L})`, "u");
}
