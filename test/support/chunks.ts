import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { root } from "./workspace.js";

/** The modules that the build joined into a chunk, by their paths from the root. */
export function modulesIn(chunk: string): string[] {
  return [...readFileSync(chunk, "utf8").matchAll(/^\/\/ ((?:dist|node_modules)\/.*)/gm)].map(([, file]) => file);
}

/** Adds the modules inside each chunk to a list of loaded URLs, which has one a line. */
export function withBundledModules(loaded: string): string {
  const chunks = loaded.split("\n").filter((url) => url.includes("/dist/chunks/"));
  const modules = chunks.flatMap((url) => modulesIn(fileURLToPath(url)));
  return [loaded, ...modules.map((file) => pathToFileURL(root + file))].join("\n");
}
