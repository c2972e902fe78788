import { pointText } from "../../../engine/words.js";
import { bestBy, range } from "../../../statistics/tally.js";
import { impactOf, maxRange, type Physics } from "../physics.js";
import type { Model, RangeHearing } from "./model.js";
import { impactIn } from "./read-shots.js";
import type { RangeReferee } from "./round.js";

/** Every value of velocity² / gravity from 253 to 255.2 gives the handout's one sample shot. */
const FITTED = range(0, 44).map((count) => ({ velocity: Math.sqrt(253 + count * 0.05), gravity: 1 }));
const TOLERANCE = 1;

/** `impact`: one physics, among those accepted, explains every shot. */
export function judgeImpacts(referee: RangeReferee, model: Model, turns: RangeHearing["shots"]): void {
  const clear = turns.filter(({ isClouded }) => !isClouded);
  const shots = (clear.length > 0 ? clear : turns).flatMap((turn) => {
    const [aim, impact, from] = [turn.move, impactIn(turn, model.impacts), turn.cannon?.at];
    return aim.type === "fire" && impact && from ? [{ from, aim, impact }] : [];
  });
  const misfitsOf = (physics: Physics) =>
    shots.filter(({ from, aim, impact }) => {
      const { x, y } = impactOf(physics, from, aim);
      return !(Math.abs(Math.trunc(impact.x) - x) <= TOLERANCE && Math.abs(Math.trunc(impact.y) - y) <= TOLERANCE);
    });
  const isPinned = referee.brief.pinned.has("velocity") || referee.brief.pinned.has("gravity");
  // The assignment's own physics comes first, so that it is the one quoted when none fits better.
  const accepted = [referee.rules, ...(isPinned ? [] : FITTED)].flatMap((speeds) =>
    referee.accepted("bearing", ["compass", "math"]).map((bearing) => ({ ...speeds, bearing })),
  );
  const physics = bestBy(accepted, (candidate) => -misfitsOf(candidate).length) as Physics;
  const misfits = misfitsOf(physics);
  for (const { from, aim, impact } of clear.length > 0 ? misfits : []) {
    const shot = `From ${pointText(from)}, with bearing ${aim.bearing} and declination ${aim.declination}`;
    const rule = `The range is ${Number(maxRange(physics).toFixed(1))} × sin(2 × declination), with angles in degrees, from the cannon's position.`;
    const message = `${shot}, the shot should land at ${pointText(impactOf(physics, from, aim))}, not ${pointText(impact)}. ${rule}`;
    referee.fail("impact", { kind: "an impact is wrong", message, at: impact.at });
  }
  if (misfits.length > 0 || shots.length === 0) return;
  if (shots.some(({ aim }) => (aim.bearing - 45) % 180 !== 0)) referee.readings.bearing = physics.bearing;
  referee.pass("impact", `All ${shots.length} impacts follow the physics.`);
}
