import type { RunSettings, SourceFile } from "./contract.js";
import type { Workspace } from "./workspace.js";

/** What a language is handed to build. */
export interface Submission {
  /** The student's files and the starter files. */
  sources: readonly SourceFile[];
  /** The paths of the starter files. */
  starters: ReadonlySet<string>;
  workspace: Workspace;
  settings: RunSettings;
  /** Remarks for the feedback are added here. */
  notes: string[];
}
