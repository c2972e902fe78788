import type { Settings } from "../../engine/settings.js";

export type BattleRules = {
  damageCap: "hit-points" | "strength";
  balrogBonus: "each" | "first";
  quit: "leave" | "end";
  strengthMin: number;
  strengthMax: number;
  hitPointsMin: number;
  hitPointsMax: number;
  demonicPercent: number;
  demonicBonus: number;
  magicPercent: number;
  announceDamage: boolean;
};

export const settings: Settings<BattleRules> = {
  damageCap: {
    description: "Which of the attacker's numbers is the top of a damage roll",
    default: "hit-points",
    choices: ["hit-points", "strength"],
  },
  balrogBonus: {
    description: "Which of a Balrog's two attacks may be demonic",
    default: "each",
    choices: ["each", "first"],
  },
  quit: { description: "leave: that player is out; end: the game stops", default: "leave", choices: ["leave", "end"] },
  strengthMin: { description: "Lowest starting strength", default: 40, min: 1, max: 10_000 },
  strengthMax: { description: "Highest starting strength", default: 120, min: 1, max: 10_000 },
  hitPointsMin: { description: "Lowest starting hit points", default: 10, min: 1, max: 1000 },
  hitPointsMax: { description: "Highest starting hit points", default: 15, min: 1, max: 1000 },
  demonicPercent: { description: "A demon's chance of a demonic attack", default: 5, min: 0, max: 100 },
  demonicBonus: { description: "Extra damage of a demonic attack", default: 50, min: 0, max: 1000 },
  magicPercent: { description: "An Elf's chance of doubling its damage", default: 10, min: 0, max: 100 },
  announceDamage: { description: "Print each attack's damage", default: false, choices: [false, true] },
};
