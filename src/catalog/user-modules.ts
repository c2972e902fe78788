import { existsSync } from "node:fs";
import { register } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, messageOf } from "../engine/errors.js";
import { packagePath } from "../files/package-files.js";

export function isModulePath(reference: string): boolean {
  return /\.[cm]?[jt]s$/.test(reference);
}

/** The default export of a user's own game or strategy. */
export async function importUserModule(file: string): Promise<Record<string, unknown>> {
  if (!existsSync(file)) throw new InputError(`Cannot read ${file}: there is no such file. Check the path.`);
  resolveOurOwnName();
  const loaded: { default?: unknown } = await import(pathToFileURL(path.resolve(file)).href).catch((error: unknown) => {
    throw new InputError(`${file} cannot be loaded as a JavaScript module: ${messageOf(error)}`);
  });
  if (typeof loaded.default === "object" && loaded.default !== null) return loaded.default as Record<string, unknown>;
  throw new InputError(`${file} has no object as its default export. Add "export default { … }".`);
}

let resolving = false;

// A module that imports "playgrade" gets the one that is running, even where that is installed globally.
function resolveOurOwnName(): void {
  if (resolving) return;
  resolving = true;
  const api = JSON.stringify(pathToFileURL(packagePath("dist/index.js")).href);
  const hook = `export const resolve = (name, context, next) => next(name === "playgrade" ? ${api} : name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}
