import { otherCase } from "../../../referee/converse/menus.js";
import { TELLS } from "../../../referee/english.js";
import { means, sounds } from "../../../referee/read/sentences.js";
import { isBroken } from "../../../referee/session.js";
import { END_OF_ROSTER } from "../rules.js";
import { partsOf, type Turn } from "./battle.js";
import { type BattleHearing, namesIn } from "./hearing.js";
import type { StatReading } from "./model.js";
import { settle, strengthNow, takeReadings } from "./standings.js";

/** Makes one move by the rules, and holds the numbers shown to it. False when the battle cannot be followed further. */
export function judgeMove(hearing: BattleHearing, turn: Turn, index: number): boolean {
  const { state, model, standingOf, fail } = hearing;
  const { action, letter, flipped, end } = turn;
  const actor = state.fighters[state.current]?.name ?? "";
  judgeLingering(hearing, turn);
  if (turn.refused === "action" || (flipped && isCaseRefused(hearing, turn, actor))) {
    if (isBroken(end)) end.session.blame = "pass-quit";
    const isAttack = action === "attack" && !(flipped && model.asksForTarget);
    const kind = flipped && !isAttack ? "a letter works in one case only" : `${action} is not carried out`;
    const rule = flipped ? " The menu's letters should work in either case." : "";
    const message = isAttack
      ? `After "${letter}", the program did not wait for the name of an opponent. If it printed the question, it may have read the rest of the last line as the answer.`
      : `"${letter}" was not taken for ${action}.${rule}`;
    return fail(isAttack ? "attack" : "pass-quit", kind, message, { blocks: true });
  }
  if (action === "attack") return judgeAttack(hearing, turn, index, actor);
  Object.assign(standingOf(actor), action === "pass" ? { passed: true } : { left: "quit" });
  hearing.step({ type: action });
  takeReadings(hearing, model.statsIn(turn.exchanges));
  return true;
}

function judgeAttack(hearing: BattleHearing, turn: Turn, index: number, attacker: string): boolean {
  const { state, battle, model, findings, standingOf } = hearing;
  const victim = state.fighters.find(({ name }) => name === turn.target && name !== attacker);
  if (turn.refused === "target") findings.refusedTarget ??= turn;
  if (turn.refused === "target" || victim === undefined) return false;
  const target = victim.name;
  const [asking, result] = partsOf(turn);
  const readings = model.statsIn(result, target);
  takeReadings(hearing, [...model.statsIn(asking), ...readings.filter(({ early }) => early)]);
  const chosen = battle.entrants.find(({ name }) => name === attacker)?.species;
  const stats = { hitPoints: standingOf(attacker).hitPoints, strength: strengthNow(standingOf(attacker)) };
  standingOf(target).unseen.push({
    attacker,
    species: hearing.speciesAsChosen ? chosen : undefined,
    ...stats,
    ...model.announcedIn(turn),
  });
  // A strength that is told between a Balrog's blows says nothing of a death by the second.
  const isKilled =
    chosen === "Balrog" && (turn.ended || model.deathLineIn(turn) || model.lists(turn, target) === false);
  const isHalfway = ({ owner, value, mention }: StatReading) =>
    isKilled && owner === target && value > 0 && !model.isRow(mention);
  takeReadings(
    hearing,
    readings.filter((one) => !one.early && !isHalfway(one)),
  );
  const fate = judgeRemoval(hearing, turn, index, target);
  if (fate === "out") standingOf(target).left = "death";
  // Amounts are judged over all the battles. Here the rules need only a strength that leads to the same fate.
  victim.strength = fate === "out" ? 1 : Number.MAX_SAFE_INTEGER;
  hearing.step({ type: "attack", target });
  return fate !== undefined;
}

/** `death`: whether the target is out. Undefined when that cannot be told, or is at fault. */
function judgeRemoval(hearing: BattleHearing, turn: Turn, index: number, target: string): "stays" | "out" | undefined {
  const { model, battle, findings, standingOf, fail } = hearing;
  const strength = strengthNow(standingOf(target));
  const deathLine = model.deathLineIn(turn);
  const listed = model.lists(turn, target);
  const isAlive = (name: string): boolean => !standingOf(name).left && Number(strengthNow(standingOf(name))) > 0;
  const isOther = (name: string): boolean => name !== target && isAlive(name);
  const other = model
    .resultOf(turn)
    .find(({ said, names: [name = ""] }) => isOther(name) && (means(said, "death") || sounds(said, TELLS.isDead)));
  if (other !== undefined) {
    const message = `${target} was attacked, but the program says that ${other.names[0]} is dead.`;
    findings.strayDeaths.push({ kind: "the wrong player is called dead", message, at: other.said, blocks: true });
  }
  // Where damage lands on the wrong player, that one may leave the table unannounced.
  const isGone = (name: string): boolean => isOther(name) && model.lists(turn, name) === false;
  const hasStrayed = findings.changes.length > 0 && (other !== undefined || namesIn(hearing).some(isGone));
  if (hasStrayed || other !== undefined) hearing.isWorded = false;
  // A death that is only told with the wrong name leaves the battle as it should be.
  if (hasStrayed || (other !== undefined && strength !== 0 && listed !== false)) return undefined;
  if (strength !== undefined && strength > 0) {
    if (deathLine === undefined && (listed !== false || model.fateOf(battle, index) === "stays")) return "stays";
    const message = `${target} was ${deathLine ? "called dead" : "taken off the table"} with ${strength} strength left. A player should be removed at 0, and not before.`;
    fail("death", "a player is removed too soon", message, { at: deathLine, blocks: true });
    return undefined;
  }
  if (strength === undefined) {
    const isRemoved = deathLine || listed === false || (namesIn(hearing).length === 2 && turn.ended);
    const fate = isRemoved
      ? "out"
      : (model.fateOf(battle, index) ?? (model.deathLines.size > 0 || listed ? "stays" : undefined));
    if (fate !== "out") return fate;
    settle(hearing, target, 0, false, deathLine ?? { exchange: turn.end });
  }
  hearing.reach("death", "death");
  return "out";
}

/** A player who died on an earlier turn must not be listed as the living are. */
function judgeLingering({ model, standingOf, fail }: BattleHearing, turn: Turn): void {
  const mentions = model.mentionsIn(turn);
  const rows = mentions.filter(model.isRow);
  const living = rows.filter(({ subject = "" }) => !standingOf(subject).left).map(({ words }) => words);
  const row = rows.find(({ subject = "", words }) => standingOf(subject).left === "death" && living.includes(words));
  if (!row || turn.ended || mentions.some(({ subject, words }) => subject === row.subject && TELLS.dead.test(words)))
    return;
  fail(
    "death",
    "a dead player stays in the table",
    `${row.names[0]} was down to 0 or called dead on an earlier turn, but is still listed among the players. A player should be removed at 0.`,
    { at: row.said },
  );
}

function isCaseRefused({ referee, model }: BattleHearing, turn: Turn, actor: string): boolean {
  const { end, letter } = turn;
  // If passing goes wrong in the usual case too, the case is not the cause.
  if (referee.coverage.count("after a pass") === 0) return false;
  if (end.state === "crashed")
    return (
      end.typed === letter &&
      !referee.sessions.some(({ last }) => last.typed === otherCase(letter) && last.problem === end.problem)
    );
  if (turn.action === "attack" || end.state !== "waiting" || turn.ended) return false;
  const named = [model.actorIn(turn)?.name ?? model.mentionsIn(turn).flatMap(({ names }) => names)].flat();
  return model.turnLine.isKnown && named.every((name) => name === actor || name === END_OF_ROSTER);
}
