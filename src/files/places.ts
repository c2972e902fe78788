import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { InputError } from "../engine/errors.js";
import { isWithin } from "./paths.js";

export function requireOutside(output: string, inputs: readonly string[], flag: string): void {
  const input = inputs.find((input) => contains(input, output));
  if (input === undefined) return;
  throw new InputError(`Writing ${output} would change the input ${input}. Choose another place with ${flag}.`);
}

/** Whether `inner` is `outer` or lies under it, once links are followed. Neither need exist. */
export function contains(outer: string, inner: string): boolean {
  return isWithin(resolved(outer), resolved(inner));
}

export function resolved(file: string): string {
  const absolute = path.resolve(file);
  return existsSync(absolute)
    ? realpathSync(absolute)
    : path.join(resolved(path.dirname(absolute)), path.basename(absolute));
}
