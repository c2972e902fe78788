import type { Fault } from "../../../referee/ledger.js";
import { groupBy } from "../../../statistics/tally.js";
import type { Hearing } from "./judge-battle.js";
import type { StatReading } from "./read-stats.js";

/** Holds each number to the one shown before, and takes up from it. */
export function takeReadings(hearing: Hearing, readings: readonly StatReading[]): void {
  const { strengths, table, fail } = hearing;
  for (const { owner, stat, value, said } of readings) {
    if (stat !== "strength" || value >= 0) continue;
    fail("death", {
      kind: "strength goes below 0",
      message: `${owner}'s strength is shown as ${value}. It stops at 0.`,
      at: said,
    });
  }
  const present = readings.filter(({ owner }) => table.fighters.includes(owner));
  for (const reading of present) if (reading.stat === "hitPoints") takeHitPoints(hearing, reading);
  for (const [owner, shown] of groupBy(
    present.filter(({ stat }) => stat === "strength"),
    ({ owner }) => owner,
  )) {
    const { strength, unseen } = strengths.of(owner);
    // "From 80 to 65" and "65, down from 80" both show the old strength beside the new.
    const reading = shown.findLast(({ value }) => value !== strength) ?? (shown.at(-1) as StatReading);
    const lowest = Math.min(...shown.map(({ value }) => value));
    takeStrength(hearing, strength === undefined || unseen.length > 1 ? { ...reading, value: lowest } : reading);
  }
}

function takeHitPoints(hearing: Hearing, { owner, value, said }: StatReading): void {
  const standing = hearing.strengths.of(owner);
  const was = standing.hitPoints ?? value;
  standing.hitPoints = value;
  if (was === value) return;
  const message = `${owner}'s hit points went from ${was} to ${value}. Only strength changes, and only by an attack.`;
  noteChange(hearing, standing.passed, { kind: "hit points change", message, at: said });
}

function takeStrength(hearing: Hearing, { owner, value, said }: StatReading): void {
  const { strengths, findings, fail, model } = hearing;
  const wound = strengths.settle(owner, value, true, said);
  if (wound === undefined) return;
  const change = `went from ${wound.before} to ${value}`;
  if (wound.attacks.length > 0) findings.wounds.push(wound);
  else if (value !== wound.before) {
    const message = `${owner} ${wound.passed ? "passed and " : ""}was not attacked, but ${owner}'s strength ${change}.`;
    noteChange(hearing, wound.passed, { kind: "a player who was not attacked is changed", message, at: said });
  }
  if (model.stats.wrongColumn && wound.attacks.length > 0 && value < wound.before) {
    const message = `The attack left ${owner}'s strength as it was, and another number ${change}. Damage comes off strength.`;
    fail("attack", { kind: "damage does not come off strength", message, at: said });
  }
}

// Before the first move a program may still be setting its players up.
function noteChange({ findings, moves }: Hearing, passed: boolean, fault: Fault): void {
  if (moves > 0) findings.changes.push({ passed, fault });
}
