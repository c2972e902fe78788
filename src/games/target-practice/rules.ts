import type { Dice } from "../../engine/dice.js";
import type { Emit, Outcome } from "../../engine/game.js";
import type { NumberRange } from "../../engine/questions.js";
import { type Aim, contains, impactOf, type Point, type Rectangle } from "./physics.js";
import type { TargetRules } from "./settings.js";

export interface Target extends Rectangle {
  hit: boolean;
}

export interface Cannon {
  at: Point;
  shots: number;
}

type Ending = "allHit" | "allEmpty" | "exit";

/** Nothing in this game is hidden, so the state is also the view. */
export interface TargetState {
  rules: TargetRules;
  targets: Target[];
  cannons: Cannon[];
  shotsFired: number;
  ending: Ending | undefined;
}

export type Piece = "target" | "cannon";

export type TargetMove =
  | ({ type: "target" } & Rectangle)
  | ({ type: "cannon" } & Cannon)
  | ({ type: "fire"; cannon: number } & Aim)
  | { type: "exit" | "unknownCommand" | "cannotAdd" };

export type Refusal = "unknownCommand" | "cannotAdd" | "tooManyTargets" | "tooManyCannons" | "invalidCannon";

export type TargetEvent =
  | { type: "welcome" | "continue" | "allHit" | "allEmpty" | Refusal }
  | { type: "targetAdded"; number: number; target: Target }
  | { type: "cannonAdded"; number: number; cannon: Cannon }
  | { type: "emptyCannon" | "targetHit"; number: number }
  | { type: "impact"; at: Point }
  | { type: "status"; targets: readonly Target[]; cannons: readonly Cannon[] };

export const RANGES = {
  coordinate: { min: -1e9, max: 1e9 },
  shots: { min: 0, max: 1e9 },
  bearing: { min: -1e6, max: 1e6, decimals: true },
  declination: { min: 0, max: 90, decimals: true },
} as const;

export function start(rules: TargetRules, _dice: Dice, emit: Emit<TargetEvent>): TargetState {
  emit({ type: "welcome" });
  return emptyField(rules);
}

export function emptyField(rules: TargetRules): TargetState {
  return { rules, targets: [], cannons: [], shotsFired: 0, ending: undefined };
}

export function step(state: TargetState, move: TargetMove, _dice: Dice, emit: Emit<TargetEvent>): void {
  if (move.type === "exit") {
    state.ending = "exit";
    return;
  }
  const refusal = refusalOf(state, move);
  if (refusal !== undefined) emit({ type: refusal });
  else if (move.type === "target") addTarget(state, move, emit);
  else if (move.type === "cannon") addCannon(state, move, emit);
  else if (move.type === "fire") fire(state, move, emit);
  emit({ type: "status", targets: state.targets, cannons: state.cannons });
  const ending = endingOf(state);
  state.ending = ending;
  emit({ type: ending ?? "continue" });
}

/** The handout's error for `move`, if it has one. */
export function refusalOf(state: TargetState, move: TargetMove): Refusal | undefined {
  if (move.type === "unknownCommand" || move.type === "cannotAdd") return move.type;
  if (move.type === "target" && isFull(state, "target")) return "tooManyTargets";
  if (move.type === "cannon" && isFull(state, "cannon")) return "tooManyCannons";
  return move.type === "fire" && state.cannons[move.cannon] === undefined ? "invalidCannon" : undefined;
}

export function isFull({ rules, targets, cannons }: TargetState, piece: Piece): boolean {
  return piece === "target" ? targets.length >= rules.maxTargets : cannons.length >= rules.maxCannons;
}

export function canFire(cannon: Cannon | undefined): cannon is Cannon {
  return cannon !== undefined && cannon.shots > 0;
}

export function endingOf({ targets, cannons }: TargetState): "allHit" | "allEmpty" | undefined {
  if (targets.length > 0 && targets.every((target) => target.hit)) return "allHit";
  return cannons.length > 0 && !cannons.some(canFire) ? "allEmpty" : undefined;
}

/** Marks the targets around `impact` as hit. */
export function land(state: TargetState, impact: Point, emit: Emit<TargetEvent>): void {
  emit({ type: "impact", at: impact });
  state.targets.forEach((target, number) => {
    if (target.hit || !contains(target, impact)) return;
    target.hit = true;
    emit({ type: "targetHit", number });
  });
}

export function outcome({ ending, shotsFired }: TargetState): Outcome | undefined {
  return ending === undefined ? undefined : { winner: ending === "allHit" ? 0 : null, turns: shotsFired };
}

export function refuse(_view: TargetState, move: TargetMove): string | undefined {
  switch (move.type) {
    case "target":
      return isPoint(move.first) && isPoint(move.second)
        ? undefined
        : "first and second are { x, y }, in whole numbers";
    case "cannon":
      return isPoint(move.at) && isIn(move.shots, RANGES.shots)
        ? undefined
        : "at is { x, y } in whole numbers, and shots is a whole number from 0";
    case "fire":
      return Number.isInteger(move.cannon) &&
        isIn(move.bearing, RANGES.bearing) &&
        isIn(move.declination, RANGES.declination)
        ? undefined
        : "a shot needs a cannon's number, a bearing, and a declination from 0 to 90";
    case "exit":
    case "unknownCommand":
    case "cannotAdd":
      return undefined;
    default:
      return "a move's type is target, cannon, fire or exit";
  }
}

function addTarget(state: TargetState, { first, second }: Rectangle, emit: Emit<TargetEvent>): void {
  const target = { first: { x: first.x, y: first.y }, second: { x: second.x, y: second.y }, hit: false };
  emit({ type: "targetAdded", number: state.targets.push(target) - 1, target });
}

function addCannon(state: TargetState, { at, shots }: Cannon, emit: Emit<TargetEvent>): void {
  const cannon = { at: { x: at.x, y: at.y }, shots };
  emit({ type: "cannonAdded", number: state.cannons.push(cannon) - 1, cannon });
}

function fire(state: TargetState, shot: { cannon: number } & Aim, emit: Emit<TargetEvent>): void {
  const cannon = state.cannons[shot.cannon];
  if (!canFire(cannon)) {
    emit({ type: "emptyCannon", number: shot.cannon });
    return;
  }
  cannon.shots -= 1;
  state.shotsFired += 1;
  land(state, impactOf(state.rules, cannon.at, shot), emit);
}

function isPoint(point: Point | undefined): boolean {
  return isIn(point?.x, RANGES.coordinate) && isIn(point?.y, RANGES.coordinate);
}

function isIn(value: unknown, { min, max, decimals }: NumberRange): boolean {
  return typeof value === "number" && value >= min && value <= max && (decimals === true || Number.isInteger(value));
}
