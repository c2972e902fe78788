import { existsSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../../engine/errors.js";
import { explainFileError } from "../../files/file-errors.js";
import { jsonText } from "../../files/printable.js";
import { decodeText, MEGABYTE, readBytes } from "../../files/text.js";
import { requireKnownVersion } from "../../files/yaml.js";
import { compareText } from "../order.js";
import { type Entry, RECORD_FORMAT_VERSION, recordSchema } from "./record-schema.js";

const MAX_RECORD_BYTES = 256 * MEGABYTE;

export function recordFile(out: string): string {
  return path.join(out, "decisions.json");
}

/** The decisions that the review app has made in the results folder `out`. */
export function readRecord(out: string): Entry[] {
  const file = recordFile(out);
  if (!existsSync(file)) return [];
  const damaged = (how: string): InputError =>
    new InputError(`${file} ${how}. Mend it or put back a copy: without it, the review app's decisions are lost.`);
  const text = decodeText(readBytes(file, MAX_RECORD_BYTES));
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    throw damaged("is not valid JSON");
  }
  requireKnownVersion(file, Object(document).formatVersion, RECORD_FORMAT_VERSION);
  const issue = recordSchema.safeParse(document).error?.issues[0];
  if (issue !== undefined) throw damaged(`is wrong at "${issue.path.join(".")}" (${issue.message})`);
  // As it came, so that fields which a later release added are saved again.
  return (document as { decisions: Entry[] }).decisions;
}

/** Unlike a report, the record cannot be made again, so it is flushed to the disk before this returns. */
export function saveRecord(out: string, decisions: readonly Entry[]): void {
  const file = recordFile(out);
  try {
    writeFileAtomic.sync(file, jsonText({ formatVersion: RECORD_FORMAT_VERSION, decisions }));
  } catch (error) {
    throw explainFileError(error, file, "write");
  }
}

/** The records of several folders as one, in order of time. What was undone in any of them stays undone. */
export function joinRecords(records: readonly (readonly Entry[])[]): Entry[] {
  const byId = new Map<string, Entry>();
  for (const entry of records.flat()) if (byId.get(entry.id)?.undone === undefined) byId.set(entry.id, entry);
  return [...byId.values()].sort((a, b) => compareText(a.at, b.at));
}
