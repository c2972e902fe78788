// playgrade simulate fantasy-battle --strategy examples/strategies/next-in-line.js
/** @import { BattleMove, BattleRules, BattleView, Strategy } from "playgrade" */

/** @type {Strategy<BattleRules, BattleView, BattleMove>} */
export default {
  description: "Attacks whoever moves next",
  prepare: () => ({
    move: ({ fighters, current }) => ({ type: "attack", target: fighters[(current + 1) % fighters.length].name }),
  }),
};
