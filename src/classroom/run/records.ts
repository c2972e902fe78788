import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import type { z } from "zod";
import { saveFile } from "../../files/atomic.js";
import { jsonText } from "../../files/printable.js";
import { MEGABYTE, readText } from "../../files/text.js";
import { requireKnownVersion } from "../../files/yaml.js";
import { outPaths } from "./out-folder.js";

const RECORD_FORMAT_VERSION = 1;
const MAX_RECORD_BYTES = 64 * MEGABYTE;

/** What a results folder remembers between runs. Unlike a saved grade, a record cannot be made again. */
export function saveRecord(out: string, name: string, record: object): void {
  saveFile(recordFile(out, name), jsonText({ formatVersion: RECORD_FORMAT_VERSION, ...record }));
}

/** Undefined if it is damaged, or absent, as it is from a folder that an earlier release wrote. */
export function readRecord<Shape>(out: string, name: string, schema: z.ZodType<Shape>): Shape | undefined {
  const file = recordFile(out, name);
  const record = existsSync(file) ? parsed(readText(file, MAX_RECORD_BYTES)) : undefined;
  if (record === undefined) return undefined;
  requireKnownVersion(file, Object(record).formatVersion, RECORD_FORMAT_VERSION);
  return schema.safeParse(record).data;
}

export function removeRecord(out: string, name: string): void {
  rmSync(recordFile(out, name), { force: true });
}

function recordFile(out: string, name: string): string {
  return path.join(outPaths(out).records, `${name}.json`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
