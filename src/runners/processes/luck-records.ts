// How luck and draws pass to and from assets/servers: as doubles, which need no parsing and lose no digit.
import type { Draw, Luck } from "../../referee/program.js";
import { isDraw } from "../luck.js";

/** A draw is its site's key, its place's key, its faces and its fraction. */
export const DRAW_BYTES = 4 * Float64Array.BYTES_PER_ELEMENT;

/** Each queue as its faces, its number of keys, its number of fractions, and then those keys and fractions. */
export function encodeLuck(luck: Luck): Float64Array {
  return new Float64Array(
    luck.flatMap(({ sites, fractions, faces = 0 }) =>
      [faces, sites.length, fractions.length].concat(sites.map(keyOf), fractions),
    ),
  );
}

export function decodeDraws(bytes: Buffer): Draw[] {
  const count = Math.floor(bytes.length / DRAW_BYTES);
  const numbers = new Float64Array(new Uint8Array(bytes).buffer, 0, 4 * count);
  return Array.from({ length: count }, (_, index) => {
    const [site = 0, place = 0, faces, fraction] = numbers.subarray(4 * index, 4 * index + 4);
    return { site: `s${site.toString(36)}`, place: `p${(-place).toString(36)}`, faces, fraction };
  }).filter(isDraw);
}

/** A site's key is positive, a place's is negative, and that of "*" is 0. */
function keyOf(name: string): number {
  if (name === "*") return 0;
  if (!/^[sp][1-9a-z][0-9a-z]*$/.test(name)) return Number.NaN;
  return Number.parseInt(name.slice(1), 36) * (name.startsWith("s") ? 1 : -1);
}
