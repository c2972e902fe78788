import type { Species } from "../damage.js";
import { type Battle, partsOf } from "./battle.js";
import type { Commander, Order } from "./commander.js";
import type { Model } from "./model.js";

/** Gives the next move, or undefined to leave the game. `targets` are the opponents who are surely still in it. */
export type Tactic = (now: {
  turn: number;
  actor: string;
  targets: string[];
  strengths: Map<string, number>;
}) => Order | undefined;

const MAX_TURNS = 500;

/** Plays one battle. A player who may be dead is never attacked: the others pass until the turns show which it is. */
export async function fight(
  commander: Commander,
  model: Model,
  lineUp: readonly Species[],
  tactic: Tactic,
  flipCase?: boolean,
): Promise<Battle> {
  const battle = await commander.begin(lineUp, flipCase);
  const seats = model.playersOf(battle);
  // Those who are watched are in doubt, and count the turns that have gone by without them.
  const gone = new Set<string>();
  const watched = new Map<string, number>();
  const strengths = new Map<string, number>();
  const isSpent = (name: string): boolean => (strengths.get(name) ?? 1) <= 0;
  for (let actor = "", repeats = 0; commander.canMove(battle) && battle.turns.length < MAX_TURNS; ) {
    const alive = seats.filter((name) => !gone.has(name));
    const named = model.actorIn(battle.turns.at(-1) ?? battle.start)?.name;
    const next = named ?? [...seats.slice(seats.indexOf(actor) + 1), ...seats].find((name) => !gone.has(name)) ?? "";
    [actor, repeats] = [next, next === actor ? repeats + 1 : 0];
    if (gone.has(actor) || isSpent(actor) || alive.length < 2) break;
    watched.delete(actor);
    for (const [name, turns] of watched) {
      watched.set(name, turns + 1);
      if (turns > 2 * alive.length || (named === undefined && isSpent(name))) gone.add(name);
    }
    const targets = alive.filter((name) => name !== actor && !watched.has(name) && !gone.has(name));
    const order = tactic({ turn: battle.turns.length, actor, targets, strengths });
    if (order === undefined || (repeats > 3 && order.action === "pass")) break;
    const turn = await commander.move(battle, order, alive, actor);
    if (order.action === "quit" && !order.flipCase) gone.add(actor);
    const { target } = turn;
    if (target === undefined) continue;
    const readings = model.statsIn(partsOf(turn)[1], target).filter(({ stat, early }) => stat === "strength" && !early);
    const shown = readings.filter(({ owner }) => owner === target).map(({ value }) => value);
    for (const { owner, value } of readings) strengths.set(owner, owner === target ? Math.min(...shown) : value);
    if (model.deathLineIn(turn) || model.lists(turn, target) === false) gone.add(target);
    else if (shown.length > 0 ? isSpent(target) : model.deathLines.size === 0) watched.set(target, 0);
    for (const name of strengths.keys()) if (isSpent(name) && !watched.has(name)) watched.set(name, 0);
  }
  return battle;
}
