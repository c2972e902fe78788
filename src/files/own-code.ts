import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { packagePath } from "./package-files.js";

const NOT_RUN = /\.md$|__pycache__/;
/** Every module, and every package that is bundled with them, is in dist/chunks. */
const FOLDERS = ["dist/chunks", "assets"];
const FILES = ["package.json", "dist/cli/main.js", "dist/index.js"];

let hash: string | undefined;

/** SHA-256 of playgrade as it is installed. What an earlier build has saved is not trusted, whatever its version. */
export function ownCodeHash(): string {
  hash ??= hashOfCode(packagePath("."));
  return hash;
}

export function hashOfCode(root: string): string {
  const digest = createHash("sha256");
  const inside = (folder: string): string[] =>
    readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" }).map((name) => path.join(folder, name));
  for (const name of [...FILES, ...FOLDERS.flatMap(inside)].sort()) {
    const file = path.join(root, name);
    if (!NOT_RUN.test(name) && statSync(file).isFile()) digest.update(`\0${name}\0`).update(readFileSync(file));
  }
  return digest.digest("hex");
}
