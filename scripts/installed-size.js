import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

export const HEAVIEST = { packages: 60, megabytes: 30 };

/** What a project that has installed only playgrade now holds. The size is that of the files' contents. */
export function installedSize(project) {
  const { packages } = JSON.parse(readFileSync(path.join(project, "package-lock.json"), "utf8"));
  const folder = path.join(project, "node_modules");
  const files = readdirSync(folder, { recursive: true }).map((name) => statSync(path.join(folder, name)));
  const bytes = files.reduce((total, file) => total + (file.isFile() ? file.size : 0), 0);
  return { packages: Object.keys(packages).length - 1, megabytes: Math.ceil(bytes / 1e6) };
}
