import type { SubmittedFile } from "../submission/list-files.js";
import type { RunSettings, SourceFile } from "./contract.js";
import type { Workspace } from "./workspace.js";

/** What a language is handed to build. */
export interface Submission {
  /** The student's files and the starter files. */
  sources: readonly SourceFile[];
  /** The paths of the starter files. */
  starters: ReadonlySet<string>;
  /** Every file, for libraries and the like. */
  files: readonly SubmittedFile[];
  workspace: Workspace;
  settings: RunSettings;
  /** Remarks for the feedback are added here. */
  notes: string[];
  /** Reasons why points that it loses may not be its author's fault are added here. */
  doubts: string[];
}
