import path from "node:path";

export const PACKAGE_EXTENSION = ".playgrade";

/** The usual name of the students' package for the assignment `source`. */
export function packageNameOf(source: string): string {
  return `${path.parse(source).name}${PACKAGE_EXTENSION}`;
}
