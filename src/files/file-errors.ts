import { InputError, MachineError } from "../engine/errors.js";

const NO_PERMISSION = "permission is denied. Choose another path, or change its permissions";
const USER_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  ENOTDIR: "part of that path is a file, not a folder. Check the path",
  EEXIST: "a file is in the way of the folder. Choose another path",
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: "the disk is read-only. Choose another path",
  ENAMETOOLONG: "the name is too long. Choose a shorter one",
  ELOOP: "its links go round in a circle. Check the path",
};
const DISK_FULL = new Set(["ENOSPC", "EDQUOT", "EFBIG"]);

/** A file system error in plain words. Any other error comes back as it is. */
export function explainFileError(error: unknown, file: string, action: "read" | "write" | "use"): unknown {
  const code = errorCode(error) ?? "";
  if (DISK_FULL.has(code)) {
    return new MachineError(`Cannot ${action} ${file}: the disk is full. Free some space and run the command again.`);
  }
  const cause = USER_CAUSES[code];
  return cause === undefined ? error : new InputError(`Cannot ${action} ${file}: ${cause}.`);
}

/** As `explainFileError`, for an error that no step on its way has explained. */
export function explainFailure(error: unknown): unknown {
  return explainFileError(error, error instanceof Error && "path" in error ? String(error.path) : "the output", "use");
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
