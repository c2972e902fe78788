import { placeFiles } from "../../submission/place-files.js";
import type { Files } from "../../submission/unpack.js";
import type { HandIn } from "../downloads/hand-ins.js";
import { label } from "../people/students.js";
import type { ClassWork } from "./class-work.js";
import { sourceOf } from "./earlier-work.js";
import { keepFile } from "./kept-files.js";
import { SubmissionFolders } from "./submission-folders.js";
import { type KeptWork, saveWorkRecord } from "./work-record.js";

/** Puts each student's files in the results folder, and records them for the runs that will not name their download. */
export class WorkKeeper {
  private readonly folders: SubmissionFolders;
  private readonly work: KeptWork[];
  private readonly placed: string[] = [];

  constructor(
    private readonly out: string,
    private readonly found: ClassWork,
    private readonly warn: (text: string) => void,
  ) {
    this.folders = new SubmissionFolders(out, found.edited, warn);
    this.work = [...found.record.work];
  }

  /** Gives the files' hash. */
  place(handIn: HandIn, slug: string, files: Files): string {
    const kept = [...files].map(([name, bytes]) => keepFile(this.out, slug, name, bytes));
    this.record(handIn, { slug, files: kept });
    this.placed.push(slug);
    return placeFiles(files, this.folders.clear(slug, kept));
  }

  /** For work that could not even be unpacked. */
  refuse(handIn: HandIn, slug: string, problem: string): void {
    const isNew = this.found.from(handIn.id).length > 0 && !this.placed.includes(slug);
    if (isNew) this.record(handIn, { slug, files: [], problem });
  }

  /** Once everybody's files are in place. */
  save(): void {
    saveWorkRecord(this.out, { ...this.found.record, work: this.work });
    this.folders.keepOnly(this.placed, this.work);
  }

  private record({ attempts, ...handIn }: HandIn, content: Pick<KeptWork, "slug" | "files" | "problem">): void {
    const from = this.found.from(handIn.id);
    const at = this.work.findLastIndex((one) => one.handIn.id === handIn.id);
    const other = this.work[at];
    if (from.length === 0 && other !== undefined) {
      this.work[at] = { ...other, ...content };
      return;
    }
    const now = { from, handIn, attempts: attempts.length, ...content };
    this.work.push(now);
    const didCount = other !== undefined && other.files === this.found.before.get(handIn.id)?.files;
    if (!didCount || JSON.stringify(other.files) === JSON.stringify(now.files)) return;
    const [source, earlier] = [now, other].map((work) => sourceOf(this.out, work));
    this.warn(`${label(handIn)} is now graded from ${source}, in place of ${earlier}.`);
  }
}
