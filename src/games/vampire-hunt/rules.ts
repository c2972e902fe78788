import type { Dice } from "../../engine/dice.js";
import type { Emit, Outcome } from "../../engine/game.js";
import type { VampireRules } from "./settings.js";

export interface VampireState {
  rules: VampireRules;
  phase: "cheat" | "hunt" | "won" | "lost";
  victimX: number;
  victimY: number;
  cheated: boolean;
  blood: number;
  turns: number;
  /** From the last guess; NaN before the first. */
  distance: number;
}

export interface VampireView {
  rules: VampireRules;
  /** `cheat` wants a `{ cheat }` move, and `hunt` an `{ x, y }` one. */
  phase: VampireState["phase"];
  /** Shown only to a player who cheats. */
  victim: Cell | undefined;
  blood: number;
  turns: number;
  /** From the last guess to the victim; NaN before the first. */
  distance: number;
}

export interface Cell {
  x: number;
  y: number;
}

export type VampireMove = { cheat: boolean } | Cell;

export type VampireEvent =
  | { type: "welcome" | "bite" | "death" }
  | { type: "reveal"; x: number; y: number }
  | { type: "start" | "blood"; blood: number }
  | { type: "distance"; distance: number }
  | { type: "arrow"; damage: number };

export function findDistance(x1: number, y1: number, x2: number, y2: number): number {
  return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
}

function drawCoordinate(rules: VampireRules, dice: Dice, label: "victimX" | "victimY"): number {
  return dice.roll(label, 0, rules.caveSize - 1);
}

export function drawBlood(rules: VampireRules, dice: Dice): number {
  return dice.roll("blood", rules.bloodMin, rules.bloodMax);
}

export function drawArrow(rules: VampireRules, dice: Dice): number {
  return dice.roll("arrow", 0, rules.arrowMax);
}

export function isFatal(blood: number): boolean {
  return blood <= 0;
}

export function start(rules: VampireRules, dice: Dice, emit: Emit<VampireEvent>): VampireState {
  const victimX = drawCoordinate(rules, dice, "victimX");
  const victimY = drawCoordinate(rules, dice, "victimY");
  emit({ type: "welcome" });
  return { rules, phase: "cheat", victimX, victimY, cheated: false, blood: 0, turns: 0, distance: Number.NaN };
}

export function step(state: VampireState, move: VampireMove, dice: Dice, emit: Emit<VampireEvent>): void {
  if (state.phase === "cheat") answerCheat(state, (move as { cheat: boolean }).cheat, dice, emit);
  else guess(state, move as Cell, dice, emit);
}

export function view({ rules, phase, cheated, victimX, victimY, blood, turns, distance }: VampireState): VampireView {
  return { rules, phase, victim: cheated ? { x: victimX, y: victimY } : undefined, blood, turns, distance };
}

export function outcome({ phase, turns }: VampireState): Outcome | undefined {
  return phase === "won" || phase === "lost" ? { winner: phase === "won" ? 0 : null, turns } : undefined;
}

export function refuse({ phase, rules }: VampireView, move: VampireMove): string | undefined {
  if (phase === "cheat") {
    return "cheat" in move && typeof move.cheat === "boolean"
      ? undefined
      : "the first move is { cheat: true or false }";
  }
  const inCave = (value: number): boolean => Number.isInteger(value) && value >= 0 && value < rules.caveSize;
  if ("x" in move && inCave(move.x) && inCave(move.y)) return undefined;
  return `a guess is { x, y }, with whole numbers from 0 to ${rules.caveSize - 1}`;
}

function answerCheat(state: VampireState, cheat: boolean, dice: Dice, emit: Emit<VampireEvent>): void {
  state.cheated = cheat;
  if (cheat) emit({ type: "reveal", x: state.victimX, y: state.victimY });
  state.blood = drawBlood(state.rules, dice);
  state.phase = "hunt";
  emit({ type: "start", blood: state.blood });
}

function guess(state: VampireState, { x, y }: Cell, dice: Dice, emit: Emit<VampireEvent>): void {
  state.turns += 1;
  state.distance = findDistance(x, y, state.victimX, state.victimY);
  emit({ type: "distance", distance: state.distance });
  if (state.distance === 0) {
    state.phase = "won";
    emit({ type: "bite" });
    return;
  }
  const damage = drawArrow(state.rules, dice);
  state.blood -= damage;
  emit({ type: "arrow", damage });
  if (isFatal(state.blood)) {
    state.phase = "lost";
    emit({ type: "death" });
  } else {
    emit({ type: "blood", blood: state.blood });
  }
}
