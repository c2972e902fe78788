import { cpSync, existsSync } from "node:fs";
import { joinRecords, readRecord, saveRecord } from "./record-file.js";
import { regradedFolder } from "./regradings.js";

/** Brings the review app's decisions in each shard, and the grades that they called for, into the merged folder. */
export function joinDecisions(shards: readonly string[], out: string): void {
  const record = joinRecords([out, ...shards].map(readRecord));
  for (const folder of shards.map(regradedFolder).filter(existsSync)) {
    cpSync(folder, regradedFolder(out), { recursive: true });
  }
  if (record.length > 0) saveRecord(out, record);
}
