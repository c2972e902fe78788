import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const PLAYGRADE = fromRoot("dist/cli/main.js");

export function fromRoot(file) {
  return fileURLToPath(new URL(`../../${file}`, import.meta.url));
}

/** Hands `use` an empty folder, and removes it afterwards. */
export async function withScratch(use) {
  const folder = mkdtempSync(path.join(tmpdir(), "playgrade-bench-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
