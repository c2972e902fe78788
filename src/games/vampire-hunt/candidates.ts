import { type Cell, findDistance, type VampireView } from "./rules.js";

/** The cells that fit every distance so far, in the order of `allCells`. */
export class Candidates {
  count = 0;
  private readonly cells: Cell[];
  /** Every step that stays within a cave's width, by its length. It saves measuring each cell after the first guess. */
  private readonly steps: Cell[][] = [];
  /** Indexes into `cells`. Unused until the first distance is known. */
  private readonly kept: Int32Array;
  private narrowed = false;
  private lastX = 0;
  private lastY = 0;

  constructor(private readonly caveSize: number) {
    this.cells = allCells(caveSize);
    this.kept = new Int32Array(this.cells.length);
    const longest = distanceKey(findDistance(0, 0, caveSize - 1, caveSize - 1));
    for (let key = 0; key <= longest; key++) this.steps.push([]);
    for (let x = 1 - caveSize; x < caveSize; x++) {
      for (let y = 1 - caveSize; y < caveSize; y++) this.steps[distanceKey(findDistance(0, 0, x, y))]?.push({ x, y });
    }
  }

  at(index: number): Cell {
    return this.cells[this.narrowed ? (this.kept[index] as number) : index] as Cell;
  }

  /** Remembers the guess that the next distance is measured from. */
  guess(cell: Cell): Cell {
    this.lastX = cell.x;
    this.lastY = cell.y;
    return cell;
  }

  /** Call before each guess. */
  learn({ turns, distance }: VampireView): void {
    this.narrowed = turns > 0;
    if (turns === 0) this.count = this.cells.length;
    else if (turns === 1) this.keepRing(distance);
    else this.keepFitting(distance);
  }

  private keepRing(distance: number): void {
    const { caveSize, kept, lastX, lastY } = this;
    const ring = this.steps[distanceKey(distance)] as Cell[];
    let count = 0;
    for (let index = 0; index < ring.length; index++) {
      const step = ring[index] as Cell;
      const x = lastX + step.x;
      const y = lastY + step.y;
      // Counted without a branch, which the processor would guess wrongly half the time. Outside the cave, one is negative.
      kept[count] = x * caveSize + y;
      count += ~(x | y | (caveSize - 1 - x) | (caveSize - 1 - y)) >>> 31;
    }
    this.count = count;
  }

  private keepFitting(distance: number): void {
    const { cells, kept, lastX, lastY } = this;
    const squared = distanceKey(distance);
    let count = 0;
    for (let index = 0; index < this.count; index++) {
      const place = kept[index] as number;
      const { x, y } = cells[place] as Cell;
      kept[count] = place;
      count += Number((x - lastX) * (x - lastX) + (y - lastY) * (y - lastY) === squared);
    }
    this.count = count;
  }
}

export function allCells(caveSize: number): Cell[] {
  return Array.from({ length: caveSize * caveSize }, (_, index) => ({
    x: Math.floor(index / caveSize),
    y: index % caveSize,
  }));
}

/** A small whole number that two distances between cells share only when they are equal. */
export function distanceKey(distance: number): number {
  return (distance * distance + 0.5) | 0;
}
