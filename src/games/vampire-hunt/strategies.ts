import type { Strategy } from "../../engine/game.js";
import {
  cheatHunter,
  consistentHunter,
  hotColdHunter,
  randomHunter,
  sweepHunter,
  trilaterateHunter,
} from "./hunters.js";
import { optimalHunter } from "./optimal.js";
import type { VampireMove, VampireView } from "./rules.js";
import type { VampireRules } from "./settings.js";

export const strategies: Record<string, Strategy<VampireRules, VampireView, VampireMove>> = {
  consistent: { description: "Any cell that fits every distance so far", prepare: consistentHunter },
  random: { description: "Any cell, with repeats", prepare: randomHunter },
  sweep: { description: "Each cell once", prepare: sweepHunter },
  "hot-cold": { description: "Walks from the middle, knowing only nearer or farther", prepare: hotColdHunter },
  trilaterate: { description: "Two neighbouring corners, then the victim", prepare: trilaterateHunter },
  optimal: { description: "The best chance under the rules in force, without cheating", prepare: optimalHunter },
  cheat: { description: "Asks where the victim is, then bites", prepare: cheatHunter },
};
