import { existsSync, statSync } from "node:fs";
import { saveFile } from "../files/atomic.js";
import { keepUnlessOurs, startsLike } from "../files/others-files.js";
import { requireOutside } from "../files/places.js";

const isOurs = startsLike(/^<\?xml .*\s+<testsuites name="playgrade"/);

/** A report may lie among the inputs, as it does when a repository checks itself, but may replace none of them. */
export function requireNoInputLost(files: readonly string[], inputs: readonly (string | undefined)[]): void {
  const named = inputs.flatMap((input) => input ?? []);
  for (const file of files.filter((one) => existsSync(one) && !isEmptyOrOurs(one)))
    requireOutside(file, named, "--junit");
}

export function saveJunit(files: readonly string[], xml: () => string, warn: (text: string) => void): void {
  for (const file of files) {
    keepUnlessOurs(file, isOurs, warn);
    saveFile(file, xml());
  }
}

function isEmptyOrOurs(file: string): boolean {
  const stats = statSync(file);
  return !stats.isFile() || stats.size === 0 || isOurs(file);
}
