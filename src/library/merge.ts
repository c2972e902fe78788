import { withFolderLock } from "../classroom/run/folder-lock.js";
import { mergeShards } from "../classroom/run/merge-shards.js";
import { DEFAULT_RESULTS_FOLDER } from "../engine/defaults.js";
import { InputError } from "../engine/errors.js";
import { requireOutside } from "../files/places.js";
import { call } from "./call.js";
import { type Delivered, deliverClass } from "./deliver-class.js";
import { listOf } from "./options.js";
import type { MergeOptions, OneOrMore } from "./types.js";

export function runMerge(shards: OneOrMore, options: MergeOptions): Promise<Delivered> {
  return call({ paths: shards, options }, ["out", "overrides", "junit"], (caller) => {
    const { out = DEFAULT_RESULTS_FOLDER } = options;
    const junit = listOf(options.junit);
    const folders = listOf(shards);
    if (folders.length === 0) throw new InputError("Name the results folder of each shard.");
    requireOutside(out, folders, "--out");
    const join = async (): Promise<Delivered> => {
      const results = await mergeShards(folders, out, options.overrides, caller.warn, junit);
      const delivered = await deliverClass(results, out, junit, caller.warn);
      caller.progress({ done: 1, total: 1 });
      return delivered;
    };
    return withFolderLock(out, join, caller);
  });
}
