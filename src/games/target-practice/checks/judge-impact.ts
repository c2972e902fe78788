import { pointText } from "../../../engine/words.js";
import { bestBy, range } from "../../../statistics/tally.js";
import { impactOf, maxRange, type Physics, type Point } from "../physics.js";
import type { Findings, Model } from "./model.js";
import { impactIn } from "./read-shots.js";
import type { RangeReferee } from "./round.js";

/** A cannon that is listed with x and y the other way round may fire from there. */
type Reading = Physics & { isTurned: boolean };

/** Every value of velocity² / gravity from 253 to 255.2 gives the handout's one sample shot. */
const FITTED = range(0, 44).map((count) => ({ velocity: Math.sqrt(253 + count * 0.05), gravity: 1 }));
const TOLERANCE = 1;

/** `impact`: one physics, among those accepted, explains every shot. */
export function judgeImpacts(referee: RangeReferee, model: Model, findings: Findings): void {
  const clear = findings.shots.filter(({ isClouded }) => !isClouded);
  const shots = (clear.length > 0 ? clear : findings.shots).flatMap((turn) => {
    const impact = impactIn(turn, model.impacts);
    const { move: aim, cannon } = turn;
    return aim.type === "fire" && impact && cannon
      ? [{ at: cannon.at, aim, impact, other: model.otherCannonIn(turn) }]
      : [];
  });
  const misfitsOf = (reading: Reading) =>
    shots.filter(({ at, aim, impact }) => {
      const { x, y } = impactOf(reading, originOf(at, reading), aim);
      return !(Math.abs(Math.trunc(impact.x) - x) <= TOLERANCE && Math.abs(Math.trunc(impact.y) - y) <= TOLERANCE);
    });
  const best = bestBy(acceptedReadings(referee, findings), (one) => -misfitsOf(one).length) as Reading;
  // Shots that are right but for where the cannon is kept are told from where it was put.
  const causedBy = best.isTurned && misfitsOf(best).length === 0 ? "add" : undefined;
  const reading = causedBy ? { ...best, isTurned: false } : best;
  const misfits = misfitsOf(reading);
  for (const { at, aim, impact, other } of clear.length > 0 ? misfits : []) {
    if (model.firesAnother && aim.cannon > 0 && other === undefined) continue;
    const from = originOf(at, reading);
    const shot = `From ${pointText(from)}, with bearing ${aim.bearing} and declination ${aim.declination}`;
    const isWrongCannon = model.firesAnother && other !== undefined;
    const rule = isWrongCannon
      ? `Cannon ${aim.cannon} was chosen, and that is where the same shot from cannon ${other} lands.`
      : `The range is ${Number(maxRange(reading).toFixed(1))} × sin(2 × declination), with angles in degrees, from the cannon's position.`;
    const message = `${shot}, the shot should land at ${pointText(impactOf(reading, from, aim))}, not ${pointText(impact)}. ${rule}`;
    referee.fail("impact", {
      kind: "an impact is wrong",
      occasion: `${isWrongCannon}`,
      message,
      at: impact.at,
      causedBy,
    });
  }
  if (misfits.length > 0 || shots.length === 0) return;
  if (shots.some(({ aim }) => (aim.bearing - 45) % 180 !== 0)) referee.readings.bearing = reading.bearing;
  referee.pass("impact", `All ${shots.length} impacts follow the physics.`);
}

/** The assignment's own physics comes first, so that it is the one quoted when none fits better. */
function acceptedReadings(referee: RangeReferee, { turned }: Findings): Reading[] {
  const isPinned = referee.brief.pinned.has("velocity") || referee.brief.pinned.has("gravity");
  const physics = [referee.rules, ...(isPinned ? [] : FITTED)].flatMap((speeds) =>
    referee.accepted("bearing", ["compass", "math"]).map((bearing) => ({ ...speeds, bearing, isTurned: false })),
  );
  return turned.has("cannon") ? [...physics, ...physics.map((one) => ({ ...one, isTurned: true }))] : physics;
}

function originOf({ x, y }: Point, { isTurned }: Reading): Point {
  return isTurned ? { x: y, y: x } : { x, y };
}
