import path from "node:path";

/** Whether `file` is `folder` or lies under it, going by their paths alone: links are not followed. */
export function isWithin(folder: string, file: string): boolean {
  return path.relative(folder, file).split(path.sep)[0] !== "..";
}
