import { means } from "../../../referee/sentences.js";
import type { Exchange } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { groupBy } from "../../../statistics/tally.js";
import { lastOf, resultOf, type Turn } from "./battle.js";
import type { Hearing } from "./judge-battle.js";
import { mentionsIn } from "./mentions.js";
import { deathLineIn, fateOf, type Model, tableIn } from "./model.js";
import { type StatReading, statsIn } from "./read-stats.js";

/** Holds the numbers in `exchanges` to those shown before, and takes up from them. */
export function takeReadings(
  hearing: Hearing,
  exchanges: readonly Exchange[],
  turn: Turn | undefined,
  fallback?: string,
  when?: "early" | "late",
): void {
  const { model, strengths, table, fail } = hearing;
  const readings = statsIn(exchanges, model.stats, model.reader, fallback).filter(
    ({ early }) => when === undefined || early === (when === "early"),
  );
  for (const { owner, stat, value, said } of readings) {
    const standing = strengths.of(owner);
    if (stat === "strength" && value < 0) {
      fail("death", {
        kind: "strength goes below 0",
        message: `${owner}'s strength is shown as ${value}. It stops at 0.`,
        at: said,
      });
    } else if (stat === "hitPoints" && table.fighters.includes(owner)) {
      const was = standing.hitPoints ?? value;
      standing.hitPoints = value;
      if (was === value || turn === undefined) continue;
      fail(checkFor(turn), {
        kind: "hit points change",
        message: `${owner}'s hit points went from ${was} to ${value}. Only strength changes.`,
        at: said,
      });
    }
  }
  for (const [owner, shown] of groupBy(
    readings.filter(({ stat }) => stat === "strength"),
    (reading) => reading.owner,
  )) {
    // "From 80 to 65" and "65, down from 80" both show the old strength beside the new.
    const reading =
      shown.findLast(({ value }) => value !== strengths.of(owner).strength) ?? (shown.at(-1) as StatReading);
    const unknownBefore = strengths.of(owner).strength === undefined || strengths.of(owner).unseen.length > 1;
    const value = unknownBefore ? Math.min(...shown.map((one) => one.value)) : reading.value;
    if (table.fighters.includes(owner)) settle(hearing, { ...reading, value }, turn);
  }
}

/** The numbers in an attack's result that may be its damage. */
export function announcedIn(turn: Turn, { reader, stats }: Model): number[] {
  const mentions = mentionsIn(resultOf(turn), reader).filter(({ template }) => !stats.rows.has(template));
  const isStat = (template: string, index: number): boolean =>
    [...stats.slots.keys()].some((key) => key.endsWith(` ${index} ${template}`));
  const about = mentions.filter(({ template }) =>
    /damag|\bdmg|\b(?:hit|strike|struck|attack|smash|deal|dealt|doe|did|los[et]|take|took|inflict|roll)\w*\b.*#/.test(
      template,
    ),
  );
  return about.flatMap(({ template, figures }) =>
    figures.flatMap(({ value }, index) => (isStat(template, index) ? [] : [value])),
  );
}

/** `death`: whether the target of turn `index` is out. Undefined when that cannot be told, or is at fault. */
export function judgeRemoval(hearing: Hearing, turn: Turn, index: number): "stays" | "out" | undefined {
  const { model, strengths, table, battle, findings, fail } = hearing;
  const target = turn.target ?? "";
  const end = lastOf(turn.exchanges);
  const strength = strengths.current(target);
  const deathLine = deathLineIn(turn, model);
  const lastOpponent =
    table.fighters.length === 2 && end.state !== "waiting"
      ? end.state !== "unsure" && end.state !== "hung"
      : hasEnded(end) && table.fighters.length === 2;
  const removed =
    deathLine !== undefined || tableIn(turn, model)?.has(target) === false || (lastOpponent && hasEnded(end));
  const other = mentionsIn(resultOf(turn), model.reader).find(
    ({ said, names }) => means(said, "death") && !names.includes(target),
  );
  if (
    other !== undefined &&
    !hearing.referee.hasFailed("attack") &&
    (strengths.current(other.names[0] ?? "") ?? 1) > 0 &&
    !hearing.left.has(other.names[0] ?? "") &&
    strengths.current(other.names[0] ?? "") !== undefined
  ) {
    fail("death", {
      kind: "the wrong player is called dead",
      message: `${target} was attacked, but the program says that ${other.names[0]} is dead.`,
      at: other.said,
    });
    return undefined;
  }
  if (strength !== undefined && strength <= 0) {
    hearing.reach("death");
    return "out";
  }
  if (strength !== undefined && removed) {
    if (deathLine === undefined && hasEnded(end)) return "stays";
    const message = `${target} was ${deathLine ? "called dead" : "taken off the table"} with ${strength} strength left. A player is removed at 0, and not before.`;
    fail("death", { kind: "a player is removed too soon", message, at: deathLine ?? { exchange: end } });
    return undefined;
  }
  if (strength !== undefined) return "stays";
  const fate = removed
    ? "out"
    : (fateOf(battle, index, model) ?? (model.deathLines.size > 0 || tableIn(turn, model) ? "stays" : undefined));
  if (fate === "out") {
    const wound = strengths.settle(target, 0, false, deathLine ?? { exchange: end });
    if (wound !== undefined) findings.wounds.push(wound);
    hearing.reach("death");
  }
  return fate;
}

function settle(
  { strengths, findings, fail, model }: Hearing,
  { owner, value, said }: StatReading,
  turn: Turn | undefined,
): void {
  const wound = strengths.settle(owner, value, true, said);
  if (wound === undefined || turn === undefined) return;
  const change = `went from ${wound.before} to ${value}`;
  if (wound.attacks.length === 0 && value !== wound.before) {
    fail(checkFor(turn), {
      kind: "a player who was not attacked is changed",
      message: `${owner} was not attacked, but ${owner}'s strength ${change}.`,
      at: said,
    });
  } else if (wound.attacks.length > 0) {
    findings.wounds.push(wound);
    if (model.stats.wrongColumn && value < wound.before) {
      const message = `The attack left ${owner}'s strength as it was, and another number ${change}. Damage comes off strength.`;
      fail("attack", { kind: "damage does not come off strength", message, at: said });
    }
  }
}

function checkFor({ action }: Turn): string {
  return action === "attack" ? "attack" : "pass-quit";
}
