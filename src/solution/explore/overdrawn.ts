import { MAX_DRAWS } from "../../runners/luck.js";
import { describeInput, UnfitSolution } from "../play-solution.js";
import type { Solution } from "../solution.js";

/** Says that the solution drew more than a host can list after `typed`. */
export function describeOverdrawn(typed: readonly string[]): string {
  const most = MAX_DRAWS.toLocaleString("en-US");
  return `draws ${most} or more random numbers in one go ${describeInput(typed)}, and playgrade cannot give so many to another program`;
}

export function drawsTooMuch({ path }: Pick<Solution, "path">, typed: readonly string[]): UnfitSolution {
  const mend = 'Have it ask how many rolls to make, and list smaller numbers under "inputs", such as "{10..200}".';
  return new UnfitSolution("unrepeatable", `The solution ${path} ${describeOverdrawn(typed)}. ${mend}`, []);
}
