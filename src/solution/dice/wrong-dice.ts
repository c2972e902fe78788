import type { Broken } from "../judge/judge.js";
import { type Coupling, fractionFor } from "./coupling.js";
import { lowestOf } from "./labels.js";
import { everyPick, unreachedPicks } from "./range-faults.js";
import type { Pick } from "./streams.js";

/** For dice or decks that are known to be wrong: tells the games in which they have given other luck by the break. */
export function wrongDiceTest(coupling: Coupling): (broken: Broken) => boolean {
  if (isStretched(coupling)) return () => true;
  const lacked = [...coupling]
    .flatMap(([source, link]) => (link && (source.deck || link.stream.deck) ? unreachedPicks(source, link) : []))
    .map(({ label }) => label?.[0]);
  return (broken) =>
    ("wanted" in broken.fault && lacked.includes(broken.fault.wanted.key)) ||
    hasOtherNumber(coupling, broken) ||
    sharesFace(coupling, broken);
}

/** True where some die's faces are only spread over the solution's, which has a few more or fewer, so that few stand for themselves. */
function isStretched(coupling: Coupling): boolean {
  return [...coupling].some(
    ([{ faces, deck }, link]) =>
      (link?.map.by === "scale" || link?.map.by === "reverse") && !deck && areNear(faces, link.stream.faces),
  );
}

function areNear(own: number, due: number): boolean {
  return own !== due && Math.max(own, due) < 2 * Math.min(own, due);
}

/** True where a die with too few faces has by now been given one that must serve for two of the solution's. */
function sharesFace(coupling: Coupling, { played: { game }, fault: { at } }: Broken): boolean {
  return [...coupling].some(([source, link]) => {
    if (link?.map.by !== "label" || source.deck || !areNear(source.faces, link.stream.faces)) return false;
    const images = everyPick(link).map((pick) => fractionFor(source, link, pick, 0.5));
    const isShared = ({ item }: Pick): boolean => images.filter((image) => image === images[item]).length > 1;
    return link.stream.runsIn(game).some(({ turn, picks }) => turn <= at && picks.slice(0, 1).some(isShared));
  });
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
