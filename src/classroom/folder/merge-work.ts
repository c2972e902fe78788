import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { InputError } from "../../engine/errors.js";
import type { Identity } from "../people/matching.js";
import { labels } from "../people/students.js";
import { outPaths } from "../run/out-folder.js";
import { latestWork, sourceOf, withoutInputs } from "./earlier-work.js";
import { keptFolder } from "./kept-files.js";
import { movedTo, type RememberedPath } from "./remembered-path.js";
import { SubmissionFolders } from "./submission-folders.js";
import { workIn } from "./unrecorded-work.js";
import { readWorkRecord, saveWorkRecord, type WorkRecord } from "./work-record.js";

/** Brings the shards' students into `out`. It will not turn the work of another download there into nothing handed in. */
export function mergeWork(shards: readonly string[], out: string, warn: (text: string) => void): void {
  const { record: before, edited } = workIn(out);
  const parts = shards.map((shard) => ({ shard, record: seenFrom(out, shard, workIn(shard, out).record) }));
  const incoming = parts.flatMap(({ record }) => record.work);
  const { inputs = [], unassigned = [] } = parts[0]?.record ?? {};
  const present = latestWork(incoming);
  const isAbsent = ({ id }: { id: string }): boolean => !present.has(id);
  const left = withoutInputs(out, before, inputs).work;
  const lacking = [...latestWork(left).values()].filter(({ handIn }) => isAbsent(handIn));
  if (lacking[0] !== undefined) {
    const names = labels(
      lacking.map(({ handIn }) => handIn),
      5,
    );
    throw new InputError(
      `${out} has work from ${sourceOf(out, lacking[0])} that these shards lack: ${names}. Grade the shards with every download, or choose another folder with --out.`,
    );
  }
  const dropped = [...latestWork(before.work).values()]
    .map(({ handIn: { id, name } }) => ({ id, name }))
    .filter(isAbsent);
  if (dropped.length > 0)
    warn(`The work of ${labels(dropped)} is no longer in the results, because it is gone from the shards.`);

  const folders = new SubmissionFolders(out, edited, warn);
  for (const { shard, record } of parts) {
    copy(keptFolder(shard), keptFolder(out));
    for (const { slug, files } of record.work)
      copy(path.join(outPaths(shard).submissions, slug), folders.clear(slug, files));
  }
  const work = [...left.filter(({ from }) => from.length > 0), ...incoming];
  const former = [...before.gone, ...parts.flatMap(({ record }) => record.gone), ...dropped].filter(isAbsent);
  saveWorkRecord(out, { inputs, work, unassigned, gone: [...new Map(former.map((one) => [one.id, one])).values()] });
  folders.keepOnly(
    incoming.map(({ slug }) => slug),
    work,
  );
}

/** Everybody who has had work in one of `folders`. */
export function formerStudents(folders: readonly string[]): Identity[] {
  const records = folders.flatMap((folder) => readWorkRecord(folder) ?? []);
  const all = records.flatMap(({ work, gone }) => [...gone, ...work.map(({ handIn: { id, name } }) => ({ id, name }))]);
  return [...new Map(all.map((one) => [one.id, one])).values()];
}

function seenFrom(out: string, shard: string, record: WorkRecord): WorkRecord {
  const moved = (places: RememberedPath[]): RememberedPath[] => places.map((one) => movedTo(out, shard, one));
  return {
    ...record,
    inputs: moved(record.inputs),
    work: record.work.map((one) => ({ ...one, from: moved(one.from) })),
    unassigned: record.unassigned.map((one) => ({ ...one, from: moved(one.from) })),
  };
}

function copy(from: string, to: string): void {
  if (existsSync(from)) cpSync(from, to, { recursive: true });
}
