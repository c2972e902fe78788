import { SeededDice, STREAM } from "../../engine/dice.js";
import type { Strategy } from "../../engine/game.js";
import type { Grader } from "../grader.js";
import { judgeUniform, many, uniformDrawsNeeded } from "../odds/bias.js";
import type { Referee } from "../referee.js";
import { type Draw, followGame } from "./follow-game.js";
import { MessageMatcher } from "./message-matcher.js";
import type { ReplayPlan } from "./plan.js";

const GAMES = { least: 60, most: 3000 };

/** A grader that plays the game's strategies, runs the rules on the dice that the program shows, and compares. */
export function gradeByReplay(plan: ReplayPlan): Grader {
  return {
    checks: plan.checks.map(({ id, title, points, draw }) => ({ id, title, points, statistical: draw !== undefined })),
    vocabulary: plan.vocabulary,
    play: (referee) => play(referee, plan),
  };
}

async function play(referee: Referee, plan: ReplayPlan): Promise<void> {
  const { game, seed } = referee.brief;
  const players = Object.values<Strategy>(game.strategies).map((strategy) => strategy.prepare(referee.rules, {}));
  const matcher = new MessageMatcher(referee.reader, referee.messages, game.ownMessages ?? []);
  const draws: Draw[] = [];
  const odds = plan.checks.flatMap(({ id, draw }) => (draw === undefined ? [] : [{ id, label: draw }]));
  const sampleOf = (label: string) => {
    const all = draws.filter((draw) => draw.label === label);
    const { low = 0, high = 0 } = all[0] ?? {};
    const needed = uniformDrawsNeeded(low, high, referee.alpha);
    const values = all.filter((draw) => draw.low === low && draw.high === high).map(({ value }) => value);
    return { low, high, needed, values: values.slice(0, needed) };
  };
  const wantsDraws = (): boolean =>
    draws.length > 0 && odds.map(({ label }) => sampleOf(label)).some(({ values, needed }) => values.length < needed);
  let understood = true;
  for (
    let index = 0;
    referee.canPlay && index < GAMES.most && (index < GAMES.least || (understood && wantsDraws()));
    index++
  ) {
    const player = players[index % players.length];
    if (player === undefined) break;
    const dice = new SeededDice(seed, index, STREAM.strategy);
    understood = (await followGame({ referee, plan, matcher, draws }, player, dice)) && understood;
    if (index === 0 && !referee.soundsLikeTheGame) break;
  }
  if (!referee.soundsLikeTheGame) return referee.giveUp();
  for (const { id, label } of odds) {
    const { values, needed, ...range } = sampleOf(label);
    // Games that we lost track of may have hidden some values and not others.
    if (!understood || values.length < needed) continue;
    const fault = judgeUniform(values, { subject: `The ${label}`, unit: "draws", ...range }, referee.alpha);
    if (fault === undefined) referee.pass(id, `No bias in ${many(values.length)} draws.`);
    else referee.fail(id, { ...fault, at: referee.sessions[0] && { exchange: referee.sessions[0].last } });
  }
}
