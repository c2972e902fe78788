/** What filling a gradebook did. The library's callers see this type, so it names no type of Node's or of a package. */
export interface ExportReport {
  heading: string;
  points: number;
  filled: number;
  /** How many of the filled cells held another grade. */
  replaced: number;
  /** Each student who was given no grade, with the way to settle it. */
  unsettled: string[];
}
