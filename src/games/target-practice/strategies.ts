import type { Dice } from "../../engine/dice.js";
import type { Strategy } from "../../engine/game.js";
import { type Gunner, withOpening } from "./opening.js";
import { type Aim, DEGREE, maxRange, type Point } from "./physics.js";
import { type Cannon, canFire, RANGES, type Target, type TargetMove, type TargetState } from "./rules.js";
import type { TargetRules } from "./settings.js";

export const strategies: Record<string, Strategy<TargetRules, TargetState, TargetMove>> = {
  ballistic: {
    description: "Solves for the angles from the nearest cannon, then errs by up to --aim-error degrees",
    prepare: (rules, { aimError = 0 }) => withOpening(ballisticGunner(rules, aimError), rules),
  },
  random: {
    description: "Any bearing and any declination",
    prepare: (rules) => withOpening({ move: fireAnywhere }, rules),
  },
};

const ERROR_STEPS = 1000;

function fireAnywhere({ cannons }: TargetState, dice: Dice): TargetMove {
  const bearing = dice.roll("bearing", 0, 3599) / 10;
  const declination = dice.roll("declination", 0, RANGES.declination.max * 10) / 10;
  return { type: "fire", cannon: cannons.findIndex(canFire), bearing, declination };
}

function ballisticGunner(rules: TargetRules, aimError: number): Gunner {
  // Angles get as many decimals as the range needs, and no more, since they are typed in transcripts.
  const scale = 10 ** Math.max(2, Math.ceil(Math.log10(maxRange(rules))) - 1);
  const shaken = (angle: number, dice: Dice): number => {
    const error = (aimError * dice.roll("error", -ERROR_STEPS, ERROR_STEPS)) / ERROR_STEPS;
    return Math.round((angle + error) * scale) / scale + 0;
  };
  return {
    move({ targets, cannons }, dice) {
      const { first, second } = targets.find((target) => !target.hit) as Target;
      const centre = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
      const cannon = nearestLoaded(cannons, centre);
      const aim = solve(rules, (cannons[cannon] as Cannon).at, centre);
      const bearing = shaken(aim.bearing, dice);
      const declination = Math.min(RANGES.declination.max, Math.max(0, shaken(aim.declination, dice)));
      return { type: "fire", cannon, bearing, declination };
    },
  };
}

function nearestLoaded(cannons: readonly Cannon[], to: Point): number {
  let nearest = -1;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < cannons.length; index++) {
    const cannon = cannons[index];
    if (!canFire(cannon) || gap(cannon.at, to) >= least) continue;
    nearest = index;
    least = gap(cannon.at, to);
  }
  return nearest;
}

/** The low arc to `to`, or the longest shot toward it when it is out of range. */
function solve(rules: TargetRules, from: Point, to: Point): Aim {
  const east = to.x - from.x;
  const north = to.y - from.y;
  const bearing = (rules.bearing === "compass" ? Math.atan2(east, north) : Math.atan2(north, east)) / DEGREE;
  const declination = Math.asin(Math.min(1, gap(from, to) / maxRange(rules))) / 2 / DEGREE;
  return { bearing: bearing < 0 ? bearing + 360 : bearing, declination };
}

function gap(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}
