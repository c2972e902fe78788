import { bestBy, groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import type { BattleReferee } from "./battle.js";
import { type DamageReading, describeAmounts, withArticle } from "./damage-readings.js";
import type { Attack, Wound } from "./strengths.js";

/** The likelihood given to a blow whose cap was not shown. */
const UNKNOWN = 0.02;
/** Among this many blows, a few impossible ones are a fault. Among fewer, they point to another reading. */
const MANY_BLOWS = 200;

/** The reading under which the blows are likeliest. */
export function likeliestReading(readings: readonly DamageReading[], wounds: readonly Wound[]): DamageReading {
  const impossible = wounds.length < MANY_BLOWS ? 1e-300 : 1e-6;
  const chanceOf = ({ attacks, before, after }: Wound, reading: DamageReading): number => {
    const distribution = reading.distributionOfWound(attacks);
    if (distribution === undefined) return before - after > mostDamage(attacks, reading) ? 0 : UNKNOWN;
    return after === 0
      ? distribution.slice(before).reduce((sum, chance) => sum + chance, 0)
      : (distribution[before - after] ?? 0);
  };
  const likelihood = (reading: DamageReading): number =>
    wounds.reduce((sum, wound) => sum + Math.log(Math.max(impossible, chanceOf(wound, reading))), 0);
  return bestBy(readings, likelihood) as DamageReading;
}

/** `attack` and `death`, by the amounts. Gives how many attacks could be checked. */
export function judgeWounds(referee: BattleReferee, wounds: readonly Wound[], reading: DamageReading): number {
  const plain = wounds.filter(({ attacks, after, shown }) => attacks.length === 1 && shown && after > 0);
  const human = plain.filter(({ attacks }) => attacks[0]?.species === "Human" && attacks[0].announced.length > 0);
  const announces =
    new Set(human.map(({ attacks }) => attacks[0]?.announced.join())).size > 2 &&
    !areRunningTotals(human) &&
    !areFixed(human);
  for (const wound of wounds.filter(({ shown }) => shown)) {
    if (judgeAmount(referee, wound, reading) && announces && plain.includes(wound)) judgeArithmetic(referee, wound);
  }
  const trusted = announces && human.length >= 10 && shareOf(human, addsUp) === 1;
  const unseen = wounds.filter(({ shown }) => !shown);
  if (!referee.hasFailed("attack")) for (const wound of unseen) judgeKill(referee, wound, reading, trusted);
  const seen = wounds.length - unseen.length;
  if (seen > 0) return seen;
  // With no strength shown after any attack, the damage that Humans announce must add up to each death.
  const summed = unseen.filter(({ attacks }) =>
    attacks.every(({ species, announced }) => species === "Human" && announced.length === 1),
  );
  const diesOnTime = ({ attacks, before }: Wound): boolean =>
    announcedTotal(attacks) >= before && announcedTotal(attacks.slice(0, -1)) < before;
  return summed.every(diesOnTime) ? summed.length : 0;
}

function judgeAmount(referee: BattleReferee, wound: Wound, reading: DamageReading): boolean {
  const { attacks, target, before, after, at } = wound;
  const drop = before - after;
  const [attack] = attacks;
  const distribution = reading.distributionOfWound(attacks);
  const most = mostDamage(attacks, reading);
  const possible =
    after === 0 ? drop <= most : distribution ? (distribution[drop] ?? 0) > 0 : drop >= attacks.length && drop <= most;
  if (possible || attack === undefined || before <= 0) return true;
  const change = drop === 0 ? `stayed at ${before}` : `went from ${before} to ${after}`;
  const cap = reading.rules.damageCap === "strength" ? attack.strength : attack.hitPoints;
  const rule =
    distribution && attack.species
      ? `${attack.attacker}, ${withArticle(attack.species)} with ${cap} ${reading.capName}, deals ${describeAmounts(distribution)}.`
      : `${attacks.length === 1 ? "An attack deals" : `${attacks.length} attacks deal`} at least ${attacks.length}${Number.isFinite(most) ? ` and at most ${most}` : ""}.`;
  const kind =
    drop < 0 ? "an attack raises strength" : drop === 0 ? "an attack does nothing" : "an impossible amount of damage";
  referee.fail("attack", {
    kind,
    message: `${target} was attacked, and ${target}'s strength ${change}. ${rule}`,
    at,
    causedBy: drop < 0 ? undefined : "damage-odds",
  });
  return false;
}

function judgeArithmetic(referee: BattleReferee, wound: Wound): void {
  const { attacks, target, before, after, at } = wound;
  const announced = attacks[0]?.announced ?? [];
  if (attacks[0]?.species !== "Human" || announced.length === 0 || addsUp(wound)) return;
  const message = `The program announced ${announced.join(" and ")} damage, but ${target}'s strength went from ${before} to ${after}, which is ${before - after}.`;
  referee.fail("attack", { kind: "the damage taken is not the damage announced", message, at });
}

function judgeKill(
  referee: BattleReferee,
  { attacks, target, before, at }: Wound,
  reading: DamageReading,
  trusted: boolean,
): void {
  const told = trusted && attacks.every(({ species, announced }) => species === "Human" && announced.length > 0);
  const most = told ? announcedTotal(attacks) : mostDamage(attacks, reading);
  if (before <= most) return;
  const message = `${target} had ${before} strength and took ${told ? "" : "at most "}${most} damage, but was removed. A player is removed at 0, and not before.`;
  referee.fail("death", {
    kind: "a player is removed too soon",
    message,
    at,
    causedBy: told ? undefined : "damage-odds",
  });
}

// "Has dealt 40 damage in all" only ever grows, and is no announcement of one blow.
function areRunningTotals(wounds: readonly Wound[]): boolean {
  const least = ({ attacks }: Wound): number => Math.min(...(attacks[0]?.announced ?? []));
  return nearlyAlways(
    wounds,
    ({ attacks }) => `${attacks[0]?.attacker}`,
    (a, b) => least(b) > least(a),
  );
}

// A number that stays the same whenever one player attacks another is a trait of theirs, such as hit points.
function areFixed(wounds: readonly Wound[]): boolean {
  return nearlyAlways(
    wounds,
    ({ attacks, target }) => `${attacks[0]?.attacker} ${target}`,
    (a, b) => a.attacks[0]?.announced.join() === b.attacks[0]?.announced.join(),
  );
}

/** Whether `holds` from one wound to the next, among those of one game that have the same key. */
function nearlyAlways(
  wounds: readonly Wound[],
  keyOf: (wound: Wound) => string,
  holds: (earlier: Wound, later: Wound) => boolean,
): boolean {
  const series = groupBy(wounds, (wound) => `${wound.at.exchange.session.index} ${keyOf(wound)}`);
  const steps = [...series.values()].flatMap(neighbours);
  return steps.length > 0 && shareOf(steps, ([earlier, later]) => holds(earlier, later)) > 0.9;
}

function addsUp({ attacks, before, after }: Wound): boolean {
  return attacks[0]?.announced.includes(before - after) ?? false;
}

function announcedTotal(attacks: readonly Attack[]): number {
  return attacks.reduce((sum, { announced }) => sum + Math.max(...announced), 0);
}

function mostDamage(attacks: readonly Attack[], reading: DamageReading): number {
  return attacks.reduce(
    (sum, attack) => sum + (reading.distributionFor(attack.species, attack)?.length ?? Infinity) - 1,
    0,
  );
}
