import type { Settings } from "../../engine/settings.js";

export type TargetRules = {
  velocity: number;
  gravity: number;
  bearing: "compass" | "math";
  maxTargets: number;
  maxCannons: number;
};

export const settings: Settings<TargetRules> = {
  velocity: { description: "A shell's speed", default: 50, min: 1, max: 10_000, decimals: true },
  gravity: { description: "Downward acceleration", default: 9.8, min: 0.1, max: 1000, decimals: true },
  bearing: {
    description: "compass: clockwise from +y; math: anticlockwise from +x",
    default: "compass",
    choices: ["compass", "math"],
  },
  maxTargets: { description: "Most targets", default: 5, min: 1, max: 100 },
  maxCannons: { description: "Most cannons", default: 5, min: 1, max: 100 },
};
