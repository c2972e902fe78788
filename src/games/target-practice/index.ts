import type { Game } from "../../engine/game.js";
import type { Gradable } from "../../referee/grader.js";
import { dialogue } from "./dialogue.js";
import { outcome, refuse, start, step, type TargetEvent, type TargetMove, type TargetState } from "./rules.js";
import { settings, type TargetRules } from "./settings.js";
import { simulation } from "./simulation.js";
import { strategies } from "./strategies.js";

export const targetPractice: Game<TargetRules, TargetState, TargetMove, TargetEvent, TargetState> &
  Gradable<TargetRules> = {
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
  loadGrader: async () => (await import("./checks/index.js")).grader,
};
