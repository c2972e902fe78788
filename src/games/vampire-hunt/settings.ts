import type { Settings } from "../../engine/settings.js";

export type VampireRules = { caveSize: number; bloodMin: number; bloodMax: number; arrowMax: number };

export const settings: Settings<VampireRules> = {
  caveSize: { description: "Cells on each side of the cave", default: 10, min: 1, max: 100 },
  bloodMin: { description: "Fewest starting blood points", default: 5, min: 1, max: 1000 },
  bloodMax: { description: "Most starting blood points", default: 10, min: 1, max: 1000 },
  arrowMax: { description: "Most blood points that one arrow takes", default: 2, min: 0, max: 100 },
};
