import type { Fault } from "../../../referee/ledger.js";
import type { Exchange } from "../../../referee/session.js";
import { countBy } from "../../../statistics/tally.js";
import type { BattleReferee, Turn } from "./battle.js";
import type { Findings, Hearing } from "./judge-battle.js";
import { tableIn } from "./model.js";
import { actorIn } from "./read-turns.js";

type Occasion = "at the start" | "after a pass" | "after an attack" | "after a death" | "after a quit";

/** A turn given to the wrong player. Which check it belongs to depends on where else that happens. */
export interface OrderSlip {
  occasion: Occasion;
  seat: number;
  fault: Fault;
}

/** Holds the player who is asked next to the joining order, and takes up from that player. False if it cannot. */
export function judgeOrder(hearing: Hearing, exchanges: readonly Exchange[], turn: Turn | undefined): boolean {
  const { model, table, left, findings, fail, strengths, battle } = hearing;
  const actor = actorIn(exchanges, model.turnLine, model.reader);
  if (actor === undefined) return model.turnLine === undefined;
  const { name, said } = actor;
  const reason = left.get(name);
  if (reason === "death") {
    const killing = battle.turns.findLast((one) => one.target === name);
    const offTheTable = killing !== undefined && tableIn(killing, model)?.has(name) === false;
    const message = `${name} is dead, with ${strengths.of(name).strength ?? 0} strength, but was given a turn.`;
    const rule = offTheTable ? "Turns go round those who are left." : "A player is removed at 0.";
    fail(offTheTable ? "turn-order" : "death", {
      kind: "a dead player takes a turn",
      message: `${message} ${rule}`,
      at: said,
    });
    if (offTheTable) fail("death", { kind: "a dead player takes a turn", message, at: said, causedBy: "turn-order" });
    return false;
  }
  if (reason === "quit") {
    fail("pass-quit", {
      kind: "a player who quit plays on",
      message: `${name} quit, but was given another turn. Quitting removes that player, or ends the game.`,
      at: said,
    });
    return false;
  }
  const seat = table.fighters.indexOf(name);
  if (seat === -1) return false;
  const occasion = occasionOf(turn, left);
  const expected = table.fighters[table.current];
  if (seat === table.current) hearing.reach(occasion);
  else {
    const message = `It was ${expected}'s turn ${occasion}, but ${name} was asked. The order was ${table.fighters.slice(0, 8).join(", ")}${table.fighters.length > 8 ? " and so on" : ""}.`;
    findings.slips.push({ occasion, seat, fault: { kind: `the wrong player is next ${occasion}`, message, at: said } });
  }
  table.current = seat;
  return true;
}

/** Charges each slip once: to `pass-quit` where only a pass or a quit causes it, and otherwise to `turn-order`. */
export function chargeSlips(referee: BattleReferee, { slips, reached }: Findings): void {
  const starts = slips.filter(({ occasion }) => occasion === "at the start");
  // Drawing lots for the first turn is a choice that the handout leaves open.
  const byLot = countBy(starts, ({ seat }) => seat).size > 1 && reached.has("at the start");
  const real = slips.filter((slip) => !(byLot && starts.includes(slip)));
  const inFighting = real.some(({ occasion }) => occasion === "after an attack" || occasion === "after a death");
  for (const { occasion, fault } of real) {
    const ownsIt = !inFighting && (occasion === "after a pass" || occasion === "after a quit");
    referee.fail(ownsIt ? "pass-quit" : "turn-order", fault);
    if (ownsIt && occasion === "after a quit") referee.fail("turn-order", { ...fault, causedBy: "pass-quit" });
  }
}

function occasionOf(turn: Turn | undefined, left: Hearing["left"]): Occasion {
  if (turn === undefined) return "at the start";
  if (turn.action !== "attack") return `after a ${turn.action}`;
  return left.has(turn.target ?? "") ? "after a death" : "after an attack";
}
