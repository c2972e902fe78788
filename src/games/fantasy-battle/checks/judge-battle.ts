import type { Fault } from "../../../referee/ledger.js";
import { type Exchange, endOf, isBroken } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { END_OF_ROSTER, passTurn } from "../rules.js";
import { type Battle, type BattleReferee, resultOf, type Turn } from "./battle.js";
import { expectStart, expectTurn } from "./expect-wording.js";
import { judgeEnd } from "./judge-ending.js";
import { judgeOrder, type OrderSlip } from "./judge-order.js";
import { judgeLingering, judgeRemoval } from "./judge-removal.js";
import { judgeSpecies } from "./judge-roster.js";
import { otherCase } from "./menus.js";
import { announcedIn, type Model, playersOf } from "./model.js";
import { type StatReading, statsIn } from "./read-stats.js";
import { actorIn } from "./read-turns.js";
import { Strengths, type Wound } from "./strengths.js";
import { takeReadings } from "./take-readings.js";

/** What all the battles showed, for the checks that are decided across them. */
export interface Findings {
  wounds: Wound[];
  /** Numbers that changed with no attack, and whether their player had passed since they were last shown. */
  changes: { passed: boolean; fault: Fault }[];
  slips: OrderSlip[];
  /** How often each rule was put to the test, such as "after a death". */
  reached: Map<string, number>;
  quitReadings: Set<"leave" | "end">;
  /** The first attack whose opponent the program would not take. */
  refusedTarget?: Turn;
  /** The first game in which the dead went on against the last player. It counts if no game had a winner. */
  deadPlayOn?: Fault;
}

/** One battle under judgement, as the program itself has told it so far. */
export interface Hearing {
  referee: BattleReferee;
  model: Model;
  battle: Battle;
  findings: Findings;
  speciesAsChosen: boolean;
  moves: number;
  table: { fighters: string[]; current: number };
  strengths: Strengths;
  /** Why each player who has left did so. */
  left: Map<string, "death" | "quit">;
  fail(check: string, fault: Fault): void;
  reach(rule: string): void;
}

export function judgeBattle(referee: BattleReferee, battle: Battle, model: Model, findings: Findings): void {
  let faults = 0;
  const hearing: Hearing = {
    referee,
    model,
    battle,
    findings,
    speciesAsChosen: judgeSpecies(referee, battle, model),
    moves: 0,
    table: { fighters: playersOf(battle, model), current: 0 },
    strengths: new Strengths(),
    left: new Map(),
    fail(check, fault) {
      faults += 1;
      referee.fail(check, fault);
    },
    reach: (rule) => findings.reached.set(rule, (findings.reached.get(rule) ?? 0) + 1),
  };
  for (const { exchanges, name } of battle.entrants) takeReadings(hearing, read(hearing, exchanges.slice(1), name));
  takeReadings(hearing, read(hearing, battle.start));
  if (!judgeEnd(hearing, battle.start, undefined) || !judgeOrder(hearing, battle.start, undefined)) return;
  expectStart(hearing);
  for (const [index, turn] of battle.turns.entries()) {
    // Output that was cut short may have lost part of a table.
    if (endOf(turn).state === "unsure") return;
    const faultsBefore = faults;
    hearing.moves += 1;
    judgeLingering(hearing, turn);
    if (!judgeMove(hearing, turn, index)) return;
    const goesOn = judgeEnd(hearing, turn.exchanges, turn) && judgeOrder(hearing, turn.exchanges, turn);
    if (faults === faultsBefore && (goesOn || hasEnded(endOf(turn)))) expectTurn(hearing, turn);
    if (!goesOn) return;
  }
}

// False when the battle cannot be followed further.
function judgeMove(hearing: Hearing, turn: Turn, index: number): boolean {
  const { table, strengths, left } = hearing;
  const actor = table.fighters[table.current] ?? "";
  if (isRefused(hearing, turn, actor)) return refuseAction(hearing, turn);
  if (turn.action === "attack") return judgeAttack(hearing, turn, index, actor);
  if (turn.action === "pass") strengths.of(actor).passed = true;
  else left.set(actor, "quit");
  passTurn(table, turn.action === "quit" ? table.current : undefined);
  takeReadings(hearing, read(hearing, turn.exchanges));
  return true;
}

function judgeAttack(hearing: Hearing, turn: Turn, index: number, attacker: string): boolean {
  const { table, strengths, battle, model, findings } = hearing;
  const target = turn.target ?? "";
  if (turn.refused === "target") findings.refusedTarget ??= turn;
  if (turn.refused === "target" || !table.fighters.includes(target) || target === attacker) return false;
  const result = read(hearing, resultOf(turn), target);
  const asking = read(hearing, turn.exchanges.slice(0, -resultOf(turn).length));
  takeReadings(hearing, [...asking, ...result.filter(({ early }) => early)]);
  const chosen = battle.entrants.find(({ name }) => name === attacker)?.species;
  strengths.of(target).unseen.push({
    attacker,
    species: hearing.speciesAsChosen ? chosen : undefined,
    hitPoints: strengths.of(attacker).hitPoints,
    strength: strengths.current(attacker),
    announced: announcedIn(turn, model),
  });
  takeReadings(
    hearing,
    result.filter(({ early }) => !early),
  );
  const fate = judgeRemoval(hearing, turn, index);
  if (fate === "out") hearing.left.set(target, "death");
  passTurn(table, fate === "out" ? table.fighters.indexOf(target) : undefined);
  return fate !== undefined;
}

function read({ model }: Hearing, exchanges: readonly Exchange[], fallback?: string): StatReading[] {
  return statsIn(exchanges, model.stats, model.reader, fallback);
}

function isRefused({ referee, model, findings }: Hearing, turn: Turn, actor: string): boolean {
  if (turn.refused === "action") return true;
  // If passing goes wrong in the usual case too, the case is not the cause.
  if (!turn.flipped || !findings.reached.has("after a pass")) return false;
  const end = endOf(turn);
  if (end.state === "crashed") {
    const usual = otherCase(turn.letter);
    const alsoInUsualCase = referee.sessions.some(({ last }) => last.typed === usual && last.problem === end.problem);
    return end.typed === turn.letter && !alsoInUsualCase;
  }
  if (turn.action === "attack" || end.state !== "waiting" || hasEnded(end)) return false;
  const next = actorIn(turn.exchanges, model.turnLine, model.reader)?.name;
  const named = next === undefined ? model.reader.of(turn.exchanges).flatMap(({ sentence }) => sentence.names) : [next];
  return model.turnLine !== undefined && named.every((name) => name === actor || name === END_OF_ROSTER);
}

function refuseAction({ fail, battle }: Hearing, { action, letter, flipped, exchanges }: Turn): false {
  const exchange = endOf(exchanges);
  if (isBroken(exchange)) battle.session.blame = "pass-quit";
  fail(flipped || action !== "attack" ? "pass-quit" : "attack", {
    kind: flipped ? "a letter works in one case only" : `${action} is not carried out`,
    message: `"${letter}" was not taken for ${action}.${flipped ? " The menu's letters work in either case." : ""}`,
    at: { exchange },
  });
  return false;
}
