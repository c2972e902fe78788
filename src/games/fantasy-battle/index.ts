import type { Game } from "../../engine/game.js";
import type { Gradable } from "../../referee/grader.js";
import { dialogue } from "./dialogue.js";
import { type BattleEvent, type BattleMove, type BattleState, outcome, refuse, start, step } from "./rules.js";
import { type BattleRules, settings } from "./settings.js";
import { simulation } from "./simulation.js";
import { strategies } from "./strategies.js";

export const fantasyBattle: Game<BattleRules, BattleState, BattleMove, BattleEvent, BattleState> &
  Gradable<BattleRules> = {
  name: "fantasy-battle",
  title: "Fantasy Battle",
  settings,
  ordered: [
    ["strengthMin", "strengthMax"],
    ["hitPointsMin", "hitPointsMax"],
  ],
  draws: ["strength", "hitPoints", "damage", "demonic", "magic"],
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
