import { InputError } from "../../engine/errors.js";
import type { Player, StrategyOptions } from "../../engine/game.js";
import { lookUp } from "../../engine/names.js";
import { SPECIES, type Species } from "./damage.js";
import type { BattleMove, BattleState } from "./rules.js";
import type { BattleRules } from "./settings.js";

export type Tactician = Player<BattleState, BattleMove>;

const MAX_SEATS = 32;
const BEGIN: BattleMove = { type: "begin" };

/** Seats the line-up as Balrog1, Elf2 and so on, then lets `tactician` move for every seat. */
export function withOpening(tactician: Tactician, _rules: BattleRules, options: StrategyOptions): Tactician {
  const joins = lineUp(options).map(
    (species, seat): BattleMove => ({ type: "join", name: `${species}${seat + 1}`, species }),
  );
  return {
    begin: (dice) => tactician.begin?.(dice),
    move: (view, dice) =>
      view.phase === "roster" ? (joins[view.fighters.length] ?? BEGIN) : tactician.move(view, dice),
  };
}

/** The species in each seat: one of each unless `players` says otherwise. */
export function lineUp({ players = SPECIES }: StrategyOptions): Species[] {
  if (players.length < 1 || players.length > MAX_SEATS) {
    throw new InputError(`--players has ${players.length} seats. Name from 1 to ${MAX_SEATS}, such as balrog,elf.`);
  }
  const byName = Object.fromEntries(SPECIES.map((species) => [species.toLowerCase(), species]));
  return players.map((name) => lookUp("species", name.trim().toLowerCase(), byName));
}
