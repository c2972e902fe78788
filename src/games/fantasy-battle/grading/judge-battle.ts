import type { Fault } from "../../../referee/ledger.js";
import { isBroken } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { passTurn } from "../rules.js";
import { type Battle, type BattleReferee, lastOf, resultOf, type Turn } from "./battle.js";
import { expectStart, expectTurn } from "./expect-wording.js";
import { announcedIn, judgeRemoval, takeReadings } from "./judge-attack.js";
import { judgeEnd } from "./judge-ending.js";
import { judgeOrder, type OrderSlip } from "./judge-order.js";
import { type Model, playersOf } from "./model.js";
import { actorIn } from "./read-turns.js";
import { Strengths, type Wound } from "./strengths.js";

/** What all the battles showed, for the checks that are decided across them. */
export interface Findings {
  wounds: Wound[];
  slips: OrderSlip[];
  /** How often each rule was put to the test, such as "kill before". */
  reached: Map<string, number>;
  quitReadings: Set<"leave" | "end">;
}

/** One battle under judgement, as the program itself has told it so far. */
export interface Hearing {
  referee: BattleReferee;
  model: Model;
  battle: Battle;
  findings: Findings;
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
    table: { fighters: playersOf(battle, model), current: 0 },
    strengths: new Strengths(),
    left: new Map(),
    fail(check, fault) {
      faults += 1;
      referee.fail(check, fault);
    },
    reach: (rule) => findings.reached.set(rule, (findings.reached.get(rule) ?? 0) + 1),
  };
  for (const { exchanges, name } of battle.entrants) takeReadings(hearing, exchanges.slice(1), undefined, name);
  takeReadings(hearing, battle.start, undefined);
  if (!judgeEnd(hearing, battle.start, undefined) || !judgeOrder(hearing, battle.start, undefined)) return;
  expectStart(hearing);
  for (const [index, turn] of battle.turns.entries()) {
    const before = { faults, slips: findings.slips.length, players: hearing.table.fighters.length };
    if (!judgeMove(hearing, turn, index)) return;
    const goesOn = judgeEnd(hearing, turn.exchanges, turn) && judgeOrder(hearing, turn.exchanges, turn);
    const died = turn.action === "attack" && hearing.table.fighters.length < before.players;
    if (faults === before.faults && (goesOn || hasEnded(lastOf(turn.exchanges)))) expectTurn(hearing, turn, died);
    if (!goesOn) return;
  }
}

// False when the battle cannot be followed further.
function judgeMove(hearing: Hearing, turn: Turn, index: number): boolean {
  const { table, strengths, battle, model } = hearing;
  const actor = table.fighters[table.current] ?? "";
  if (isRefused(hearing, turn, actor)) return refuseAction(hearing, turn);
  if (turn.refused === "target") {
    hearing.reach("refused target");
    return false;
  }
  if (turn.action === "pass") {
    takeReadings(hearing, turn.exchanges, turn);
    passTurn(table);
    return true;
  }
  if (turn.action === "quit") {
    takeReadings(hearing, turn.exchanges, turn);
    hearing.left.set(actor, "quit");
    passTurn(table, table.current);
    return true;
  }
  const target = turn.target ?? "";
  if (!table.fighters.includes(target) || target === actor) return false;
  takeReadings(hearing, turn.exchanges.slice(0, -resultOf(turn).length), turn);
  takeReadings(hearing, resultOf(turn), turn, target, "early");
  const species = battle.entrants.find(({ name }) => name === actor)?.species;
  const { hitPoints } = strengths.of(actor);
  strengths.of(target).unseen.push({
    attacker: actor,
    species,
    hitPoints,
    strength: strengths.current(actor),
    announced: announcedIn(turn, model),
  });
  takeReadings(hearing, resultOf(turn), turn, target, "late");
  const fate = judgeRemoval(hearing, turn, index);
  if (fate === undefined) return false;
  const seat = table.fighters.indexOf(target);
  if (fate === "out") {
    hearing.left.set(target, "death");
    hearing.reach(seat < table.current ? "kill before" : "kill after");
  }
  passTurn(table, fate === "out" ? seat : undefined);
  return true;
}

function isRefused({ model, findings }: Hearing, turn: Turn, actor: string): boolean {
  if (turn.refused === "action") return true;
  // If passing goes wrong in the usual case too, the case is not the cause.
  if (!turn.flipped || !findings.reached.has("after a pass")) return false;
  const end = lastOf(turn.exchanges);
  if (end.state === "crashed") return true;
  if (turn.action === "attack" || end.state !== "waiting" || hasEnded(end)) return false;
  return (actorIn(turn.exchanges, model.turnLine, model.reader)?.name ?? actor) === actor;
}

function refuseAction({ fail, battle }: Hearing, { action, letter, flipped, exchanges }: Turn): false {
  const exchange = lastOf(exchanges);
  if (isBroken(exchange)) battle.session.blame = "pass-quit";
  fail(flipped || action !== "attack" ? "pass-quit" : "attack", {
    kind: flipped ? "a letter works in one case only" : `${action} is not carried out`,
    message: `"${letter}" was not taken for ${action}.${flipped ? " The menu's letters work in either case." : ""}`,
    at: { exchange },
  });
  return false;
}
