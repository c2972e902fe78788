import { means } from "../../../referee/sentences.js";
import { endOf } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { resultOf, type Turn } from "./battle.js";
import type { Hearing } from "./judge-battle.js";
import { mentionsIn } from "./mentions.js";
import { deathLineIn, fateOf, tableIn } from "./model.js";

/** `death`: whether the target of turn `index` is out. Undefined when that cannot be told, or is at fault. */
export function judgeRemoval(hearing: Hearing, turn: Turn, index: number): "stays" | "out" | undefined {
  const { model, strengths, table, battle, findings, fail, reach } = hearing;
  const target = turn.target ?? "";
  const end = endOf(turn);
  const strength = strengths.current(target);
  const deathLine = deathLineIn(turn, model);
  const listed = tableIn(turn, model)?.has(target);
  const at = deathLine ?? { exchange: end };
  if (callsAnotherDead(hearing, turn)) return undefined;
  if (strength !== undefined && strength > 0) {
    if (deathLine === undefined && (listed !== false || fateOf(battle, index, model) === "stays")) return "stays";
    const message = `${target} was ${deathLine ? "called dead" : "taken off the table"} with ${strength} strength left. A player is removed at 0, and not before.`;
    fail("death", { kind: "a player is removed too soon", message, at });
    return undefined;
  }
  const removed = deathLine !== undefined || listed === false || (table.fighters.length === 2 && hasEnded(end));
  if (strength === undefined && !removed) {
    const fate = fateOf(battle, index, model) ?? (model.deathLines.size > 0 || listed ? "stays" : undefined);
    if (fate !== "out") return fate;
  }
  const wound = strength === undefined ? strengths.settle(target, 0, false, at) : undefined;
  if (wound !== undefined) findings.wounds.push(wound);
  reach("death");
  return "out";
}

/** A player who died on an earlier turn must not be listed as the living are. */
export function judgeLingering({ model, left, fail }: Hearing, turn: Turn): void {
  const mentions = mentionsIn(turn.exchanges, model.reader);
  const rows = mentions.filter(({ template }) => model.stats.rows.has(template));
  const living = rows.filter(({ subject = "" }) => !left.has(subject));
  const row = rows.find(
    ({ subject = "", words }) => left.get(subject) === "death" && living.some((other) => other.words === words),
  );
  if (row === undefined || hasEnded(endOf(turn))) return;
  const marked = mentions.some(({ subject, words }) => subject === row.subject && /\bdead\b|\bout\b/.test(words));
  const message = `${row.names[0]} died on an earlier turn, but is still listed among the players. A player is removed at 0.`;
  if (!marked) fail("death", { kind: "a dead player stays in the table", message, at: row.said });
}

function callsAnotherDead({ model, strengths, left, fail, findings }: Hearing, turn: Turn): boolean {
  const other = mentionsIn(resultOf(turn), model.reader).find(
    ({ said, names: [name = ""] }) =>
      means(said, "death") && name !== turn.target && !left.has(name) && (strengths.current(name) ?? 0) > 0,
  );
  // Where damage lands on the wrong player, that one may really be dead.
  if (other === undefined || findings.changes.length > 0) return false;
  const message = `${turn.target} was attacked, but the program says that ${other.names[0]} is dead.`;
  fail("death", { kind: "the wrong player is called dead", message, at: other.said });
  return true;
}
