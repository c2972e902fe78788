import type { Hearing } from "../../../referee/judge/hearing.js";
import type { Fault } from "../../../referee/ledger.js";
import type { Place } from "../../../referee/session.js";
import type { Species } from "../damage.js";
import type { BattleEvent, BattleState } from "../rules.js";
import type { Battle, Turn } from "./battle.js";
import type { Model } from "./model.js";

type Stats = { strength?: number | undefined; hitPoints?: number | undefined };

/** An attack, with what was known of the attacker, and the numbers printed about it, which may include its damage. */
export type Attack = Stats & {
  attacker: string;
  species: Species | undefined;
  announced: readonly number[];
  isRetold: boolean;
};

/** One player: the numbers as last shown, the attacks and any pass since, and why that player has left. */
export type Standing = Stats & { unseen: Attack[]; passed: boolean; left?: "death" | "quit" };

/** What one or more attacks in a row did to a player. `after` is 0 also for a removal with no strength `shown`. */
export interface Wound extends Record<"before" | "after", number>, Record<"shown" | "passed", boolean> {
  attacks: readonly Attack[];
  target: string;
  at: Place;
}

/** What all the battles showed, for the checks that are decided across them. */
export class Findings {
  readonly wounds: Wound[] = [];
  /** Numbers that changed with no attack, and whether their player had passed since they were last shown. */
  readonly changes: (Fault & { passed: boolean })[] = [];
  /** Deaths of players who were not attacked. They may be real, if damage lands on such players. */
  readonly strayDeaths: Fault[] = [];
  /** Turns given to the wrong player. Which check they belong to depends on where else that happens. */
  readonly slips: (Fault & { occasion: string; seat: number })[] = [];
  readonly quitReadings = new Set<"leave" | "end">();
  mostPlayers = 0;
  /** The first attack whose opponent the program would not take. */
  refusedTarget?: Turn;
  /** The first game in which the dead went on against the last player. It counts if no game had a winner. */
  deadPlayOn?: Fault;
}

/** One battle under judgement, as the program itself has told it so far. */
export interface BattleHearing extends Hearing<BattleState, BattleEvent> {
  model: Model;
  battle: Battle;
  findings: Findings;
  speciesAsChosen: boolean;
  standingOf(name: string): Standing;
}

export function namesIn({ state }: BattleHearing): string[] {
  return state.fighters.map(({ name }) => name);
}
