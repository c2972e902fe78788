import type { Place } from "../../../referee/session.js";
import { groupBy } from "../../../statistics/tally.js";
import { type BattleHearing, namesIn, type Standing } from "./hearing.js";
import type { StatReading } from "./model.js";

/** The strength now, if no attack has come since it was shown. */
export function strengthNow({ strength, unseen }: Standing): number | undefined {
  return unseen.length === 0 ? strength : undefined;
}

/** Holds each number to the one shown before, and takes up from it. Before the first move, anything may change. */
export function takeReadings(hearing: BattleHearing, readings: readonly StatReading[], isSetUp = true): void {
  const { model, findings, standingOf, fail } = hearing;
  const present = readings.filter(({ owner }) => namesIn(hearing).includes(owner));
  for (const at of readings.filter(({ stat, value }) => stat === "strength" && value < 0)) {
    const causedBy = model.stats.wrongColumn ? "attack" : undefined;
    fail(
      "death",
      "strength goes below 0",
      `What ${at.owner} has left is shown as ${at.value}. Strength should stop at 0.`,
      {
        at,
        causedBy,
      },
    );
  }
  for (const at of present.filter(({ stat }) => stat === "hitPoints")) {
    const { hitPoints = at.value, passed } = standingOf(at.owner);
    const message = `${at.owner}'s hit points went from ${hitPoints} to ${at.value}. Only strength should change, and only by an attack.`;
    if (isSetUp && hitPoints !== at.value) findings.changes.push({ kind: "hit points change", message, at, passed });
    standingOf(at.owner).hitPoints = at.value;
  }
  for (const [owner, shown] of groupBy(
    present.filter(({ stat }) => stat === "strength"),
    ({ owner }) => owner,
  )) {
    const { strength, unseen, passed } = standingOf(owner);
    // "From 80 to 65" and "65, down from 80" both show the old strength beside the new.
    const at = shown.findLast(({ value }) => value !== strength) ?? (shown.at(-1) as StatReading);
    const value = strength === undefined || unseen.length > 1 ? Math.min(...shown.map((one) => one.value)) : at.value;
    settle(hearing, owner, value, true, at);
    if (strength === undefined || value === strength) continue;
    const message = `${owner} ${passed ? "passed and " : ""}was not attacked, but ${owner}'s strength went from ${strength} to ${value}.`;
    if (isSetUp && unseen.length === 0)
      findings.changes.push({ kind: "a player who was not attacked is changed", message, at, passed });
    if (model.stats.wrongColumn && unseen.length > 0 && value < strength)
      fail(
        "attack",
        "damage does not come off strength",
        `${owner} was attacked, and a number went from ${strength} to ${value}, but it is not the one shown as strength. Damage comes off strength, and hit points stay as they are. If your code does that, look at the order of the table's columns.`,
        { at, blocks: true },
      );
  }
}

/** Takes up from a strength, and notes what the attacks since the last one did. */
export function settle(
  { standingOf, findings }: BattleHearing,
  target: string,
  after: number,
  shown: boolean,
  at: Place,
): void {
  const { strength: before, unseen: attacks, passed } = standingOf(target);
  Object.assign(standingOf(target), { strength: after, unseen: [], passed: false });
  if (before !== undefined && attacks.length > 0)
    findings.wounds.push({ attacks, target, before, after, shown, passed, at });
}
