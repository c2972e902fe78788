import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isWithin } from "../../files/paths.js";

/**
 * bubblewrap's flags that cover `hidden` wherever the flags in `mounts` would show it. The `seals` make the covers
 * read-only, and come last, because the workspace may have to be mounted inside one.
 */
export function hidingMounts(
  hidden: readonly string[],
  mounts: readonly string[],
): { covers: string[]; seals: string[] } {
  const secrets = hidden.flatMap((place) => realPath(place) ?? []);
  const shown = secrets.length > 0 ? mounts.filter((_, at) => mounts[at - 1]?.startsWith("--ro-bind")) : [];
  const exposed = shown.flatMap((place) => {
    const real = realPath(place);
    if (real === undefined) return [];
    if (secrets.some((secret) => isWithin(secret, real))) return [place];
    return secrets
      .filter((secret) => isWithin(real, secret))
      .map((secret) => path.join(place, path.relative(real, secret)));
  });
  const outermost = withoutNested(exposed);
  const folders = new Set(outermost.filter((place) => statSync(place, { throwIfNoEntry: false })?.isDirectory()));
  return {
    covers: outermost.flatMap((place) => (folders.has(place) ? ["--tmpfs", place] : ["--ro-bind", "/dev/null", place])),
    seals: [...folders].flatMap((folder) => ["--remount-ro", folder]),
  };
}

function withoutNested(places: readonly string[]): string[] {
  const all = new Set(places);
  const isNested = (place: string): boolean => {
    const parent = path.dirname(place);
    return parent !== place && (all.has(parent) || isNested(parent));
  };
  return [...all].filter((place) => !isNested(place));
}

export function realPath(place: string): string | undefined {
  try {
    return realpathSync(place);
  } catch {
    // What playgrade cannot reach, the program cannot either.
    return undefined;
  }
}
