import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import path from "node:path";
import { isModulePath } from "./user-modules.js";

const QUOTED = /(?=(["'`])([^"'`\n\0]{1,200})\1)/g;
const IMPORTED = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n\0]{1,200})["'`]/g;

/**
 * The files that a user's module depends on, itself first. Any quoted path of a file beside it counts, so that data
 * which it reads does too. `packaged` are the files of the packages that it imports, but for playgrade.
 */
export function moduleFiles(entry: string): { own: string[]; packaged: string[] } {
  const own = new Set([path.resolve(entry)]);
  const packages = new Set<string>();
  for (const file of own) {
    if (!isModulePath(file)) continue;
    const text = readFileSync(file, "utf8");
    const folder = path.dirname(realpathSync(file));
    const named = [...text.matchAll(QUOTED)].map(([, , name = ""]) => path.resolve(folder, name));
    for (const [, specifier = ""] of text.matchAll(IMPORTED)) {
      if (/^[./#]/.test(specifier)) named.push(required(specifier, file));
      else if (!isBuiltin(specifier)) packages.add(packageFolder(specifier, file));
    }
    for (const name of named.filter(isFile)) own.add(name);
  }
  return { own: [...own], packaged: [...packages].filter(Boolean).flatMap(filesIn) };
}

/** As `require` finds it, which may be without its extension. */
function required(specifier: string, from: string): string {
  try {
    return createRequire(realpathSync(from)).resolve(specifier);
  } catch {
    return "";
  }
}

function packageFolder(specifier: string, from: string): string {
  const name = /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "playgrade";
  if (name === "playgrade") return "";
  const places = createRequire(realpathSync(from)).resolve.paths(name) ?? [];
  return places.map((place) => path.join(place, name)).find((one) => existsSync(path.join(one, "package.json"))) ?? "";
}

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return /^(?:node_modules$|\.)/.test(entry.name) ? [] : filesIn(file);
    return /\.(?:[cm]?js|json)$/.test(entry.name) && entry.isFile() ? [file] : [];
  });
}

function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}
