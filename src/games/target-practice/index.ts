import type { Game } from "../../engine/game.js";
import { dialogue } from "./dialogue.js";
import { outcome, refuse, start, step, type TargetEvent, type TargetMove, type TargetState } from "./rules.js";
import { settings, type TargetRules } from "./settings.js";
import { simulation } from "./simulation.js";
import { strategies } from "./strategies.js";

export const targetPractice: Game<TargetRules, TargetState, TargetMove, TargetEvent, TargetState> = {
  name: "target-practice",
  title: "Target Practice",
  settings,
  draws: [],
  start,
  step,
  view: (state) => state,
  outcome,
  refuse,
  ...dialogue,
  strategies,
  simulation,
};
