import { distributionOf } from "../../engine/enumerate.js";
import { drawArrow, isFatal } from "./rules.js";
import type { VampireRules } from "./settings.js";

/** A number for each amount of blood, from 0 to `bloodMax`. */
export type ByBlood = Float64Array;

export function whileAlive(rules: VampireRules): ByBlood {
  return Float64Array.from({ length: rules.bloodMax + 1 }, (_, blood) => (isFatal(blood) ? 0 : 1));
}

/** Turns what each amount of blood is worth after an arrow into what it is worth, on average, before it. */
export function arrowStep(rules: VampireRules): (after: ByBlood) => ByBlood {
  const arrows = [...distributionOf((dice) => drawArrow(rules, dice))];
  return (after) => {
    const before = new Float64Array(after.length);
    for (const [damage, chance] of arrows) {
      for (let blood = 0; blood < after.length; blood++) {
        if (!isFatal(blood - damage))
          before[blood] = (before[blood] as number) + chance * (after[blood - damage] as number);
      }
    }
    return before;
  };
}
