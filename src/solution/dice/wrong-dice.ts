import type { Broken } from "../judge/judge.js";
import { type Coupling, fractionFor } from "./coupling.js";
import { lowestOf } from "./labels.js";
import { unreachedPicks } from "./range-faults.js";
import type { Pick } from "./streams.js";

/** For dice or decks that are known to be wrong: tells the games in which they have given other luck by the break. */
export function wrongDiceTest(coupling: Coupling): (broken: Broken) => boolean {
  if (isStretched(coupling)) return () => true;
  const lacked = [...coupling]
    .flatMap(([source, link]) => (source.deck && link ? unreachedPicks(source, link) : []))
    .map(({ label }) => label?.[0]);
  return (broken) =>
    ("wanted" in broken.fault && lacked.includes(broken.fault.wanted.key)) || hasOtherNumber(coupling, broken);
}

/** True where some die's faces are only spread over the solution's, which has one more or fewer, so that few stand for themselves. */
function isStretched(coupling: Coupling): boolean {
  return [...coupling].some(
    ([{ faces, deck }, link]) =>
      link?.map.by === "scale" && !deck && faces > 0 && Math.abs(faces - link.stream.faces) === 1,
  );
}

/** True where one of the program's dice has by now been given a face that shows another number than the solution's. */
function hasOtherNumber(coupling: Coupling, { played: { game, steering }, fault: { at } }: Broken): boolean {
  return [...coupling].some(([source, link]) => {
    const low = lowestOf(source.labels);
    if (link === undefined || low === undefined || lowestOf(link.stream.sweep?.labels) === undefined) return false;
    // A search among such faces proves nothing.
    if (steering.turns !== undefined) return true;
    const picks = link.stream.runsIn(game).flatMap((run) => (run.turn <= at ? run.picks : []));
    const numberFor = (pick: Pick): number =>
      low + Math.floor((fractionFor(source, link, pick, 0.5) ?? 0) * source.faces);
    return picks.some((pick) => pick.label !== undefined && numberFor(pick) !== Number(pick.label[0]));
  });
}
