import { BoardReader } from "./boards.js";
import { BLANK, type Clause, ClauseReader } from "./clauses.js";
import { ListReader } from "./lists.js";
import { MAX_SENTENCES } from "./sentences.js";

export const BOARD_FORM = `(board) ${BLANK}`;

/** Reads one program's output as clauses, with a board as a single clause and a list as one for each item. */
export class OutputReader {
  private readonly boards: BoardReader;
  private readonly lists: ListReader;
  private readonly outputs = new Map<string, Clause[]>();

  /** `sample` is some of the program's output, from which the shapes of its lists and of any boards are learned. */
  constructor(
    readonly clauses: ClauseReader = new ClauseReader(),
    sample: readonly string[] = [],
    hasBoards = true,
    model?: OutputReader,
  ) {
    const outputs = [...new Set(sample)];
    this.boards = new BoardReader(hasBoards ? outputs : [], model?.boards);
    const lines = outputs.map(linesOf).flatMap((own) => {
      const { rows } = this.boards.read(own);
      return own.filter((_, at) => !rows.has(at));
    });
    this.lists = new ListReader([...new Set(lines)].flatMap((line) => clauses.parse(line)));
  }

  read(output: string): Clause[] {
    const known = this.outputs.get(output);
    if (known !== undefined) return known;
    const lines = linesOf(output);
    const { board, rows } = this.boards.read(lines);
    const clauses = lines.flatMap((line, at): Clause[] => {
      if (at !== board?.row)
        return rows.has(at) ? [] : this.clauses.parse(line).flatMap((clause) => this.lists.split(clause));
      const values = [{ text: "this board", key: board.key, also: board.also, decimals: 0 }];
      return [{ line, text: "the board", form: BOARD_FORM, literal: `(board) ${board.key}`, values }];
    });
    const kept = clauses.slice(0, MAX_SENTENCES);
    this.outputs.set(output, kept);
    return kept;
  }
}

function linesOf(output: string): string[] {
  return output.replace(/\n\s*\n/g, "\n\n").split("\n", 4 * MAX_SENTENCES);
}
