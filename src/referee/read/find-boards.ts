import { BoardReader } from "./boards.js";
import { SignBoardReader } from "./sign-boards.js";

export type Boards = BoardReader | SignBoardReader;

const LEAST_MIXED_ROWS = 8;
const CELLS = /^(?:[\s|:[\]]*[\d#*.?_~-](?![\d.]\d|\d)){3,}[\s|[\]]*$/;

/** The reader for the boards in `outputs`: of the `model`'s kind, or else of letters, digits or signs, whichever they have. */
export function boardsIn(outputs: readonly string[], model?: Boards): Boards {
  if (model instanceof SignBoardReader) return new SignBoardReader(outputs, model.layout);
  const ofLetters = new BoardReader(outputs, model);
  if (model !== undefined || ofLetters.marks.size > 0) return ofLetters;
  return hasDigitBoard(outputs)
    ? new BoardReader(outputs, undefined, true)
    : (SignBoardReader.of(outputs) ?? ofLetters);
}

/** True where single digits turn up among signs that cover most of a grid. */
function hasDigitBoard(outputs: readonly string[]): boolean {
  const rows = [...new Set(outputs)].flatMap((output) => output.split("\n")).filter((line) => CELLS.test(line));
  const count = (cell: RegExp): number => rows.join("").match(cell)?.length ?? 0;
  const mixed = new Set(rows.filter((row) => /[#*.?_~-][^\d]*\d/.test(row)));
  return mixed.size >= LEAST_MIXED_ROWS && count(/[#*.?_~-]/g) > count(/\d/g) / 2;
}
