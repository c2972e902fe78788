import { realpathSync, statSync } from "node:fs";
import { findExecutable } from "./find-executable.js";

const TOOLS: Readonly<Record<string, readonly string[]>> = {
  python: ["python3"],
  c: ["gcc", "clang", "cc"],
  "c++": ["g++", "clang++", "c++"],
};

/** Changes when another interpreter or compiler would run `language`. It runs nothing. The JDK tells its own version. */
export function toolStamp(language: string | undefined): string {
  const tool = findExecutable(...(TOOLS[language ?? ""] ?? []));
  return tool === undefined ? "" : `${realpathSync(tool)} ${statSync(tool).size}`;
}
