// How luck and draws pass to and from assets/servers: as doubles, which need no parsing and lose no digit.
import type { Draw, Luck } from "../../referee/program.js";
import { isDraw } from "../luck.js";

/** Each queue as its faces, its number of keys, its number of fractions, and then those keys and fractions. */
export function encodeLuck(luck: Luck): Float64Array {
  return new Float64Array(
    luck.flatMap(({ sites, fractions, faces = 0 }) =>
      [faces, sites.length, fractions.length].concat(sites.map(keyOf), fractions),
    ),
  );
}

/** `site` and `place` are keys. */
export function decodeDraw(site: number, place: number, faces: number, fraction: number): Draw | undefined {
  const draw = { site: `s${site.toString(36)}`, place: `p${(-place).toString(36)}`, faces, fraction };
  return isDraw(draw) ? draw : undefined;
}

/** A site's key is positive, a place's is negative, and that of "*" is 0. */
function keyOf(name: string): number {
  if (name === "*") return 0;
  if (!/^[sp][1-9a-z][0-9a-z]*$/.test(name)) return Number.NaN;
  return Number.parseInt(name.slice(1), 36) * (name.startsWith("s") ? 1 : -1);
}
