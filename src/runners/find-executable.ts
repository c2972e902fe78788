import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";

/** Where the PATH has the first of `names` that it has. */
export function findExecutable(...names: string[]): string | undefined {
  return names
    .flatMap((name) => pathFolders().map((folder) => path.join(folder, executableName(name))))
    .find(isExecutable);
}

export function executableName(name: string): string {
  return process.platform === "win32" ? `${name}.exe` : name;
}

export function pathFolders(): string[] {
  return (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
