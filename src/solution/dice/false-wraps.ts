import { range, shareOf } from "../../statistics/tally.js";
import type { Finding } from "../judge/judge.js";
import type { Coupling, Link, Source } from "./coupling.js";

const BROKEN = 0.8;

/**
 * A die from 0 to 49 plays like one from 1 to 50 whose 50 is called 0, in all but the games with a 50. Gives the coupling
 * with such a map of faces as the shift that it is, if those games break and others mostly do not.
 */
export function withoutFalseWraps(coupling: Coupling, findings: readonly Finding[]): Coupling | undefined {
  const shifted = [...coupling].flatMap(([source, link]): [Source, Link][] => {
    const shift = link && shiftOf(source, link);
    if (link === undefined || shift === undefined) return [];
    const lost = shift > 0 ? link.stream.faces - 1 : 0;
    const hasLost = ({ played: { game } }: Finding): boolean =>
      link.stream.runsIn(game).some(({ picks }) => picks.some(({ item }) => item === lost));
    const [within = 0, without = 0] = [findings.filter(hasLost), findings.filter((one) => !hasLost(one))].map((some) =>
      shareOf(some, ({ fault }) => fault !== undefined),
    );
    return within >= BROKEN && without < within / 2 ? [[source, { ...link, map: { by: "shift", shift } }]] : [];
  });
  return shifted.length > 0 ? new Map([...coupling, ...shifted]) : undefined;
}

function shiftOf({ matches }: Source, { map, stream }: Link): number | undefined {
  const table = map.by === "table" ? map.table : map.by === "match" ? matches?.get(stream) : undefined;
  const { faces } = stream;
  const isTurned = (shift: number): boolean =>
    range(0, faces - 1).every((item) => table?.[item] === (item + shift + faces) % faces);
  // The order of a few names, such as rock, paper and scissors, is the program's own affair.
  return faces > 4 ? [1, -1].find(isTurned) : undefined;
}
