import type { Simulation } from "../../engine/game.js";
import { withOpening } from "./opening.js";
import type { TargetEvent, TargetMove, TargetState } from "./rules.js";
import type { TargetRules } from "./settings.js";

export const simulation: Simulation<TargetRules, TargetMove, TargetEvent, TargetState> = {
  options: ["aimError"],
  batches: [...[0, 1, 2, 4, 8].map((aimError) => ({ strategy: "ballistic", aimError })), { strategy: "random" }],
  withOpening,
  tally: {
    columns: ["shots", "hits", "shots_per_hit"],
    count({ type }, totals) {
      if (type === "impact") totals.add(1, 0);
      else if (type === "targetHit") totals.add(0, 1);
    },
  },
};
