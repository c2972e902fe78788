import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { NODE_FLAGS } from "./node-flags.js";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const bin = path.join(root, "dist/cli/main.js");

/** A folder that holds `files` (path to content) and is removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "playgrade-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Runs the built command line. Never rejects: assert on `exitCode`. */
export function playgrade(args, options = {}) {
  return execa(process.execPath, [...NODE_FLAGS, bin, ...args], {
    cwd: root,
    reject: false,
    stripFinalNewline: false,
    ...options,
  });
}
