import { bestBy, range } from "../../../statistics/tally.js";
import { type Aim, impactOf, maxRange, type Physics, type Point } from "../physics.js";
import type { Impact } from "./read-impact.js";
import { pointText, type RangeReferee } from "./round.js";

export interface Shot {
  from: Point;
  aim: Aim;
  impact: Impact;
}

/** Every value of velocity² / gravity between these gives the handout's one sample shot. */
const FITTED_RANGE = { least: 253, most: 255.2, step: 0.05 };
const TOLERANCE = 1;

/** `impact`: one physics, among those accepted, explains every shot. */
export function judgeImpacts(referee: RangeReferee, shots: readonly Shot[]): void {
  const misfitsOf = (physics: Physics): Shot[] =>
    shots.filter(({ from, aim, impact }) => {
      const { x, y } = impactOf(physics, from, aim);
      return !(Math.abs(Math.trunc(impact.x) - x) <= TOLERANCE && Math.abs(Math.trunc(impact.y) - y) <= TOLERANCE);
    });
  const physics = bestBy(acceptedPhysics(referee), (candidate) => -misfitsOf(candidate).length);
  if (physics === undefined || shots.length === 0) return;
  const misfits = misfitsOf(physics);
  for (const { from, aim, impact } of misfits) {
    const shot = `From ${pointText(from)}, with bearing ${aim.bearing} and declination ${aim.declination}`;
    const rule = `The range is ${Number(maxRange(physics).toFixed(1))} × sin(2 × declination), with angles in degrees, from the cannon's position.`;
    const message = `${shot}, the shot should land at ${pointText(impactOf(physics, from, aim))}, not ${pointText(impact)}. ${rule}`;
    referee.fail("impact", { kind: "an impact is wrong", message, at: impact.at });
  }
  if (misfits.length > 0) return;
  if (shots.some(({ aim }) => (aim.bearing - 45) % 180 !== 0)) referee.readings.bearing = physics.bearing;
  referee.pass("impact", `All ${shots.length} impacts follow the physics.`);
}

// The assignment's own physics comes first, so that it is the one quoted when none fits better.
function acceptedPhysics(referee: RangeReferee): Physics[] {
  const { rules, brief } = referee;
  const { least, most, step } = FITTED_RANGE;
  const pinned = brief.pinned.has("velocity") || brief.pinned.has("gravity");
  const fitted = pinned
    ? []
    : range(0, Math.round((most - least) / step)).map((count) => ({
        velocity: Math.sqrt(least + count * step),
        gravity: 1,
      }));
  return [rules, ...fitted].flatMap(({ velocity, gravity }) =>
    referee.accepted("bearing", ["compass", "math"]).map((bearing) => ({ velocity, gravity, bearing })),
  );
}
