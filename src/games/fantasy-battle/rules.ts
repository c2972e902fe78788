import type { Dice } from "../../engine/dice.js";
import type { Emit, Outcome } from "../../engine/game.js";
import { capOf, isSpecies, rollDamage, SPECIES, type Species, strengthAfter } from "./damage.js";
import type { BattleRules } from "./settings.js";

export interface Fighter {
  /** The place in the joining order, from 0. It stays the same when others leave. */
  seat: number;
  name: string;
  species: Species;
  strength: number;
  hitPoints: number;
}

/** Nothing in this game is hidden, so the state is also the view. */
export interface BattleState {
  rules: BattleRules;
  phase: "roster" | "battle" | "over";
  /** Those still in the game, in joining order. */
  fighters: Fighter[];
  /** Whose turn it is, as an index into `fighters`. */
  current: number;
  turns: number;
}

export type BattleMove =
  | { type: "join"; name: string; species: Species }
  | { type: "attack"; target: string }
  | { type: "begin" | "pass" | "quit" };

export type BattleEvent =
  | { type: "welcome" | "noPlayers" | "ready" }
  | { type: "table"; fighters: readonly Fighter[] }
  | { type: "attack"; attacker: Fighter; target: Fighter; damage: number }
  | { type: "death" | "winner"; name: string };

export const END_OF_ROSTER = "quit";

export function start(rules: BattleRules, _dice: Dice, emit: Emit<BattleEvent>): BattleState {
  emit({ type: "welcome" });
  return { rules, phase: "roster", fighters: [], current: 0, turns: 0 };
}

export function step(state: BattleState, move: BattleMove, dice: Dice, emit: Emit<BattleEvent>): void {
  if (move.type === "join") {
    const { strength, hitPoints } = drawStartingValues(state.rules, dice);
    state.fighters.push({ seat: state.fighters.length, name: move.name, species: move.species, strength, hitPoints });
    return;
  }
  if (move.type === "begin") begin(state, emit);
  else takeTurn(state, move, dice, emit);
  const last = state.fighters[0];
  if (state.phase === "battle" && state.fighters.length === 1 && last !== undefined) {
    state.phase = "over";
    emit({ type: "winner", name: last.name });
  }
}

export function drawStartingValues(rules: BattleRules, dice: Dice): { strength: number; hitPoints: number } {
  const strength = dice.roll("strength", rules.strengthMin, rules.strengthMax);
  return { strength, hitPoints: dice.roll("hitPoints", rules.hitPointsMin, rules.hitPointsMax) };
}

/** Ends a turn, removing the fighter at `leaving` if there is one, so that nobody is skipped or repeated. */
export function passTurn(table: { fighters: unknown[]; current: number }, leaving?: number): void {
  if (leaving !== undefined) table.fighters.splice(leaving, 1);
  const next = leaving !== undefined && leaving <= table.current ? table.current : table.current + 1;
  table.current = next < table.fighters.length ? next : 0;
}

export function outcome({ phase, fighters, turns }: BattleState): Outcome | undefined {
  if (phase !== "over") return undefined;
  return { winner: fighters.length === 1 ? (fighters[0]?.seat ?? null) : null, turns };
}

export function refuse(state: BattleState, move: BattleMove): string | undefined {
  if (state.phase === "roster") {
    if (move.type !== "join") return move.type === "begin" ? undefined : "before the battle, a move is join or begin";
    if (!isSpecies(move.species)) return `the species is one of ${SPECIES.join(", ")}`;
    return isFreeName(state, move.name) ? undefined : "a name is one line of text that no other player has";
  }
  if (move.type === "attack") return isOpponent(state, move.target) ? undefined : "the target is another player's name";
  return move.type === "pass" || move.type === "quit" ? undefined : "in the battle, a move is attack, pass or quit";
}

export function isFreeName({ fighters }: BattleState, name: string): boolean {
  const typable = typeof name === "string" && name !== "" && name === name.trim() && !name.includes("\n");
  return typable && name.toLowerCase() !== END_OF_ROSTER && indexOfName(fighters, name) === -1;
}

export function isOpponent({ fighters, current }: BattleState, name: string): boolean {
  const index = indexOfName(fighters, name);
  return index !== -1 && index !== current;
}

function indexOfName(fighters: readonly Fighter[], name: string): number {
  return fighters.findIndex((fighter) => fighter.name === name);
}

function begin(state: BattleState, emit: Emit<BattleEvent>): void {
  if (state.fighters.length === 0) {
    state.phase = "over";
    emit({ type: "noPlayers" });
    return;
  }
  state.phase = "battle";
  emit({ type: "table", fighters: state.fighters });
  emit({ type: "ready" });
}

function takeTurn(state: BattleState, move: BattleMove, dice: Dice, emit: Emit<BattleEvent>): void {
  state.turns += 1;
  if (move.type === "attack") attack(state, indexOfName(state.fighters, move.target), dice, emit);
  else if (move.type === "pass") passTurn(state);
  else if (state.rules.quit === "leave") passTurn(state, state.current);
  else state.phase = "over";
}

function attack(state: BattleState, targetIndex: number, dice: Dice, emit: Emit<BattleEvent>): void {
  const { rules, fighters } = state;
  const attacker = fighters[state.current] as Fighter;
  const target = fighters[targetIndex] as Fighter;
  const damage = rollDamage(rules, attacker.species, capOf(rules, attacker), dice);
  target.strength = strengthAfter(target.strength, damage);
  emit({ type: "attack", attacker, target, damage });
  if (target.strength === 0) emit({ type: "death", name: target.name });
  passTurn(state, target.strength === 0 ? targetIndex : undefined);
  if (fighters.length > 1) emit({ type: "table", fighters });
}
