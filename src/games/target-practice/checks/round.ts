import type { Turn as Heard } from "../../../referee/converse/conversation.js";
import { diceShowing } from "../../../referee/judge/hearing.js";
import type { Said } from "../../../referee/read/sentences.js";
import type { Referee } from "../../../referee/referee.js";
import type { Rectangle } from "../physics.js";
import { type Cannon, canFire, emptyField, refusalOf, step, type TargetMove, type TargetState } from "../rules.js";
import type { TargetRules } from "../settings.js";

export type RangeReferee = Referee<TargetRules>;

/** One command, from its first typed word to the next command prompt. */
export interface Turn extends Heard {
  move: TargetMove;
  /** True when the program took all of the move's numbers. */
  tookNumbers: boolean;
  /** The pieces that it should have found and left, whatever the program made of them. */
  before: TargetState;
  after: TargetState;
  /** The cannon that it should have fired. */
  cannon: Cannon | undefined;
  /** All that it printed, and the part that came once it was complete. */
  said: readonly Said[];
  status: readonly Said[];
}

export class Round {
  readonly turns: Turn[] = [];
  field: TargetState;

  constructor(
    private readonly referee: RangeReferee,
    readonly opening: Heard,
  ) {
    this.field = emptyField(referee.rules);
  }

  isLegal(move: TargetMove): boolean {
    return !refusalOf(this.field, move) && (move.type !== "fire" || canFire(this.field.cannons[move.cannon]));
  }

  add(move: TargetMove, heard: Heard, tookNumbers: boolean): void {
    const before = this.field;
    const after = structuredClone(this.field);
    const { reader } = this.referee;
    const cannon = move.type === "fire" && this.isLegal(move) ? before.cannons[move.cannon] : undefined;
    step(after, move, diceShowing(), () => {});
    const said = reader.of(heard.exchanges);
    const status = reader.in(heard.end);
    this.turns.push({ ...heard, move, tookNumbers, before, after, cannon, said, status });
    this.field = after;
  }
}

export function cornersOf({ first, second }: Rectangle): number[] {
  return [first.x, first.y, second.x, second.y];
}

/** Left, bottom, right and top. */
export function edgesOf({ first: a, second: b }: Rectangle): [number, number, number, number] {
  return [Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y)];
}

export function rectangleText({ first, second }: Rectangle): string {
  return `(${first.x}, ${first.y}) to (${second.x}, ${second.y})`;
}
