import { realpathSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { init, parse } from "es-module-lexer";
import { isModulePath } from "../catalog/user-modules.js";
import { MEGABYTE, readText } from "../files/text.js";

export const MAX_FILE_BYTES = 64 * MEGABYTE;

/** A package, and the folder from which Node would look for it. */
export interface PackageUse {
  name: string;
  from: string;
}

/** What the lexer does not report: a data file beside a module, and CommonJS. */
const NAMED_FILE = /new URL\(\s*["']([^"':]+)["'],\s*import\.meta\.url|\brequire\(\s*["']([^"']+)["']\s*\)/g;
const STATIC_IMPORT = -1;

/** The files and packages that `entry` leads to. Without `lazy`, only those that load with it. */
export async function traceImports(entry: string, { lazy = true } = {}) {
  await init;
  const files = new Set([realpathSync(entry)]);
  const packages: PackageUse[] = [];
  for (const file of files) {
    if (!isModulePath(file)) continue;
    const text = readText(file, MAX_FILE_BYTES);
    const imported = parse(text, file)[0].flatMap(({ n, d }) => (n && (lazy || d === STATIC_IMPORT) ? n : []));
    const named = [...text.matchAll(NAMED_FILE)].map(([, data, required]) => required ?? `./${data}`);
    for (const specifier of [...imported, ...named]) {
      if (specifier.startsWith(".")) {
        const target = fileURLToPath(new URL(specifier, pathToFileURL(file)));
        const found = [target, `${target}.js`].find((name) => statSync(name, { throwIfNoEntry: false })?.isFile());
        if (found !== undefined) files.add(found);
      } else if (!isBuiltin(specifier)) {
        const name = /^(?:@[^/]+\/)?[^/]*/.exec(specifier)?.[0];
        if (name) packages.push({ name, from: path.dirname(file) });
      }
    }
  }
  return { files: [...files], packages };
}
