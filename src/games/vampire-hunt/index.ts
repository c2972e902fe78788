import type { Game } from "../../engine/game.js";
import type { Gradable } from "../../referee/grader.js";
import { dialogue } from "./dialogue.js";
import type { VampireEvent, VampireMove, VampireState, VampireView } from "./rules.js";
import { outcome, refuse, start, step, view } from "./rules.js";
import { settings, type VampireRules } from "./settings.js";
import { simulation } from "./simulation.js";
import { strategies } from "./strategies.js";

export const vampireHunt: Game<VampireRules, VampireState, VampireMove, VampireEvent, VampireView> &
  Gradable<VampireRules> = {
  name: "vampire-hunt",
  title: "Vampire Hunt",
  settings,
  ordered: [["bloodMin", "bloodMax"]],
  draws: ["victimX", "victimY", "blood", "arrow"],
  start,
  step,
  view,
  outcome,
  refuse,
  ...dialogue,
  strategies,
  simulation,
  loadGrader: async () => (await import("./checks/index.js")).grader,
};
