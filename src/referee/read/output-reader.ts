import { MAX_SENTENCES } from "../sentences.js";
import { BoardReader } from "./boards.js";
import { BLANK, type Clause, ClauseReader } from "./clauses.js";

export const BOARD_FORM = `(board) ${BLANK}`;

/** Reads one program's output as clauses, with a board as a single clause. */
export class OutputReader {
  private readonly boards: BoardReader;
  private readonly outputs = new Map<string, Clause[]>();

  /** `sample` is some of the program's output, from which the shape of its boards is learned. */
  constructor(
    readonly clauses: ClauseReader = new ClauseReader(),
    sample: Iterable<string> = [],
  ) {
    this.boards = new BoardReader(sample);
  }

  read(output: string): Clause[] {
    const known = this.outputs.get(output);
    if (known !== undefined) return known;
    const lines = output.split("\n", 4 * MAX_SENTENCES);
    const { board, rows } = this.boards.read(lines);
    const clauses = lines.flatMap((line, at): Clause[] => {
      if (at !== board?.row) return rows.has(at) ? [] : this.clauses.parse(line);
      const values = [{ text: "this board", key: board.key, decimals: 0 }];
      return [{ line, text: "the board", form: BOARD_FORM, literal: `(board) ${board.key}`, values }];
    });
    const kept = clauses.slice(0, MAX_SENTENCES);
    this.outputs.set(output, kept);
    return kept;
  }
}
