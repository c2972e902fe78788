import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a file that ships with playgrade, given from the package's root. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

export const VERSION: string = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
