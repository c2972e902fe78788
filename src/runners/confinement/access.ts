import type { Limits } from "../limits.js";

/** What one launch may see and use. */
export interface Access {
  limits: Limits;
  cwd: string;
  /** Folders and files to show read-only, besides the system's. */
  readable: readonly string[];
  writable: readonly string[];
  /** Folders and files to cover, wherever they would be shown. */
  hidden: readonly string[];
  /** The workspace's folder, shown read-only, and the folder in it that becomes an empty disk of the limit's size. */
  workspace?: { folder: string; scratch: string };
}

/** Puts a command in a sandbox. */
export type Wrap = (command: readonly string[], access: Access) => string[];
