import type { Simulation } from "../../engine/game.js";
import { exactOdds } from "./exact-odds.js";
import type { VampireEvent, VampireMove, VampireView } from "./rules.js";
import type { VampireRules } from "./settings.js";

const WORST_TO_BEST = ["random", "sweep", "hot-cold", "consistent", "trilaterate", "optimal", "cheat"];

export const simulation: Simulation<VampireRules, VampireMove, VampireEvent, VampireView> = {
  batches: WORST_TO_BEST.map((strategy) => ({ strategy })),
  exactOdds,
};
