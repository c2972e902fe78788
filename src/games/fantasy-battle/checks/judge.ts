import { counted } from "../../../engine/words.js";
import { many } from "../../../referee/odds.js";
import type { Battle, BattleReferee, Turn } from "./battle.js";
import { acceptedReadings, type DamageReading } from "./damage-readings.js";
import { expectRoster } from "./expect-wording.js";
import { type Findings, judgeBattle } from "./judge-battle.js";
import { chargeSlips } from "./judge-order.js";
import { judgeRoster } from "./judge-roster.js";
import { judgeWounds, likeliestReading } from "./judge-wounds.js";
import type { Model } from "./model.js";

/** Follows every battle, and reports what single turns show. */
export function followBattles(referee: BattleReferee, battles: readonly Battle[], model: Model): Findings {
  const findings: Findings = { wounds: [], changes: [], slips: [], reached: new Map(), quitReadings: new Set() };
  for (const battle of battles) {
    const signedUp = judgeRoster(referee, battle, model);
    expectRoster(referee, battle);
    if (!signedUp) continue;
    findings.reached.set("players", Math.max(findings.reached.get("players") ?? 0, battle.entrants.length));
    judgeBattle(referee, battle, model, findings);
  }
  return findings;
}

/** Decides the checks that depend on all the battles. `known` is the damage reading, where getDamage() has shown it. */
export function concludeBattles(
  referee: BattleReferee,
  findings: Findings,
  crowd: number,
  known?: DamageReading,
): void {
  const { changes, reached, quitReadings } = findings;
  // If only those who pass are ever changed, passing is at fault, and what they lose to attacks cannot be told.
  const passingChanges = changes.length > 0 && changes.every(({ passed }) => passed);
  for (const { fault } of changes) referee.fail(passingChanges ? "pass-quit" : "attack", fault);
  const wounds = findings.wounds.filter(({ passed }) => !(passed && passingChanges));
  const count = (rule: string): number => reached.get(rule) ?? 0;
  chargeSlips(referee, findings);
  const readings = acceptedReadings(referee);
  const { damageCap } = (known ?? likeliestReading(readings, wounds)).rules;
  // The first with that cap allows the most amounts. Which of a Balrog's attacks may be demonic is a matter of odds.
  const reading = readings.find(({ rules }) => rules.damageCap === damageCap) as DamageReading;
  const attacks = judgeWounds(referee, wounds, reading);
  if (attacks > 0 && !referee.hasFailed("attack")) referee.readings.damageCap ??= reading.rules.damageCap;
  const [quit] = quitReadings;
  if (quit !== undefined && !referee.hasFailed("pass-quit")) referee.readings.quit = quit;

  if (count("players") >= Math.max(1, crowd))
    referee.pass("roster", `${count("players")} players joined, each with the species chosen.`);
  if (count("after an attack") + count("after a pass") > 0)
    referee.pass("turn-order", `Turns went round in order, also after ${counted(count("after a death"), "death")}.`);
  if (attacks > 0)
    referee.pass(
      "attack",
      `In ${many(attacks)} attacks, only the chosen opponent lost strength, by a possible amount.`,
    );
  if (count("death") > 0 && attacks > 0) referee.pass("death", `${count("death")} players were removed, each at 0.`);
  if (quit !== undefined || (crowd === 0 && count("after a pass") > 0))
    referee.pass("pass-quit", "Pass moves on and changes nothing, and quit works.");
  if (count("winner") > 0) referee.pass("ending", "The last player is named the winner, and the program ends.");
  else if (findings.deadPlayOn !== undefined) referee.fail("ending", findings.deadPlayOn);
  if (findings.refusedTarget !== undefined && wounds.length === 0) judgeRefusedTarget(referee, findings.refusedTarget);
  const battled = count("at the start") + findings.slips.length + wounds.length > 0;
  const cause = battled ? "attack" : referee.hasFailed("roster") ? "roster" : "ending";
  for (const check of ["turn-order", "attack", "death", "pass-quit", "ending", "damage-odds"])
    referee.block(check, cause);
}

// The handout's own question asks for a name. A question in other words may want something that we did not try.
function judgeRefusedTarget(referee: BattleReferee, { exchanges: [question, answer], target }: Turn): void {
  const asksLikeHandout = question?.output.includes(referee.messages.opponentPrompt?.trim() ?? "\0");
  if (answer === undefined || answer.typed !== target || !asksLikeHandout) {
    referee.doubt("attack", "We found no way to name an opponent that the program takes.");
    return;
  }
  const message = `${target} was in the game, but could not be attacked by that name. Are names compared with equals?`;
  referee.fail("attack", { kind: "an opponent's name is refused", message, at: { exchange: answer } });
}
