import path from "node:path";
import type { ClassSubmission } from "../classroom/class-results.js";
import { handedInSources } from "../classroom/handed-in-sources.js";
import { groupBy } from "../statistics/tally.js";
import type { SourceFile } from "../submission/list-files.js";
import { allHashesOf, type Fingerprint, fingerprintsOf } from "./fingerprints.js";
import { rankPairs } from "./rank-pairs.js";

export interface SimilarPair {
  /** Students' ids. A team goes by the partner whose files were graded. */
  a: string;
  b: string;
  /** From 0 to 1. */
  similarity: number;
}

export interface MarkedFile extends SourceFile {
  /** The lines, from 1, that the other program has too. */
  matching: number[];
}

export interface ClassComparison {
  /** How many programs were compared. */
  programs: number;
  /** The most alike first. */
  pairs: SimilarPair[];
  sideBySide(a: ClassSubmission, b: ClassSubmission): [MarkedFile[], MarkedFile[]];
}

/** Compares every program in the results folder `out` with every other. Code from `starters` does not count. */
export function compareClass(
  submissions: readonly ClassSubmission[],
  out: string,
  starters: readonly SourceFile[],
): ClassComparison {
  const starterTexts = new Set(starters.map(({ path: file, text }) => `${path.basename(file)}\n${text}`));
  const sourcesOf = (submission: ClassSubmission): SourceFile[] =>
    handedInSources(submission, out).filter((file) => !starterTexts.has(`${path.basename(file.path)}\n${file.text}`));
  const programs = authorsOf(submissions)
    .map((author) => ({ id: author.id, hashes: fingerprintsOf(sourcesOf(author)).map(({ hash }) => hash) }))
    .filter(({ hashes }) => hashes.length > 0);
  const { pairs, ignored } = rankPairs(
    programs.map(({ hashes }) => hashes),
    allHashesOf(starters),
  );
  const ids = programs.map(({ id }) => id);
  return {
    programs: ids.length,
    pairs: pairs.map(({ a, b, similarity }) => ({
      a: ids[a] as string,
      b: ids[b] as string,
      similarity: Math.round(similarity * 1000) / 1000,
    })),
    sideBySide(a, b) {
      const left = sourcesOf(a);
      const right = sourcesOf(b);
      const ofLeft = fingerprintsOf(left);
      const ofRight = fingerprintsOf(right);
      const shared = (own: Fingerprint[], others: Fingerprint[]): Fingerprint[] => {
        const hashes = new Set(others.map(({ hash }) => hash));
        return own.filter(({ hash }) => hashes.has(hash) && !ignored.has(hash));
      };
      return [marked(left, shared(ofLeft, ofRight)), marked(right, shared(ofRight, ofLeft))];
    },
  };
}

/** One student for each program, since partners share theirs. */
function authorsOf(submissions: readonly ClassSubmission[]): ClassSubmission[] {
  return [...groupBy(submissions, ({ id, team }) => team?.[0] ?? id).values()].map(
    (partners) => partners.find(({ slug, folder }) => slug === folder) ?? partners[0],
  );
}

function marked(files: readonly SourceFile[], shared: readonly Fingerprint[]): MarkedFile[] {
  const byFile = groupBy(shared, (fingerprint) => fingerprint.path);
  return files.map((file) => {
    const lines = new Set<number>();
    for (const { firstLine, lastLine } of byFile.get(file.path) ?? []) {
      for (let line = firstLine; line <= lastLine; line++) lines.add(line);
    }
    return { ...file, matching: [...lines] };
  });
}
