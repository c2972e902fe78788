import { InputError } from "../engine/errors.js";

/** The values of each swept setting, as they were typed: `5..15`, `0..1:0.25` or `a,b`. */
export type Sweeps = ReadonlyMap<string, string>;

/** The one option of a strategy that can be swept like a rule. */
export const AIM_ERROR = "aimError";

const MAX_VALUES = 1000;
const RANGE = /^(-?\d+(?:\.\d+)?)\s*\.\.\s*(-?\d+(?:\.\d+)?)(?:\s*:\s*(\d+(?:\.\d+)?))?$/;

export function parseSweeps(flags: readonly string[]): Sweeps {
  const sweeps = new Map<string, string>();
  for (const flag of flags) {
    const at = flag.indexOf("=");
    const name = flag.slice(0, at).trim();
    if (at < 1) throw new InputError(`--sweep "${flag}" needs the form name=values, such as bloodMax=5..15.`);
    if (sweeps.has(name)) throw new InputError(`${name} is swept twice. Join its values with commas.`);
    sweeps.set(name, flag.slice(at + 1));
  }
  return sweeps;
}

export function sweptValues(name: string, text: string): string[] {
  return text.split(",").flatMap((part) => (part.includes("..") ? rangeOf(name, part.trim()) : [part]));
}

export function parseAimError(text: string): number {
  const degrees = text.trim() === "" ? Number.NaN : Number(text);
  if (degrees >= 0 && degrees <= 180) return degrees;
  throw new InputError(`The aiming error cannot be "${text}". Use a number of degrees from 0 to 180.`);
}

/** Every way to take one value from each axis, with the last axis changing fastest. */
export function combinations<Value>(axes: readonly (readonly Value[])[]): Value[][] {
  return axes.reduce<Value[][]>((ways, axis) => ways.flatMap((way) => axis.map((value) => [...way, value])), [[]]);
}

function rangeOf(name: string, text: string): string[] {
  const [, from, to, by = "1"] = RANGE.exec(text) ?? [];
  const first = Number(from);
  const last = Number(to);
  const step = Number(by);
  if (!(first <= last && step > 0)) {
    throw new InputError(`--sweep ${name}: "${text}" is no range. Write low..high or low..high:step, such as 5..15:2.`);
  }
  const length = Math.floor((last - first) / step + 1e-9) + 1;
  if (length > MAX_VALUES) {
    throw new InputError(
      `--sweep ${name}: "${text}" has more than ${MAX_VALUES} values. Add a step, as in 0..5000:100.`,
    );
  }
  // Rounding keeps 0.1 + 0.2 at 0.3.
  return Array.from({ length }, (_, index) => String(Number((first + index * step).toPrecision(12))));
}
