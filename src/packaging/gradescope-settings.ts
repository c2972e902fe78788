import type { RuleValues } from "../engine/settings.js";

export const SETTINGS_FILE = "autograder.json";

/** What `package gradescope` was told. Only the playgrade in the same zip reads it. */
export interface GradescopeSettings {
  formatVersion: 1;
  /** The place in the zip of the assignment's file or its package. */
  assignment: string;
  /** The place of a package's game module. */
  module?: string | undefined;
  rules?: RuleValues | undefined;
  seed: number;
}
