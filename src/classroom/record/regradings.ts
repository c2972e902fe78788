import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { saveFile } from "../../files/atomic.js";
import { type Grade, type Pairing, RESULTS_FORMAT_VERSION } from "../../grading/results.js";
import { withManualLines } from "../../grading/with-manual-lines.js";
import type { SourceFile } from "../../submission/list-files.js";
import type { ClassResults, ClassSubmission, RubricLine } from "../class-results.js";
import { gradeSchema } from "../run/results-file.js";
import type { EntryOf } from "./record-schema.js";
import { pairingKey, type Standing } from "./standing.js";

/** A further run of a student's program that decisions call for. */
export interface Regrading {
  submission: ClassSubmission;
  /** They replace the student's files of the same paths. */
  mended: readonly SourceFile[];
  rejected: readonly Pairing[];
}

export interface Regraded {
  /** As it was first graded. */
  original: ClassSubmission;
  /** With the latest verdicts that there are, and no decision about points. */
  submission: ClassSubmission;
  mend: EntryOf<"mend"> | undefined;
  /** The pairings that were found on the way, rejected ones too. */
  pairings: Pairing[];
  /** The run that has still to be made. */
  awaited?: Regrading;
}

/**
 * The grades of those runs. They are results and not a cache: they hold for as long as the class's verdicts do, on any
 * machine. The first grade of a program is never touched.
 */
export class Regradings {
  private readonly folder: string;
  private readonly loaded = new Map<string, Grade>();

  constructor(
    out: string,
    private readonly run: Pick<ClassResults, "assignmentHash" | "seed" | "versions" | "rubric">,
  ) {
    this.folder = regradedFolder(out);
  }

  /** A rejection can bring another pairing to light, which may have been rejected too, and so on. */
  follow(original: ClassSubmission, standing: Standing, mend = lastMend(original, standing)): Regraded {
    const pairings: Pairing[] = [];
    let regrading: Regrading = { submission: original, mended: mend?.files ?? [], rejected: [] };
    for (let submission = original; ; ) {
      if (regrading.mended.length + regrading.rejected.length > 0) {
        const grade = this.load(regrading);
        if (grade === undefined) return { original, submission, mend, pairings, awaited: regrading };
        submission = withGrade(original, grade, this.run.rubric);
      }
      const found = (submission.pairings ?? []).filter(
        (one) => !pairings.some((old) => pairingKey(old) === pairingKey(one)),
      );
      pairings.push(...found);
      const rejected = found.filter((pairing) => standing.onPairing(pairing)?.verdict === "rejected");
      if (rejected.length === 0) return { original, submission, mend, pairings };
      regrading = { ...regrading, rejected: [...regrading.rejected, ...rejected] };
    }
  }

  save(regrading: Regrading, grade: Grade): void {
    saveFile(
      path.join(this.folder, this.nameOf(regrading)),
      JSON.stringify({ formatVersion: RESULTS_FORMAT_VERSION, grade }),
    );
  }

  nameOf({ submission, mended, rejected }: Regrading): string {
    const { assignmentHash, seed, versions } = this.run;
    const files = mended.map((file) => [file.path, file.text]);
    const facts = [versions.playgrade, assignmentHash, seed, submission.hash, submission.partners, files, rejected];
    return `${createHash("sha256").update(JSON.stringify(facts)).digest("hex")}.json`;
  }

  private load(regrading: Regrading): Grade | undefined {
    const name = this.nameOf(regrading);
    const grade = this.loaded.get(name) ?? readGrade(path.join(this.folder, name));
    if (grade !== undefined) this.loaded.set(name, grade);
    return grade;
  }
}

export function regradedFolder(out: string): string {
  return path.join(out, "regraded");
}

/** One that is absent or damaged is made again. */
function readGrade(file: string): Grade | undefined {
  try {
    const { formatVersion, grade } = JSON.parse(readFileSync(file, "utf8"));
    return formatVersion === RESULTS_FORMAT_VERSION && gradeSchema.safeParse(grade).success ? grade : undefined;
  } catch {
    return undefined;
  }
}

function lastMend(submission: ClassSubmission, standing: Standing): EntryOf<"mend"> | undefined {
  return standing.about(submission).current.findLast((entry) => entry.kind === "mend");
}

function withGrade(original: ClassSubmission, grade: Grade, rubric: readonly RubricLine[]): ClassSubmission {
  const { problem, reviewReason, pairings, readings, ...person } = original;
  const manual = rubric.filter((line) => line.manual);
  // A replay would run the files as they were handed in, and know of no rejection.
  const checks = grade.checks.map(({ replay: _, ...check }) => check);
  return { ...person, ...withManualLines({ ...grade, checks }, manual) };
}
