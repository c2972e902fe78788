import type { RuleValues } from "../engine/settings.js";

export const SETTINGS_FILE = "autograder.json";

/** What `package gradescope` was told. Only the playgrade in the same zip reads it. */
export interface GradescopeSettings {
  formatVersion: 1;
  /** The assignment file's place in the zip. */
  assignment: string;
  rules?: RuleValues | undefined;
  seed: number;
}
