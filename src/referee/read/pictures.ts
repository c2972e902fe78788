/** Lines without words that stand together, and the marks on them by "row column". */
export interface Picture {
  rows: number[];
  height: number;
  width: number;
  marks: Map<string, string>;
}

const MOVE = /^[\s([]*\d{1,2},? \d{1,2}[)\]]?\s*$/;
const PACKED_ROW = /^\s*[#*]{5,12}\s*$/;
const WORD = /\p{L}[\p{L}_]|_\p{L}/u;
export const MARK = /[\p{L}@]/gu;
const RULE = /^[^\p{L}\d]*[-=+*~_#─━═┼]{5}[^\p{L}\d]*$/u;
const FRAME_ROW = /^[\s|]*[-=+─━═┼╋╬]+(?:[|+][-=─━═]+)+[\s|]*$/;
const LABELLED_STRIP = /^\s*\p{L}{2}[\p{L} ]*: *(.{5,})$/u;
/** A 0 is often left blank. */
const DIGIT = /[1-9]/g;

/** A move that is printed above a board is no row of it. In a list as Python prints it, only a sign has quotes. */
export function digitPicturesIn(lines: readonly string[], tightRow: RegExp): Picture[] {
  const even = lines.map((line) => (MOVE.test(line) ? "" : line.replaceAll("'", "")));
  return picturesIn(even, tightRow, DIGIT);
}

/** `tightRow` tells a row of letters from a word. */
export function picturesIn(lines: readonly string[], tightRow: RegExp, marks = MARK): Picture[] {
  const pictures: Picture[] = [];
  let picture: Picture | undefined;
  lines.forEach((line, at) => {
    const width = (picture === undefined ? lines[at - 1] : lines[picture.rows[0] ?? 0])?.trimEnd().length;
    const strip = LABELLED_STRIP.exec(line)?.[1];
    if (strip !== undefined)
      pictures.push(...picturesIn([strip], tightRow, marks).map((one) => ({ ...one, rows: [at] })));
    if (line.trim() === "" || (WORD.test(line) && !tightRow.test(line) && !hasMetMarks(line, width)))
      picture = undefined;
    else if ((!RULE.test(line) && !FRAME_ROW.test(line)) || (marks === DIGIT && PACKED_ROW.test(line))) {
      if (picture === undefined) {
        picture = { rows: [], height: 0, width: line.trimEnd().length, marks: new Map() };
        pictures.push(picture);
      }
      for (const { 0: mark, index } of line.slice(0, 200).matchAll(marks)) {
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
