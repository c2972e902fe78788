// Most of the time that g++ takes over a game goes to reading the standard headers. So the headers with which programs
// often open are kept precompiled. Each set is kept apart, as a larger one would make up for a forgotten #include.
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { runBuildStep } from "../build-step.js";
import { cachePath, storeInCache } from "../cache.js";
import { type Job, Workspace } from "../workspace.js";

/** Not all of the library, but none that a student's own header could stand in for. */
const STANDARD =
  `algorithm array cctype chrono climits cmath cstdio cstdlib cstring ctime ctype.h fstream iomanip iostream
  limits map math.h random set sstream stdio.h stdlib.h string string.h thread time.h vector`.split(/\s+/);
/** A comment that is continued by a backslash ends the search. */
const OPENING_PART = /\s+|\/\/[^\n\\]*\n|\/\*[^\\]*?\*\/|#include *<([\w.]+)>(?=[ \t]*(?:\n|\/\/))/gy;
/** Each takes up to about 60 MB. */
const MOST_KEPT = 4;
const KEPT_MS = 24 * 60 * 60 * 1000;

/** The includes that come before anything else in `source`, where a macro could change their meaning. */
export function openingIncludes(source: string): string {
  const names = [...source.matchAll(OPENING_PART)].flatMap(([, name]) => name ?? []);
  const end = names.findIndex((name) => !STANDARD.includes(name));
  return (end === -1 ? names : names.slice(0, end)).map((name) => `#include <${name}>\n`).join("");
}

export function isGnu(compiler: string): boolean {
  return process.platform === "linux" && /(^|-)g\+\+(-\d+)?$/.test(path.basename(realpathSync(compiler)));
}

/**
 * A header that holds `includes`, if it has a precompiled copy beside it. The second time that the same includes are
 * seen, `compile` makes that copy for the next, while the games are played. `identity` tells compilers apart.
 */
export function precompiledHeader(
  includes: string,
  identity: string,
  compile: Job,
  own: Workspace,
): string | undefined {
  // Another user cannot read the cache.
  const header = own.confinement.account ? undefined : cachePath("h", [identity, ...compile.command, includes]);
  if (header === undefined) return undefined;
  const wasSeen = existsSync(header);
  if (wasSeen && existsSync(`${header}.gch`)) return header;
  if (wasSeen) {
    // The cache only saves time.
    const storing = precompile(header, includes, compile, own).catch(() => {});
    own.onClose(() => storing);
  } else storeInCache(header, Buffer.from(includes));
  return undefined;
}

/** In a sandbox of its own, which holds nothing of a student's. */
async function precompile(header: string, includes: string, compile: Job, { confinement }: Workspace): Promise<void> {
  if (!makeRoom(path.dirname(header))) return;
  const workspace = new Workspace(confinement);
  try {
    const folder = workspace.makeWritableFolder("build");
    const output = path.join(folder, "includes.gch");
    const command = [...compile.command, "-x", "c++-header", workspace.write("includes.h", includes), "-o", output];
    const { succeeded } = await runBuildStep(workspace, { ...compile, command, writable: [folder], cwd: folder });
    if (!succeeded) return;
    storeInCache(header, Buffer.from(includes));
    storeInCache(`${header}.gch`, readFileSync(output));
  } finally {
    await workspace.close();
  }
}

/** Only old ones give way, or a class with many sets of includes would make the same ones again and again. */
function makeRoom(cache: string): boolean {
  const files = readdirSync(cache).flatMap((name) => (/\.h(\.gch)?$/.test(name) ? path.join(cache, name) : []));
  const old = files.filter((file) => statSync(file).mtimeMs < Date.now() - KEPT_MS);
  for (const file of old) rmSync(file, { force: true });
  return files.filter((file) => file.endsWith(".gch") && !old.includes(file)).length < MOST_KEPT;
}
