import { commonest, countBy } from "../../statistics/tally.js";

/** Lines without words that stand together, and the marks on them by "row column". */
export interface Picture {
  rows: number[];
  height: number;
  width: number;
  marks: Map<string, string>;
}

/** What tells a board's row from a word, and from a rule. */
export interface RowShapes {
  tight: RegExp;
  packed: RegExp;
}

const WIDEST = 200;
const LEAST_PACKED = 4;
const MOVE = /^[\s([]*\d{1,2},? \d{1,2}[)\]]?\s*$/;
const WORD = /\p{L}[\p{L}_]|_\p{L}/u;
export const MARK = /[\p{L}@]/gu;
const RULE = /^[^\p{L}\d]*[-=+*~_#─━═┼]{5}[^\p{L}\d]*$/u;
const FRAME_ROW = /^[\s|]*[-=+─━═┼╋╬]+(?:[|+][-=─━═]+)+[\s|]*$/;
const LABELLED_STRIP = /^\s*\p{L}{2}[\p{L} ]*: *(.{5,})$/u;
/** A 0 is often left blank. */
const DIGIT = /[1-9]/g;

/**
 * "X X O" is a row of a board, and so is "XXO". Where `lines` have rows such as "**X**", the "*****" of that length is
 * one too. `pieces` are the marks, as they would stand between a pattern's brackets.
 */
export function rowShapesIn(lines: readonly string[], pieces: string): RowShapes {
  const mixed = new RegExp(`^[\\s|]*(?=.*[${pieces}])([${pieces}]*([-=+*~_#])(?:\\2|[${pieces}])*)[\\s|]*$`);
  const shapes = lines.flatMap((line) => {
    const [, cells, sign] = (line.length <= WIDEST && mixed.exec(line)) || [];
    return cells !== undefined && cells.length >= LEAST_PACKED ? `[${pieces}\\${sign}]{${cells.length}}` : [];
  });
  const packed = commonest(countBy(shapes, String)) ?? "(?!)";
  return { tight: new RegExp(`^[\\s|]*[${pieces}._-]{3,}[\\s|]*$`), packed: new RegExp(`^[\\s|]*${packed}[\\s|]*$`) };
}

/** A move that is printed above a board is no row of it. In a list as Python prints it, only a sign has quotes. */
export function digitPicturesIn(lines: readonly string[], shapes: RowShapes): Picture[] {
  const even = lines.map((line) => (MOVE.test(line.slice(0, WIDEST)) ? "" : line.replaceAll("'", "")));
  return picturesIn(even, shapes, DIGIT);
}

export function picturesIn(lines: readonly string[], shapes: RowShapes, marks = MARK): Picture[] {
  const pictures: Picture[] = [];
  let picture: Picture | undefined;
  lines.forEach((line, at) => {
    const width = (picture === undefined ? lines[at - 1] : lines[picture.rows[0] ?? 0])?.trimEnd().length;
    const strip = LABELLED_STRIP.exec(line)?.[1];
    if (strip !== undefined)
      pictures.push(...picturesIn([strip], shapes, marks).map((one) => ({ ...one, rows: [at] })));
    if (
      line.trim() === "" ||
      (WORD.test(line) && !shapes.tight.test(line) && !shapes.packed.test(line) && !hasMetMarks(line, width))
    )
      picture = undefined;
    else if ((!RULE.test(line) && !FRAME_ROW.test(line)) || shapes.packed.test(line)) {
      if (picture === undefined) {
        picture = { rows: [], height: 0, width: line.trimEnd().length, marks: new Map() };
        pictures.push(picture);
      }
      for (const { 0: mark, index } of line.slice(0, WIDEST).matchAll(marks)) {
        picture.marks.set(`${picture.height} ${index}`, mark.toLowerCase());
      }
      picture.rows.push(at);
      picture.height += 1;
    }
  });
  // A lone row of numbers is no board.
  return pictures.filter(
    ({ height, marks, rows }) => height > 1 || marks.size > 0 || !/\d/.test(lines[rows[0] ?? 0] ?? ""),
  );
}

/** True for the "#.PE#" of a maze, in which two marks have met. `width` is that of the rows above. */
function hasMetMarks(line: string, width: number | undefined): boolean {
  return width === line.trimEnd().length && !/\p{Ll}|\p{L}{4}|\p{L}{2} /u.test(line) && /[#.*|]/.test(line);
}
