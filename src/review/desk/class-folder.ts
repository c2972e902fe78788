import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import type { ClassResults } from "../../classroom/class-results.js";
import { readDecisions } from "../../classroom/record/decide-class.js";
import { recordFile, saveRecord } from "../../classroom/record/record-file.js";
import type { Entry } from "../../classroom/record/record-schema.js";
import { readVerdicts, saveVerdicts, verdictsFile } from "../../classroom/record/verdicts-file.js";
import { outPaths } from "../../classroom/run/out-folder.js";
import { readResults } from "../../classroom/run/results-file.js";
import { saveClass } from "../../reports/class/save-class.js";
import { type ClassState, classState } from "./class-state.js";

/** A results folder that others write too. Its files are read again only when they have changed. Writing needs its lock. */
export class ClassFolder {
  private graded?: { stamp: string; verdicts: ReturnType<typeof readVerdicts>; reported: string };
  private decided?: { stamp: string; state: ClassState };

  constructor(readonly out: string) {}

  async read(): Promise<ClassState> {
    const { out } = this;
    // Taken before the reading, so that a change during it is seen the next time.
    const gradedStamp = this.gradedStamp();
    const decidedStamp = this.decidedStamp();
    if (this.graded?.stamp !== gradedStamp) {
      const reported = readResults(out);
      this.graded = { stamp: gradedStamp, verdicts: readVerdicts(out, reported), reported: digestOf(reported) };
      this.decided = undefined;
    }
    if (this.decided?.stamp !== decidedStamp) {
      const { verdicts } = this.graded;
      this.decided = { stamp: decidedStamp, state: classState(out, verdicts, await readDecisions(out, verdicts)) };
    }
    return this.decided.state;
  }

  /** For when a program has been graded again. */
  forgetDecisions(): void {
    this.decided = undefined;
  }

  /** A record that cannot be applied is not saved. */
  saveRecord(from: ClassState, record: readonly Entry[]): void {
    const state = classState(this.out, from.verdicts, { ...from, record });
    const overrides = this.decided?.stamp.split("\n")[1];
    this.keepVerdicts();
    saveRecord(this.out, record);
    this.decided = { stamp: `${stampOf(recordFile(this.out))}\n${overrides}`, state };
  }

  hasReported({ results }: ClassState): boolean {
    return this.graded?.reported === digestOf(results);
  }

  /** Brings results.json, the grades, the report and the feedback up to date. */
  async saveReports({ results }: ClassState): Promise<void> {
    this.keepVerdicts();
    await saveClass(results, this.out);
    if (this.graded) this.graded = { ...this.graded, stamp: this.gradedStamp(), reported: digestOf(results) };
  }

  /** The results of an earlier release are its only verdicts, and are about to be replaced. */
  private keepVerdicts(): void {
    if (this.graded === undefined || this.graded.verdicts.isSaved) return;
    saveVerdicts(this.out, this.graded.verdicts);
    this.graded = { ...this.graded, stamp: this.gradedStamp(), verdicts: { ...this.graded.verdicts, isSaved: true } };
  }

  private gradedStamp(): string {
    return [outPaths(this.out).results, verdictsFile(this.out)].map(stampOf).join("\n");
  }

  private decidedStamp(): string {
    return [recordFile(this.out), outPaths(this.out).overrides].map(stampOf).join("\n");
  }
}

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
}

function digestOf(results: ClassResults): string {
  return createHash("sha256").update(JSON.stringify(results)).digest("hex");
}
