import { WinnowFilter } from "@dodona/dolos-core";
import type { SourceFile } from "../submission/list-files.js";
import { skeletonOf } from "./skeleton.js";

/** The hash of a run of tokens, and the lines on which it stands. */
export interface Fingerprint {
  hash: number;
  path: string;
  firstLine: number;
  lastLine: number;
}

/** About two short statements. Dolos's own default is longer, because its syntax trees have more tokens to a line. */
const RUN_LENGTH = 14;
/** Of this many runs in a row, at least one is kept. */
const WINDOW = 3;

export function fingerprintsOf(files: readonly SourceFile[], window = WINDOW): Fingerprint[] {
  const filter = new WinnowFilter(RUN_LENGTH, window);
  return files.flatMap((file) => {
    const { bones, lines } = skeletonOf(file);
    return filter.fingerprints(bones).map(({ hash, start, stop }) => ({
      hash,
      path: file.path,
      firstLine: lines[start] ?? 0,
      lastLine: lines[stop] ?? 0,
    }));
  });
}

/** Every run in `files`: which ones a window keeps depends on what a student wrote around them. */
export function allHashesOf(files: readonly SourceFile[]): number[] {
  return fingerprintsOf(files, 1).map(({ hash }) => hash);
}
