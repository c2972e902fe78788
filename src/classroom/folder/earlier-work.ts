import { existsSync } from "node:fs";
import path from "node:path";
import { type Entry, Refusal } from "../../files/archive.js";
import { groupBy } from "../../statistics/tally.js";
import type { HandIn } from "../downloads/hand-ins.js";
import { outPaths } from "../run/out-folder.js";
import { keptEntry } from "./kept-files.js";
import { isCoveredBy, type RememberedPath, shown } from "./remembered-path.js";
import type { KeptWork, WorkRecord } from "./work-record.js";

/** What is left of a record once `inputs` are named again, as each replaces what it held before. */
export function withoutInputs(out: string, record: WorkRecord, inputs: readonly RememberedPath[]): WorkRecord {
  const remaining = <Item extends { from: RememberedPath[] }>(items: Item[]): Item[] =>
    items.flatMap((item) => {
      const from = item.from.filter((earlier) => !inputs.some((input) => isCoveredBy(input, earlier)));
      return from.length === 0 && item.from.length > 0 ? [] : { ...item, from };
    });
  // Work from an unknown input is taken out of the class by deleting its folder.
  const stays = ({ from, slug, problem }: KeptWork): boolean =>
    from.length > 0 || problem !== undefined || existsSync(path.join(outPaths(out).submissions, slug));
  return { ...record, work: remaining(record.work).filter(stays), unassigned: remaining(record.unassigned) };
}

/** The work that counts, by its hand-in's id. */
export function latestWork(work: readonly KeptWork[]): Map<string, KeptWork> {
  return new Map([...groupBy(work, ({ handIn }) => handIn.id)].map(([id, all]) => [id, all.at(-1) as KeptWork]));
}

export function sourceOf(out: string, { from }: KeptWork): string {
  return from.map((input) => shown(out, input)).join(" and ") || "an earlier run";
}

export function handInOf(out: string, { handIn, slug, attempts, files, problem }: KeptWork): HandIn {
  const entries = problem === undefined ? files.map((file) => keptEntry(out, slug, file)) : [refused(problem)];
  // The kept files are already the latest of each, and the earlier attempts only count.
  return { ...handIn, attempts: [...Array.from({ length: attempts - 1 }, () => []), entries] };
}

function refused(problem: string): Entry {
  return { path: "refused", kind: "file", size: 0, read: () => Promise.reject(new Refusal(problem)) };
}
