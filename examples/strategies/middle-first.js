// playgrade simulate vampire-hunt --strategy examples/strategies/middle-first.js
/** @import { Strategy, VampireMove, VampireRules, VampireView } from "playgrade" */

/** @type {Strategy<VampireRules, VampireView, VampireMove>} */
export default {
  description: "Starts in the middle, then tries any cell that fits every distance",
  prepare({ caveSize }) {
    const middle = { x: Math.floor(caveSize / 2), y: Math.floor(caveSize / 2) };
    const cave = Array.from({ length: caveSize ** 2 }, (_, n) => ({ x: n % caveSize, y: Math.floor(n / caveSize) }));
    let left = cave;
    let last = middle;
    return {
      begin() {
        left = cave;
        last = middle;
      },
      move({ phase, turns, distance }, dice) {
        if (phase === "cheat") return { cheat: false };
        if (turns === 0) return middle;
        left = left.filter(({ x, y }) => Math.sqrt((x - last.x) ** 2 + (y - last.y) ** 2) === distance);
        last = left[dice.roll("cell", 0, left.length - 1)];
        return last;
      },
    };
  },
};
