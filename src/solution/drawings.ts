import { blocksOf, type Row, rowOf, rowsIn } from "../referee/read/drawings.js";
import { groupBy, neighbours, shareOf } from "../statistics/tally.js";
import { Decoration, type Printed } from "./decoration.js";
import type { RecordedGame } from "./recording.js";

const LEAST_HEIGHTS = 3;
const NEARLY_ALL = 0.9;

/** The shapes of a solution whose homework is to draw them: a staircase, a hollow box, a pyramid of numbers. */
export class Drawings {
  /** The most marks in any row. */
  readonly widest: number;
  /** True where it reads nothing, and so always draws the same picture. */
  readonly areFixed: boolean;
  private readonly kinds: ReadonlySet<boolean>;
  private readonly decoration: Decoration;

  constructor(games: readonly RecordedGame[]) {
    const turns = games.flatMap((game) => game.turns);
    // With chance, a picture is the state of a game, and students may draw it as they like.
    const printed = turns.some(({ draws }) => draws.length > 0) ? [] : turns;
    this.areFixed = printed.length > 0 && printed.every(({ typed, asks }) => (typed ?? asks) === undefined);
    this.decoration = new Decoration(this.areFixed ? [] : printed);
    const blocks = [...groupBy(printed, ({ output }) => output).values()].flatMap(([turn]) => this.bareBlocksIn(turn));
    const areShapes = (own: readonly Row[][], ofMarks: boolean): boolean =>
      (this.areFixed || new Set(own.map(({ length }) => length)).size >= LEAST_HEIGHTS) &&
      (ofMarks || own.every(tapers));
    const found = [...groupBy(blocks, isOfMarks)].filter(([ofMarks, own]) => areShapes(own, ofMarks));
    const shapes = found.length > 0 && this.haveTypedSizes(games) ? found : [];
    this.kinds = new Set(shapes.map(([ofMarks]) => ofMarks));
    this.widest = Math.max(0, ...shapes.flatMap(([, own]) => own.flat().map(({ marks }) => marks.length)));
  }

  get areDue(): boolean {
    return this.kinds.size > 0;
  }

  /** Whether a line of any program's can only be part of a drawing. A lone number may be a result. */
  isDrawn(line: string): boolean {
    const row = this.areDue ? rowOf(line) : undefined;
    if (row === undefined || row.isLabelled || this.decoration.hasAnywhere(row)) return false;
    return /\d/.test(line)
      ? this.kinds.has(false) && row.figures.length > 1
      : row.figures.length > 0 || this.kinds.has(true);
  }

  cutFrom(output: string): string {
    return this.areDue ? output.replace(/^.+$/gm, (line) => (this.isDrawn(line) ? "" : line)) : output;
  }

  in(turn: Printed): Row[][] {
    return this.areDue ? this.bareBlocksIn(turn).filter((block) => this.kinds.has(isOfMarks(block))) : [];
  }

  /** False where the same numbers give several heights, as with a word in Morse code. */
  private haveTypedSizes(games: readonly RecordedGame[]): boolean {
    const drawn = games.flatMap(({ turns }) => {
      let numbers = "";
      return turns.flatMap((turn) => {
        if (/\d/.test(turn.typed ?? "")) numbers += `${turn.typed} `;
        const height = this.bareBlocksIn(turn).flat().length;
        return height > 0 ? { numbers, height } : [];
      });
    });
    const alike = [...groupBy(drawn, ({ numbers }) => numbers).values()];
    return shareOf(alike, (own) => own.every(({ height }) => height === own[0].height)) >= NEARLY_ALL;
  }

  private bareBlocksIn({ output, asks }: Printed): Row[][] {
    const prompt = asks === undefined ? undefined : output.split("\n").length - 1;
    const rows = rowsIn(output).filter(
      (row) => !row.isLabelled && row.at !== prompt && !this.decoration.has(row, asks),
    );
    return this.areFixed ? picturesAmong(rows) : blocksOf(rows);
  }
}

/** Where the output never changes, only its height tells a picture from a rule or a frame. */
export function picturesAmong(rows: readonly Row[]): Row[][] {
  return blocksOf(rows).filter(({ length }) => length >= LEAST_HEIGHTS);
}

/** True for signs, or one letter that serves as a sign. False for numbers and runs of letters. */
export function isOfMarks(block: readonly Row[]): boolean {
  const marks = new Set(block.flatMap((row) => row.marks.map(({ text }) => text)));
  return block.every(({ figures }) => figures.length === 0) || (marks.size === 1 && !/\d/.test([...marks].join("")));
}

/** A row's numbers, or the single digits of a block that has no spaces in it. */
export function figuresIn(block: readonly Row[]): string[][] {
  const isPacked = block.every(({ figures }) => figures.length === 1);
  return block.map(({ figures }) => figures.flatMap(({ text }) => (isPacked ? [...text] : text)));
}

/** True where rows grow or shrink in even steps, to or from a tip. A table's rows, and a wrapped list's, do not. */
function tapers(block: readonly Row[]): boolean {
  const lengths = figuresIn(block).map(({ length }) => length);
  const [step, other] = new Set(neighbours(lengths).map(([one, next]) => Math.abs(one - next)));
  const isPlain = block.every(({ line }) => /^[-\p{L}\d\s]*$/u.test(line));
  return isPlain && step !== 0 && other === undefined && lengths.includes(1);
}
