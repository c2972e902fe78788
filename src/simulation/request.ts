import type { Game, StrategyOptions } from "../engine/game.js";
import type { RuleValues } from "../engine/settings.js";
import { AIM_ERROR, type Sweeps } from "./sweeps.js";

/** What the user asked to have simulated. Whatever is left out is the game's to choose. */
export interface Request extends StrategyOptions {
  strategies?: readonly string[] | undefined;
  rules?: RuleValues | undefined;
  sweeps?: Sweeps | undefined;
}

/** A flag of `request` that none of `game`'s strategies reads. */
export function misfitOf(game: Game, request: Request): string | undefined {
  const taken = game.simulation?.options ?? [];
  if (request.players !== undefined && !taken.includes("players")) return "--players";
  return request.aimError !== undefined && !taken.includes(AIM_ERROR) ? "--aim-error" : undefined;
}

/** Whether sweeping `name` in `game` sweeps the aiming error, and not a rule. */
export function sweepsAim(game: Game, name: string): boolean {
  return name === AIM_ERROR && game.simulation?.options?.includes(AIM_ERROR) === true;
}
