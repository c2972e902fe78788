import { type Battle, resultOf } from "./battle.js";
import type { Commander, Order } from "./commander.js";
import { deathLineIn, type Model, playersOf, tableIn } from "./model.js";
import { statsIn } from "./read-stats.js";
import { actorIn } from "./read-turns.js";
import type { LineUp } from "./recruiter.js";

/** What a tactic is told. */
interface Situation {
  turn: number;
  actor: string;
  /** The opponents who are surely still in the game. */
  targets: readonly string[];
  strengths: ReadonlyMap<string, number>;
}

/** Gives the next move, or undefined to leave the game. */
export type Tactic = (situation: Situation) => Order | undefined;

const MAX_TURNS = 500;

/** Plays one battle. A player who may be dead is never attacked: the others pass until the turns show which it is. */
export async function fight(commander: Commander, model: Model, lineUp: LineUp, tactic: Tactic): Promise<Battle> {
  const { reader } = model;
  const battle = await commander.begin(lineUp);
  const seats = playersOf(battle, model);
  const gone = new Set<string>();
  /** Those in doubt, with the turns that have gone by without them. */
  const watched = new Map<string, number>();
  const strengths = new Map<string, number>();
  let actor: string | undefined;
  let repeats = 0;
  while (commander.canMove(battle) && battle.turns.length < MAX_TURNS) {
    const alive = seats.filter((name) => !gone.has(name));
    const inOrder = [...seats.slice(seats.indexOf(actor ?? "") + 1), ...seats].find((name) => !gone.has(name));
    const named = actorIn(battle.turns.at(-1)?.exchanges ?? battle.start, model.turnLine, reader)?.name;
    repeats = (named ?? inOrder) === actor ? repeats + 1 : 0;
    actor = named ?? inOrder ?? "";
    if (gone.has(actor) || (strengths.get(actor) ?? 1) <= 0 || alive.length < 2) break;
    if (named === undefined) for (const name of watched.keys()) if ((strengths.get(name) ?? 1) <= 0) gone.add(name);
    watched.delete(actor);
    for (const [name, turns] of watched) {
      watched.set(name, turns + 1);
      if (turns > 2 * alive.length) gone.add(name);
    }
    const targets = alive.filter((name) => name !== actor && !watched.has(name) && !gone.has(name));
    const order = tactic({ turn: battle.turns.length, actor, targets, strengths });
    if (order === undefined || (repeats > 3 && order.action === "pass")) break;
    const turn = await commander.move(battle, order, alive, actor);
    if (order.action === "quit" && !order.flipCase) gone.add(actor);
    const { target } = turn;
    if (target === undefined) continue;
    const readings = statsIn(resultOf(turn), model.stats, reader, target).filter(
      ({ stat, early }) => stat === "strength" && !early,
    );
    const shown = readings.filter(({ owner }) => owner === target).map(({ value }) => value);
    for (const { owner, value } of readings) strengths.set(owner, owner === target ? Math.min(...shown) : value);
    if (deathLineIn(turn, model) || tableIn(turn, model)?.has(target) === false) gone.add(target);
    else if (shown.length > 0 ? Math.min(...shown) <= 0 : model.deathLines.size === 0) watched.set(target, 0);
    for (const [name, strength] of strengths) if (strength <= 0 && !watched.has(name)) watched.set(name, 0);
  }
  return battle;
}
