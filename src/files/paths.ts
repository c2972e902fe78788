import path from "node:path";

/** Whether `file` is `folder` or lies under it, going by their paths alone: links are not followed. */
export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  // There is no relative path to another drive.
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
