import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { ownCodeHash } from "../../files/own-code.js";
import { cacheFolder, storeInCache } from "../../runners/cache.js";
import type { Exploration } from "../exploration.js";
import type { Solution } from "../solution.js";

const SUFFIX = ".exploration";
const MAX_SAVED = 100;

/** The solution's exploration, from the cache if it is there. `hash` covers the solution and its settings. */
export async function explorationOf(solution: Solution, hash: string): Promise<Exploration> {
  const folder = cacheFolder();
  const file = folder && path.join(folder, `${withOwnCode(hash)}${SUFFIX}`);
  const saved = file === undefined ? undefined : load(file);
  if (saved !== undefined) return saved;
  const exploration = await (await import("./explore.js")).explore(solution);
  if (folder !== undefined && file !== undefined) {
    storeInCache(file, gzipSync(JSON.stringify(exploration)));
    forgetOldest(folder);
  }
  return exploration;
}

function withOwnCode(hash: string): string {
  return createHash("sha256").update(hash).update(ownCodeHash()).digest("hex").slice(0, 32);
}

/** One that is absent or damaged is simply made again: gzip checks its own sum. */
function load(file: string): Exploration | undefined {
  try {
    return JSON.parse(gunzipSync(readFileSync(file)).toString());
  } catch {
    return undefined;
  }
}

function forgetOldest(folder: string): void {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(SUFFIX))
    .map((name) => path.join(folder, name));
  const age = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const file of files.sort((a, b) => age(b) - age(a)).slice(MAX_SAVED)) rmSync(file, { force: true });
}
