import type { Dice } from "../../../engine/dice.js";
import { range } from "../../../statistics/tally.js";
import { SPECIES, type Species } from "../damage.js";
import type { Battle } from "./battle.js";
import type { Commander, Order } from "./commander.js";
import { fight, type Tactic } from "./fight.js";
import { Model } from "./model.js";

export const CROWD = 30;
const SCOUTING = { battles: 6, turns: 1500 };
const FIGHTING = { battles: 36, turns: 4000 };
const [PASS, QUIT] = [{ action: "pass" }, { action: "quit" }] as const;

/** Learns what the program's sentences mean, then plays to reach every rule. */
export async function playCampaign(commander: Commander): Promise<{ battles: Battle[]; model: Model }> {
  const { referee } = commander;
  const battles: Battle[] = [];
  let model = new Model(battles, referee.reader);
  const play = async (lineUp: readonly Species[], tactic: Tactic, flipCase?: boolean): Promise<void> => {
    if (referee.canPlay) battles.push(await fight(commander, model, lineUp, tactic, flipCase));
  };
  const brawl = async (limit: typeof FIGHTING, from = battles.length): Promise<void> => {
    const turns = (): number => battles.slice(from).reduce((sum, battle) => sum + battle.turns.length, 0);
    for (let game = 0; game < (referee.hasStalled ? 2 : limit.battles) && turns() < limit.turns; game++) {
      // Humans deal plain amounts, which makes their arithmetic the easiest to check.
      const lineUp = game % 3 === 2 ? range(0, 3).map((): Species => "Human") : mixed(3 + (game % 4), game);
      await play(lineUp, skirmish(referee.dice, game % 2 === 0, referee.hasStalled ? 40 : Infinity));
    }
  };
  for (const size of [3, 4]) await play(mixed(size, size), script(2 * size + 1));
  model = new Model(battles, referee.reader);
  await play(mixed(4, 0), script(1), true);
  await play(mixed(CROWD, 0), script(CROWD + 1));
  for (const action of ["pass", "quit", "attack"] as const)
    await play(mixed(4, 3), script(1, [{ action, flipCase: true }], 4));
  for (const seat of range(0, 3)) await play(mixed(4, seat), script(seat, [QUIT], 7));
  await brawl(SCOUTING);
  model = new Model(battles, referee.reader);
  for (const seat of range(0, 2)) await play(mixed(3, seat), script(seat, [QUIT, QUIT]));
  await brawl(FIGHTING);
  // A duel reaches the ending even where the first death spoils a larger battle.
  for (const first of range(0, 2)) if (!referee.hasStalled) await play(mixed(2, first), skirmish(referee.dice, true));
  return { battles, model: new Model(battles, referee.reader) };
}

function mixed(size: number, first: number): Species[] {
  return range(first, first + size - 1).map((seat) => SPECIES[seat % SPECIES.length] as Species);
}

/** Attacks at random, or gangs up on one player at a time. Either way, players on both sides of the attacker die. */
function skirmish(dice: Dice, gangUp: boolean, maxTurns = Infinity): Tactic {
  let victim: string | undefined;
  return ({ targets, actor, turn }) => {
    if (turn >= maxTurns) return undefined;
    if (targets.length === 0 || dice.chance("pass", 8)) return PASS;
    const anyone = targets[dice.roll("target", 0, targets.length - 1)];
    if (victim === undefined || (victim !== actor && !targets.includes(victim))) victim = anyone;
    return { action: "attack", target: gangUp && victim !== actor ? victim : anyone };
  };
}

/** `orders`, with so many passes before and after them. */
function script(before: number, orders: readonly Order[] = [], after = 0): Tactic {
  const all: Order[] = [...range(1, before).map(() => PASS), ...orders, ...range(1, after).map(() => PASS)];
  return ({ turn, targets }) => (all[turn]?.action === "attack" ? { ...all[turn], target: targets.at(-1) } : all[turn]);
}
