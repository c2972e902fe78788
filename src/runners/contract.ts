import type { Program } from "../referee/program.js";
import type { SourceFile } from "../submission/list-files.js";
import type { Limits } from "./limits.js";

export type SandboxMode = "require" | "auto" | "off";

/** `path` is a folder or a single source file. `command` is a shell command, run in the current folder. */
export type ProgramSource = { path: string } | { command: string };

export interface RunSettings {
  sandboxed: boolean;
  limits: Limits;
  /** The instructor's files, added to the submission. They replace the student's files of the same name. */
  starterFiles?: readonly string[];
  /** Where several entry points ask for input, the one whose opening output scores highest is played. */
  likeness?: (opening: string) => number;
  /** Builds it so that its draws can be listed and supplied: see `Luck`. */
  steerable?: boolean;
  /** Files and folders that the program must not see, even where they lie in a folder that it is shown. */
  hidden?: readonly string[];
}

export type { SourceFile };

interface Submitted {
  /** `none` where no program was found. */
  language: "java" | "python" | "c" | "c++" | "command" | "none";
  /** The student's own source files in that language, without starter files. */
  sources: SourceFile[];
  /** Remarks for the feedback, such as a file that was left out of the build. */
  notes: string[];
  /** Reasons why points that it loses may not be its author's fault. */
  doubts: string[];
  /** The processes that playgrade has started for it, and that still run. */
  processIds(): number[];
  /** Ends every process and removes every temporary file. */
  close(): Promise<void>;
}

export type OpenedProgram = Submitted &
  (
    | { program: Program }
    /** `problem` is one sentence; `details` are the compiler's lines, with paths from the submission's root. */
    | { program?: undefined; problem: string; details: string[] }
  );
