import { BoardReader } from "./boards.js";
import { BLANK, type Clause, ClauseReader } from "./clauses.js";
import { DRAWING_FORM } from "./drawings.js";
import { type Boards, boardsIn } from "./find-boards.js";
import { ListReader } from "./lists.js";
import { MAX_SENTENCES } from "./sentences.js";

export const BOARD_FORM = `(board) ${BLANK}`;

const SPACED_CELLS = /^\s*[\d#*.?_-](?: [\d#*.?_-]){2,}\s*$/;
const PACKED_CELLS = /^\s*(?!\d+\.\d+\s*$)[\d#*.?_-]{3,}\s*$/;

/** Reads one program's output as clauses, with a board as a single clause and a list as one for each item. */
export class OutputReader {
  private readonly boards: Boards;
  private readonly lists: ListReader;
  /** The forms that it prints as one sentence, and never as several. */
  private readonly unbroken: ReadonlySet<string>;
  /** True where it draws a grid of single digits and signs, with spaces between. */
  private readonly hasDigitGrid: boolean;
  private readonly outputs = new Map<string, Clause[]>();

  /** `sample` is some of the program's output, from which the shapes of its lists and of any boards are learned. */
  constructor(
    readonly clauses: ClauseReader = new ClauseReader(),
    sample: readonly string[] = [],
    hasBoards = true,
    private readonly model?: OutputReader,
  ) {
    const outputs = [...new Set(sample)];
    this.boards = boardsIn(hasBoards ? outputs : [], model?.boards);
    const lines = outputs.map(linesOf).flatMap((own) => {
      const { rows } = this.boards.read(own);
      return own.filter((_, at) => !rows.has(at));
    });
    this.hasDigitGrid = lines.some((line) => SPACED_CELLS.test(line) && /\d/.test(line) && /[^\d\s]/.test(line));
    const parsed = [...new Set(lines)].map((line) => this.parse(line));
    this.lists = new ListReader(parsed.flat());
    const broken = new Set(parsed.filter(({ length }) => length > 1).map(formOf));
    this.unbroken = new Set(parsed.flat().flatMap(({ form }) => (broken.has(form) ? [] : form)));
  }

  get hasDigitBoards(): boolean {
    return this.boards instanceof BoardReader && this.boards.ofDigits;
  }

  read(output: string): Clause[] {
    const known = this.outputs.get(output);
    if (known !== undefined) return known;
    const lines = linesOf(output);
    const { board, rows } = this.boards.read(lines);
    const clauses = lines.flatMap((line, at): Clause[] => {
      if (at !== board?.row)
        return rows.has(at) ? [] : this.clausesOf(line).flatMap((clause) => this.lists.split(clause));
      const values = [{ text: "this board", key: board.key, also: board.also, decimals: 0 }];
      const repeats = lines.slice(0, at).filter((other) => other.trim() === line.trim()).length;
      return [{ line, repeats, text: "the board", form: BOARD_FORM, literal: `(board) ${board.key}`, values }];
    });
    const kept = clauses.slice(0, MAX_SENTENCES);
    this.outputs.set(output, kept);
    return kept;
  }

  /** Beside the model's "# 2 1 #", "#21#" has two numbers. */
  private parse(line: string): Clause[] {
    if (this.clauses.isDrawn(line)) return [drawnClauseOf(line)];
    if (!this.model?.hasDigitGrid || !PACKED_CELLS.test(line)) return this.clauses.parse(line);
    return this.clauses.parse([...line.trim()].join(" ")).map((clause) => ({ ...clause, line, text: line.trim() }));
  }

  /** "Hit! Sunk!" is one sentence where the model says "Hit, sunk". */
  private clausesOf(line: string): Clause[] {
    const parts = this.parse(line);
    if (parts.length < 2 || !this.model?.unbroken.has(formOf(parts))) return parts;
    const literal = parts.map((part) => part.literal).join(" ");
    return [{ line, text: line.trim(), form: formOf(parts), literal, values: parts.flatMap(({ values }) => values) }];
  }
}

function drawnClauseOf(line: string): Clause {
  const text = line.trim();
  const values = [{ text, key: text.replace(/\s/g, ""), decimals: 0 }];
  return { line, text, form: DRAWING_FORM, literal: DRAWING_FORM, values };
}

function formOf(parts: readonly Clause[]): string {
  return parts.map(({ form }) => form).join(" ");
}

function linesOf(output: string): string[] {
  return output.replace(/\n\s*\n/g, "\n\n").split("\n", 4 * MAX_SENTENCES);
}
