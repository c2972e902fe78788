import type { Entry } from "../../classroom/record/record-schema.js";
import { withFolderLock } from "../../classroom/run/folder-lock.js";
import { FolderInUseError, InputError, messageOf } from "../../engine/errors.js";
import { explainFailure } from "../../files/file-errors.js";
import type { Status } from "../views/types.js";
import { ClassFolder } from "./class-folder.js";
import { type ClassState, classState } from "./class-state.js";
import { Conflict } from "./conflicts.js";
import type { Workshop } from "./workshop.js";

/** Rewriting a large class's reports takes seconds, so it waits for a pause in the work. */
const PAUSE_MILLISECONDS = { least: 500, eachStudent: 10 };
const IN_USE =
  "Another run of playgrade is using the results folder, so this was not saved. Try again when it has ended.";

/** The open class. It takes one request at a time, and keeps the reports and the regradings up with the decisions. */
export class Desk {
  private readonly folder: ClassFolder;
  private current: ClassState | undefined;
  private version = 0;
  private readonly troubles: Partial<Record<"reading" | "reports" | "regrading", string>> = {};
  private progress: Status["regrading"];
  private regrading: Promise<void> | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private pause: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    out: string,
    private readonly workshop: Workshop,
  ) {
    this.folder = new ClassFolder(out);
  }

  get status(): Status {
    const { reading, reports, regrading } = this.troubles;
    return { version: this.version, regrading: this.progress, trouble: reading ?? reports ?? regrading };
  }

  /** While a file cannot be read, this is the class as it last was, and `status` says what to mend. */
  state(): Promise<ClassState> {
    return this.inTurn(() => this.read().catch((error) => this.current ?? Promise.reject(error)));
  }

  /** `edit` gives the whole new record, which is on the disk when this resolves. */
  change(edit: (state: ClassState) => readonly Entry[]): Promise<ClassState> {
    return this.locked(async () => {
      const state = await this.read();
      this.folder.saveRecord(state, edit(state));
      return this.read();
    });
  }

  async saveReports(): Promise<void> {
    clearTimeout(this.pause);
    // A folder that was only looked at is not written to.
    if (await this.inTurn(async () => this.folder.hasReported(await this.read()))) return;
    await this.locked(async () => this.folder.saveReports(await this.read()));
    this.note("reports", undefined);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.regrading;
    await this.saveReports().catch((error) => {
      throw error instanceof InputError ? new InputError(reportsFailure(error)) : error;
    });
  }

  private async read(): Promise<ClassState> {
    const state = await this.folder.read().catch((error) => {
      this.note("reading", error);
      throw error;
    });
    this.note("reading", undefined);
    if (state === this.current) return state;
    this.current = state;
    this.version++;
    if (this.isClosed) return state;
    this.saveReportsLater(state.byId.size);
    if (![...state.regraded.values()].some(({ awaited }) => awaited)) this.note("regrading", undefined);
    else this.regrading ??= this.regrade(state);
    return state;
  }

  private saveReportsLater(students: number): void {
    const failed = (error: unknown): void => {
      if (error instanceof Conflict && !this.isClosed) this.saveReportsLater(students);
      else this.note("reports", reportsFailure(error));
    };
    clearTimeout(this.pause);
    const wait = PAUSE_MILLISECONDS.least + students * PAUSE_MILLISECONDS.eachStudent;
    this.pause = setTimeout(() => this.saveReports().catch(failed), wait).unref();
  }

  /** It needs no lock: each grade is saved under a name of its own, and changes nothing until the class is read. */
  private async regrade(from: ClassState): Promise<void> {
    const { out, verdicts, regradings } = from;
    const follow = () => [
      ...classState(out, verdicts, { ...from, record: this.current?.record ?? [] }).regraded.values(),
    ];
    const onProgress = (done: number, total: number): void => {
      this.progress = { done, total };
      this.version++;
    };
    const problems = await this.workshop
      .regrade(verdicts.results, follow, regradings, onProgress)
      .catch((error) => [error]);
    await this.inTurn(async () => {
      this.progress = undefined;
      this.note("regrading", problems[0]);
      this.folder.forgetDecisions();
      // What failed is not tried again until something else changes.
      if (problems.length > 0) await this.read().catch(() => {});
      this.regrading = undefined;
      await this.read().catch(() => {});
    });
  }

  private note(about: keyof Desk["troubles"], error: unknown): void {
    const text = error === undefined ? undefined : messageOf(explainFailure(error));
    if (this.troubles[about] !== text) this.version++;
    this.troubles[about] = text;
  }

  private locked<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.inTurn(() => withFolderLock(this.folder.out, work)).catch((error) => {
      throw error instanceof FolderInUseError ? new Conflict(IN_USE) : error;
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }
}

function reportsFailure(error: unknown): string {
  return `Your decisions are saved, but the reports may not show them yet. ${messageOf(explainFailure(error))}`;
}
