import type { Dice } from "../../../engine/dice.js";
import { emptyField, step, type TargetEvent, type TargetMove, type TargetState } from "../rules.js";
import type { TargetRules } from "../settings.js";
import type { Round, Turn } from "./round.js";

/** Steps the rules, and gives the events. */
export function applyMove(field: TargetState, move: TargetMove): TargetEvent[] {
  const events: TargetEvent[] = [];
  // This game draws nothing.
  step(field, move, undefined as unknown as Dice, (event) => events.push(event));
  return events;
}

/** Each turn with the pieces that it should have found and left, whatever the program made of them. */
export function withFields(
  round: Round,
  rules: TargetRules,
): { turn: Turn; before: TargetState; after: TargetState }[] {
  const field = emptyField(rules);
  return round.turns.map((turn) => {
    const before = structuredClone(field);
    applyMove(field, turn.move);
    return { turn, before, after: structuredClone(field) };
  });
}
