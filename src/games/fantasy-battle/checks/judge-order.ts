import type { Turn as Heard } from "../../../referee/converse/conversation.js";
import { type BattleReferee, type Turn, withArticle } from "./battle.js";
import { type BattleHearing, type Findings, namesIn } from "./hearing.js";

/** Holds the player who is asked next to the rules' order, and takes up from that player. False if it cannot. */
export function judgeOrder(hearing: BattleHearing, heard: Heard, turn?: Turn): boolean {
  const { model, state, battle, standingOf, fail } = hearing;
  const actor = model.actorIn(heard);
  if (actor === undefined) return !model.turnLine.isKnown;
  const { name, said: at } = actor;
  const { left, strength = 0 } = standingOf(name);
  if (left === "quit")
    return fail(
      "pass-quit",
      "a player who quit plays on",
      `${name} typed "${battle.turns.findLast(({ action }) => action === "quit")?.letter}" to quit, but was asked to move again. Quitting should remove that player, or end the game.`,
      { at },
    );
  if (left === "death") {
    const since = battle.turns.slice(battle.turns.indexOf(turn as Turn));
    const killing = battle.turns.slice(0, -since.length).findLast(({ target }) => target === name);
    const tables = [...(killing && turn?.target !== name ? [killing] : []), ...since].map((one) =>
      model.lists(one, name),
    );
    const isListed = tables.find((listed) => listed !== undefined);
    const kind = "a dead player takes a turn";
    const message = `${name} ${standingOf(name).strength === undefined ? "was called dead" : `is down to ${strength}`}, but was given a turn.`;
    const causedBy = isListed ? undefined : "turn-order";
    if (isListed === false) fail("turn-order", kind, `${message} Turns should go round those who are left.`, { at });
    return fail("death", kind, `${message} A player should be removed at 0.`, { at, causedBy, blocks: true });
  }
  const names = namesIn(hearing);
  const seat = names.indexOf(name);
  if (seat === -1) return false;
  const occasion = turn
    ? `after ${withArticle(standingOf(turn.target ?? "").left ? "death" : turn.action)}`
    : "at the start";
  const message = `It was ${names[state.current]}'s turn ${occasion}, but ${name} was asked. The order was ${names.slice(0, 8).join(", ")}${names.length > 8 ? " and so on" : ""}.`;
  if (seat === state.current) hearing.reach("turn-order", occasion);
  else hearing.findings.slips.push({ occasion, seat, kind: `the wrong player is next ${occasion}`, message, at });
  state.current = seat;
  return true;
}

/** Charges each slip once: to `pass-quit` where only a pass or a quit causes it, and otherwise to `turn-order`. */
export function chargeSlips(referee: BattleReferee, { slips }: Findings): void {
  const on = (...occasions: string[]) => slips.filter(({ occasion }) => occasions.includes(occasion));
  // Drawing lots for the first turn is a choice that the handout leaves open.
  const isByLot =
    new Set(on("at the start").map(({ seat }) => seat)).size > 1 && referee.coverage.count("at the start") > 0;
  const fighting = on("after an attack", "after a death");
  for (const slip of [...(isByLot ? [] : on("at the start")), ...fighting]) referee.fail("turn-order", slip);
  // A player who is removed inside a for-each loop mostly crashes it, and otherwise costs the next one a turn.
  for (const session of on("after a death").length > 0 ? referee.sessions : [])
    if (session.last.thrown === "ConcurrentModificationException") session.blame ??= "turn-order";
  const isOwn = on("after an attack").length === 0;
  for (const slip of on("after a pass", "after a quit")) {
    const isShared = slip.occasion === "after a quit" ? fighting.length > 0 : !isOwn;
    referee.fail(isShared ? "turn-order" : "pass-quit", slip);
    if (!isShared && slip.occasion === "after a quit") referee.fail("turn-order", { ...slip, causedBy: "pass-quit" });
  }
}
