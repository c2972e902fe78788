import type { Fault } from "../../../referee/ledger.js";
import type { TargetState } from "../rules.js";
import type { Model } from "./model.js";
import type { RangeReferee, Turn } from "./round.js";

/** One turn under judgement. */
export interface Hearing {
  referee: RangeReferee;
  model: Model;
  turn: Turn;
  /** The pieces as the program itself last described them. */
  field: TargetState;
  /** The rules that have been put to the test in any game, such as "allHit". */
  reached: Set<string>;
  /** Reports a fault, at the end of the turn unless it names a place. */
  fail(check: string, fault: Fault): void;
}
