import { canGive, describeAmounts } from "../../../referee/odds/distribution.js";
import { groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import type { BattleReferee } from "./battle.js";
import type { DamageReading } from "./damage-readings.js";
import type { Attack, Wound } from "./hearing.js";

/** Whether what `damage-odds` found would explain that these attacks dealt too little, or another wrong amount. */
export type Explains = (attacks: readonly Attack[], isTooLittle: boolean) => boolean;
/** What calls of getDamage() have shown. */
export type KnownDamage = { reading: DamageReading; explains: Explains };

const MANY_WOUNDS = 100;

/** `attack` and `death`, by the amounts. Gives how many attacks could be checked. */
export function judgeWounds(
  referee: BattleReferee,
  wounds: readonly Wound[],
  reading: DamageReading,
  explains: Explains,
): number {
  const seen = wounds.filter(({ shown }) => shown);
  const unseen = wounds.filter(({ shown }) => !shown);
  const isByHumans = ({ attacks }: Wound): boolean => attacks.every(({ species }) => species === "Human");
  const isTold = (wound: Wound): boolean =>
    isByHumans(wound) && wound.attacks.every(({ announced }) => announced.length > 0);
  const plain = new Set(seen.filter((wound) => wound.attacks.length === 1 && wound.after > 0 && isTold(wound)));
  const announces = areAnnouncements([...plain]);
  const addsUp = ({ attacks, before, after }: Wound): boolean =>
    attacks.some(({ announced }) => announced.includes(before - after));
  for (const wound of seen) {
    const { target, before, after, at } = wound;
    const message = `The program announced ${numbersOf(wound)} damage, but ${target}'s strength went from ${before} to ${after}, which is ${before - after}.`;
    const isMistaken = announces && plain.has(wound) && !addsUp(wound);
    if (isMistaken)
      referee.fail("attack", { kind: "the damage taken is not the damage announced", message, at, blocks: true });
    else judgeAmount(referee, wound, reading, explains);
  }
  const retold = [...plain].filter((wound) => wound.attacks[0]?.isRetold && addsUp(wound));
  for (const wound of retold.length > Math.max(5, plain.size / 2) ? retold : []) {
    const message = `A Human attacks once, but the program announced ${numbersOf(wound)} damage, and ${wound.target} lost only ${wound.before - wound.after}. Is getDamage() called twice?`;
    referee.fail("attack", { kind: "one attack is announced twice", message, at: wound.at });
  }
  const isTrusted = announces && plain.size >= 10 && [...plain].every(addsUp);
  // Humans have no bonus. Where none is ever seen to deal too much, no other fault explains an early death by them.
  const byHumans = seen.filter(isByHumans);
  const humansHold =
    byHumans.length >= MANY_WOUNDS &&
    byHumans.every(({ attacks, before, after }) => before - after <= reading.most(attacks));
  for (const wound of unseen) {
    const { attacks, target, before, at } = wound;
    const standsAlone = humansHold && isByHumans(wound);
    if (referee.hasFailed("attack") && !standsAlone) continue;
    const told = isTrusted && isTold(wound);
    const most = told ? announcedTotal(attacks) : reading.most(attacks);
    const message = `${target} had ${before} strength and ${told ? "took" : "can have taken at most"} ${most} damage, but was removed. A player should be removed at 0, and not before.`;
    const causedBy = !told && !standsAlone && explains(attacks, false) ? "damage-odds" : undefined;
    if (before > most) referee.fail("death", { kind: "a player is removed too soon", message, at, causedBy });
  }
  // With no strength shown after any attack, the damage that Humans announce must add up to each death.
  const summed = unseen.filter(
    (wound) => isTold(wound) && wound.attacks.every(({ announced }) => announced.length === 1),
  );
  const diesOnTime = ({ attacks, before }: Wound): boolean =>
    announcedTotal(attacks) >= before && announcedTotal(attacks.slice(0, -1)) < before;
  return seen.length || (summed.every(diesOnTime) ? summed.length : 0);
}

function judgeAmount(
  referee: BattleReferee,
  { attacks, target, before, after, at }: Wound,
  reading: DamageReading,
  explains: Explains,
): void {
  const drop = before - after;
  const distribution = reading.distributionOf(...attacks);
  const most = reading.most(attacks);
  const [attack] = attacks;
  const least = distribution?.findIndex(Boolean) ?? attacks.length;
  const isPossible = drop <= most && (after === 0 || (distribution ? canGive(distribution, drop) : drop >= least));
  if (isPossible || attack === undefined || before <= 0) return;
  const rule = distribution
    ? `${attack.attacker}, ${reading.describe(attack)}, should deal ${describeAmounts(distribution)}.`
    : `${attacks.length === 1 ? "An attack" : `${attacks.length} attacks`} should deal at least ${least}${Number.isFinite(most) ? ` and at most ${most}` : ""}.`;
  const kind =
    drop < 0 ? "an attack raises strength" : drop === 0 ? "an attack does nothing" : "an impossible amount of damage";
  const message = `${target} was attacked, and ${target}'s strength ${drop === 0 ? `stayed at ${before}` : `went from ${before} to ${after}`}. ${rule}`;
  referee.fail("attack", {
    kind,
    message,
    at,
    blocks: true,
    causedBy: drop >= 0 && explains(attacks, drop < least) ? "damage-odds" : undefined,
  });
}

// "Has dealt 40 damage in all" only ever grows, and a number that stays the same for two players is a trait of theirs.
function areAnnouncements(wounds: readonly Wound[]): boolean {
  const nearlyAlways = (keyOf: (wound: Wound) => string, holds: (step: [Wound, Wound]) => boolean): boolean => {
    const series = groupBy(
      wounds,
      (wound) => `${wound.at.exchange.session.index} ${wound.attacks[0]?.attacker} ${keyOf(wound)}`,
    );
    return shareOf([...series.values()].flatMap(neighbours), holds) > 0.9;
  };
  const least = ({ attacks }: Wound): number => Math.min(...attacks.flatMap(({ announced }) => announced));
  const grows = nearlyAlways(
    () => "",
    ([a, b]) => least(b) > least(a),
  );
  return (
    new Set(wounds.map(numbersOf)).size > 2 &&
    !grows &&
    !nearlyAlways(
      ({ target }) => target,
      ([a, b]) => numbersOf(a) === numbersOf(b),
    )
  );
}

function numbersOf({ attacks }: Wound): string {
  return attacks.flatMap(({ announced }) => announced).join(" and ");
}

function announcedTotal(attacks: readonly Attack[]): number {
  return attacks.reduce((sum, { announced }) => sum + Math.max(...announced), 0);
}
