import { existsSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { isWithin } from "../../files/paths.js";
import { resolved } from "../../files/places.js";

/** A path that can be known again after the course's folder has moved, or the results alone, or a link's target. */
export const rememberedPathSchema = z.object({ fromResults: z.string(), full: z.string(), real: z.string() });
export type RememberedPath = z.infer<typeof rememberedPathSchema>;

export function remember(out: string, file: string): RememberedPath {
  return { fromResults: path.relative(resolved(out), resolved(file)), full: path.resolve(file), real: resolved(file) };
}

/** A path that the results folder `from` remembers, as `out` would. */
export function movedTo(out: string, from: string, remembered: RememberedPath): RememberedPath {
  return {
    ...remembered,
    fromResults: path.relative(resolved(out), path.resolve(resolved(from), remembered.fromResults)),
  };
}

/** Whether `earlier` is `now`, or lies under it. */
export function isCoveredBy(now: RememberedPath, earlier: RememberedPath): boolean {
  const isBelow = (outer: string, inner: string): boolean => inner === outer || inner.startsWith(outer + path.sep);
  return (
    isWithin(now.full, earlier.full) ||
    isWithin(now.real, earlier.real) ||
    isBelow(now.fromResults, earlier.fromResults)
  );
}

/** Undefined if it is no longer there. */
export function whereNow(out: string, { fromResults, full }: RememberedPath): string | undefined {
  return [path.resolve(resolved(out), fromResults), full].find((file) => existsSync(file));
}

/** For a message. */
export function shown(out: string, remembered: RememberedPath): string {
  return path.relative(".", whereNow(out, remembered) ?? remembered.full) || ".";
}
