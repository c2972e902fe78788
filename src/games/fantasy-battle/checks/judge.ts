import { counted } from "../../../engine/words.js";
import { allOf, Hearing } from "../../../referee/judge/hearing.js";
import { many } from "../../../referee/odds/bias.js";
import { type BattleEvent, type BattleState, END_OF_ROSTER } from "../rules.js";
import type { Battle, BattleReferee, Turn } from "./battle.js";
import { type DamageReading, likeliestReadings } from "./damage-readings.js";
import { type BattleHearing, Findings, type Standing } from "./hearing.js";
import { judgeEnd } from "./judge-ending.js";
import { judgeMove } from "./judge-move.js";
import { chargeSlips, judgeOrder } from "./judge-order.js";
import { judgeRoster, judgeSpecies } from "./judge-roster.js";
import { judgeWounds, type KnownDamage } from "./judge-wounds.js";
import type { Model } from "./model.js";
import { takeReadings } from "./standings.js";
import { wordsOf } from "./words.js";

/** Follows every battle, and reports what single turns show. */
export function followBattles(referee: BattleReferee, battles: readonly Battle[], model: Model): Findings {
  const findings = new Findings();
  for (const battle of battles) {
    const standings = new Map<string, Standing>();
    const standingOf = (name: string) =>
      standings.get(name) ?? (standings.set(name, { unseen: [], passed: false }).get(name) as Standing);
    const known = { model, battle, findings, standingOf, speciesAsChosen: judgeSpecies(referee, battle, model) };
    followBattle(
      Object.assign(new Hearing<BattleState, BattleEvent>(referee), known),
      judgeRoster(referee, battle, model),
    );
  }
  return findings;
}

/** Decides the checks that depend on all the battles. A roster of `crowd` players shows that any number may join. */
export function concludeBattles(referee: BattleReferee, findings: Findings, crowd: number, known?: KnownDamage): void {
  const { changes, mostPlayers, refusedTarget, deadPlayOn } = findings;
  // If only those who pass are ever changed, passing is at fault, and what they lose to attacks cannot be told.
  const passingChanges = changes.length > 0 && changes.every(({ passed }) => passed);
  for (const change of changes) referee.fail(passingChanges ? "pass-quit" : "attack", { ...change, blocks: true });
  for (const death of changes.length === 0 ? findings.strayDeaths : []) referee.fail("death", death);
  const wounds = findings.wounds.filter(({ passed }) => !(passed && passingChanges));
  chargeSlips(referee, findings);
  const reading = known?.reading ?? (likeliestReadings(referee, wounds)[0] as DamageReading);
  const attacks = judgeWounds(referee, wounds, reading, known?.explains ?? (() => true));
  if (attacks > 0 && !referee.hasFailed("attack")) referee.readings.damageCap ??= reading.rules.damageCap;
  const [quit] = findings.quitReadings;
  if (quit !== undefined && !referee.hasFailed("pass-quit")) referee.readings.quit = quit;

  const count = (rule: string): number => referee.coverage.count(rule);
  const passIf = (holds: unknown, check: string, message: string): unknown => holds && referee.pass(check, message);
  passIf(mostPlayers >= Math.max(1, crowd), "roster", `${mostPlayers} players joined, each with the species chosen.`);
  passIf(
    count("after an attack") + count("after a pass"),
    "turn-order",
    `Turns went round in order, also after ${counted(count("after a death"), "death")}.`,
  );
  passIf(
    attacks,
    "attack",
    `In ${many(attacks)} attacks, only the chosen opponent lost strength, by a possible amount.`,
  );
  passIf(
    count("death") && attacks,
    "death",
    `${count("death")} players were removed, and none was seen to have strength left.`,
  );
  passIf(
    quit || (crowd === 0 && count("after a pass")),
    "pass-quit",
    "Pass moves on and changes nothing, and quit works.",
  );
  passIf(count("winner"), "ending", "The last player is named the winner, and the program ends.");
  if (count("winner") === 0 && deadPlayOn) referee.fail("ending", deadPlayOn);
  if (refusedTarget && wounds.length === 0) judgeRefusedTarget(referee, refusedTarget);
}

function followBattle(hearing: BattleHearing, isSignedUp: boolean): void {
  const { state, model, battle, findings } = hearing;
  const { opening, entrants, start, turns } = battle;
  // A program that ends at a quit is judged there, so the rules go on only for the other reading.
  state.rules = { ...state.rules, quit: "leave" };
  hearing.follow(
    [opening],
    ({ ended }) => !ended,
    (due, { ended }) => (ended ? undefined : allOf(due)),
  );
  hearing.follow(
    entrants,
    ({ name, species }) => Boolean(hearing.step({ type: "join", name, species })),
    (due, entrant) =>
      entrant.letter && ((start && !battle.isFull) || entrant !== entrants.at(-1)) ? allOf(due) : undefined,
  );
  if (!isSignedUp || start === undefined) return;
  findings.mostPlayers = Math.max(findings.mostPlayers, entrants.length);
  const impostor = { seat: entrants.length, name: END_OF_ROSTER, species: "Human", strength: 1, hitPoints: 1 } as const;
  state.fighters = model
    .playersOf(battle)
    .map((name) => state.fighters.find((one) => one.name === name) ?? { ...impostor });
  for (const { exchanges, name } of entrants) takeReadings(hearing, model.statsIn(exchanges.slice(1), name), false);
  const judgeStart = (): boolean => {
    takeReadings(hearing, model.statsIn(start.exchanges), false);
    hearing.step({ type: "begin" });
    return judgeEnd(hearing, start) && judgeOrder(hearing, start);
  };
  const judgeTurn = (turn: Turn, index: number): boolean =>
    judgeMove(hearing, turn, index) && judgeEnd(hearing, turn, turn) && judgeOrder(hearing, turn, turn);
  if (hearing.follow([start], judgeStart, (due) => wordsOf(hearing, due, start)))
    hearing.follow(turns, judgeTurn, (due, turn) => wordsOf(hearing, due, turn, turn));
}

// The handout's own question asks for a name. A question in other words may want something that we did not try.
function judgeRefusedTarget(referee: BattleReferee, { exchanges: [question, answer], target, end }: Turn): void {
  const message = `${target} was in the game, but could not be attacked by that name. Are names compared with equals?`;
  const at = { exchange: answer ?? end };
  if (question && answer?.typed === target && referee.reader.finds("opponentPrompt", question))
    referee.fail("attack", { kind: "an opponent's name is refused", message, at, blocks: true });
  else referee.doubt("attack", "We found no way to name an opponent that the program takes.", at);
}
