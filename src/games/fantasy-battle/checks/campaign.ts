import type { Dice } from "../../../engine/dice.js";
import { range } from "../../../statistics/tally.js";
import { SPECIES, type Species } from "../damage.js";
import type { Battle, BattleReferee } from "./battle.js";
import type { Commander, Order } from "./commander.js";
import { fight, type Tactic } from "./fight.js";
import { learnModel, type Model } from "./model.js";
import type { LineUp } from "./recruiter.js";

export const CROWD = 30;
const SCOUTING = { battles: 6, turns: 1500 };
const FIGHTING = { battles: 36, turns: 4000 };
const PASS: Order = { action: "pass" };

/** Learns what the program's sentences mean, then plays to reach every rule. */
export async function playCampaign(
  referee: BattleReferee,
  commander: Commander,
): Promise<{ battles: Battle[]; model: Model }> {
  const battles: Battle[] = [];
  let model = learnModel(battles, commander.reader);
  const play = async (lineUp: LineUp, tactic: Tactic): Promise<void> => {
    if (referee.canPlay) battles.push(await fight(commander, model, lineUp, tactic));
  };
  const brawl = async (limit: typeof FIGHTING): Promise<void> => {
    const from = battles.length;
    const turns = (): number => battles.slice(from).reduce((sum, battle) => sum + battle.turns.length, 0);
    for (let game = 0; game < limit.battles && turns() < limit.turns && !(referee.hasStalled && game > 1); game++) {
      // Humans deal plain amounts, which makes their arithmetic the easiest to check.
      const species = game % 3 === 2 ? range(0, 3).map((): Species => "Human") : mixed(3 + (game % 4), game);
      await play({ species }, skirmish(referee.dice, game % 2 === 0, referee.hasStalled ? 40 : Infinity));
    }
  };
  for (const size of [3, 4]) await play({ species: mixed(size, size) }, script(passes(2 * size + 1)));
  model = learnModel(battles, commander.reader);
  await play({ species: mixed(4, 0), flipCase: true }, script(passes(1)));
  await play({ species: mixed(CROWD, 0) }, script(passes(CROWD + 1)));
  for (const action of ["pass", "quit", "attack"] as const) {
    await play({ species: mixed(4, 3) }, script([PASS, { action, flipCase: true }, ...passes(4)]));
  }
  for (const seat of range(0, 3))
    await play({ species: mixed(4, seat) }, script([...passes(seat), { action: "quit" }, ...passes(7)]));
  await brawl(SCOUTING);
  model = learnModel(battles, commander.reader);
  for (const seat of range(0, 2))
    await play({ species: mixed(3, seat) }, script([...passes(seat), { action: "quit" }, { action: "quit" }]));
  await brawl(FIGHTING);
  // A duel reaches the ending even where the first death spoils a larger battle.
  for (const first of range(0, 2))
    if (!referee.hasStalled) await play({ species: mixed(2, first) }, skirmish(referee.dice, true, Infinity));
  return { battles, model: learnModel(battles, commander.reader) };
}

function mixed(size: number, first: number): Species[] {
  return range(first, first + size - 1).map((seat) => SPECIES[seat % SPECIES.length] as Species);
}

/** Attacks at random, or gangs up on one player at a time. Either way, players on both sides of the attacker die. */
function skirmish(dice: Dice, gangUp: boolean, maxTurns: number): Tactic {
  let victim: string | undefined;
  return ({ targets, actor, turn }) => {
    if (turn >= maxTurns) return undefined;
    if (targets.length === 0 || dice.chance("pass", 8)) return PASS;
    const anyone = targets[dice.roll("target", 0, targets.length - 1)];
    if (victim === undefined || (victim !== actor && !targets.includes(victim))) victim = anyone;
    return { action: "attack", target: gangUp && victim !== actor ? victim : anyone };
  };
}

function script(orders: readonly Order[]): Tactic {
  return ({ turn, targets }) => {
    const order = orders[turn];
    return order?.action === "attack" ? { ...order, target: targets.at(-1) } : order;
  };
}

function passes(count: number): Order[] {
  return range(1, count).map(() => PASS);
}
