import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { readText } from "../files/text.js";
import type { PackageUse } from "./trace-imports.js";

/** The packages that the code at `place` in a bundle uses. */
export interface Dependent {
  place: string;
  uses: readonly PackageUse[];
}

const NOT_NEEDED = /\.(?:map|d\.[cm]?ts)$|^(?:readme|changelog|security)\.md$/i;

/**
 * Every file of the packages that are used and of their dependencies, by its place in a bundle. They are found as Node
 * finds them, so it does not matter how they were installed. One that is not installed is left out.
 */
export function packageFiles(dependents: readonly Dependent[]): Map<string, string> {
  const placed = new Map<string, string>();
  const queue = [...dependents];
  for (const { place, uses } of queue) {
    for (const { name, from } of uses) {
      const folder = candidates(from, name).find((candidate) => existsSync(path.join(candidate, "package.json")));
      // A game must get the playgrade that grades with it, not one that is installed beside it.
      if (folder === undefined || name === "playgrade") continue;
      const real = realpathSync(folder);
      const visible = candidates(place, name).find((candidate) => placed.has(candidate));
      if (visible !== undefined && placed.get(visible) === real) continue;
      // Another version is in the way at the top, so this one goes inside the package that needs it.
      const target = path.join(visible === undefined ? "." : place, "node_modules", name);
      placed.set(target, real);
      queue.push({ place: target, uses: dependenciesOf(real) });
    }
  }
  return new Map([...placed].flatMap(([place, folder]) => runtimeFiles(folder, place)));
}

/** The files of `folder`, as pairs of a place under `place` and a path. Types and source maps are left out. */
export function runtimeFiles(folder: string, place: string): [string, string][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
    const inner = path.join(place, entry.name);
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : runtimeFiles(file, inner);
    return entry.isFile() && !NOT_NEEDED.test(entry.name) ? [[inner, file]] : [];
  });
}

function candidates(folder: string, name: string): string[] {
  const parent = path.dirname(folder);
  return [path.join(folder, "node_modules", name), ...(parent === folder ? [] : candidates(parent, name))];
}

function dependenciesOf(folder: string): PackageUse[] {
  const { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } = JSON.parse(
    readText(path.join(folder, "package.json")),
  );
  const peers = Object.keys(peerDependencies ?? {}).filter((name) => !peerDependenciesMeta?.[name]?.optional);
  const names = [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers];
  return names.map((name) => ({ name, from: folder }));
}
