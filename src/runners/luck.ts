import type { Draw, Luck } from "../referee/program.js";

/** The hosts under assets/ stop listing at this many a reply. */
export const MAX_DRAWS = 4000;
const LARGEST_FRACTION = 1 - 2 ** -53;
/** Above this, a face of the 31-bit integers may hold none with the right remainder. */
const MAX_RAW_FACES = 2 ** 15;

/** A copy that a replay can rely on, holding only values that the hosts can use. */
export function settledLuck(luck: Luck): Luck {
  return luck.map(({ sites, fractions, faces = 0 }) => ({
    sites: [...sites],
    fractions: fractions.map((fraction) => (fraction > 0 ? Math.min(fraction, LARGEST_FRACTION) : 0)),
    faces: Number.isInteger(faces) && faces > 0 && faces <= MAX_RAW_FACES ? faces : 0,
  }));
}

/** Draws are listed from inside the student's process, which may corrupt them. */
export function isDraw(value: unknown): value is Draw {
  const { site, place, faces, fraction } = (value ?? {}) as Partial<Draw>;
  const isNamed = typeof site === "string" && typeof place === "string";
  const isCounted = typeof faces === "number" && Number.isSafeInteger(faces) && faces >= 0;
  return isNamed && isCounted && typeof fraction === "number" && fraction >= 0 && fraction < 1;
}
