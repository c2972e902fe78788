import type { SourceFile } from "../contract.js";

/** A copy of a C or C++ program, with what has been done so far to make it build on this machine. */
export class Port {
  readonly flags: string[] = [];
  readonly notes = new Set<string>();
  readonly doubts = new Set<string>();
  /** Headers that are nowhere to be found, and whose includes were taken out. */
  readonly missing: string[] = [];
  /** Counts the changes, so that a caller can tell whether another build is worth trying. */
  changes = 0;

  constructor(
    public sources: readonly SourceFile[],
    readonly isC: boolean,
  ) {}

  /** `change` must keep every line in its place, for the compiler's messages. */
  edit(change: (file: SourceFile) => string, note: string): void {
    const edited = this.sources.map((file) => ({ path: file.path, text: change(file) }));
    if (edited.every(({ text }, at) => text === this.sources[at]?.text)) return;
    this.sources = edited;
    this.notes.add(note);
    this.changes++;
  }

  addFlags(flags: readonly string[], note: string): void {
    if (flags.every((flag) => this.flags.includes(flag))) return;
    this.flags.push(...flags);
    this.notes.add(note);
    this.changes++;
  }
}
