import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { folderEntries } from "../../files/folder-entries.js";
import { isClutter } from "../../submission/file-kinds.js";
import { hashOfFiles } from "../../submission/place-files.js";
import type { Files } from "../../submission/unpack.js";
import type { ClassSubmission } from "../class-results.js";
import { outPaths } from "../run/out-folder.js";
import { earlierResults } from "../run/results-file.js";
import { keepFile, keyOf } from "./kept-files.js";
import { type KeptWork, readWorkRecord, type WorkRecord } from "./work-record.js";

/**
 * The work in the results folder `out`. A folder from an earlier release has no record, so one is made from its results
 * and submissions/, with copies in `keepIn`. `edited` then holds the keys of files that may not be as they were handed in.
 */
export function workIn(out: string, keepIn = out): { record: WorkRecord; edited: Set<string> } {
  const record = readWorkRecord(out);
  if (record !== undefined) return { record, edited: new Set() };
  const { submissions = [], unassigned = [] } = earlierResults(out) ?? {};
  const edited = new Set<string>();
  const work = submissions.flatMap((submission): KeptWork[] => {
    const { id, name, lms, slug, submittedAt, late, uploadAs, problem, team, folder, hash } = submission;
    const handIn = { id, name, lms, time: submittedAt, late: late && lms === "canvas", uploadAs };
    const common = { from: [], handIn, slug, attempts: 1 };
    const files = filesOf(out, submission);
    if (files === undefined) {
      const wasRefused = problem !== undefined && (team === undefined || lms !== undefined || id === team[0]);
      return wasRefused ? [{ ...common, files: [], problem }] : [];
    }
    const kept = [...files].map(([file, bytes]) => keepFile(keepIn, slug, file, bytes));
    if (folder !== slug || hashOfFiles(files) !== hash) {
      for (const [file, bytes] of files) edited.add(keyOf(slug, file, bytes));
    }
    return [{ ...common, files: kept }];
  });
  return { record: { inputs: [], work, unassigned: unassigned.map((name) => ({ from: [], name })), gone: [] }, edited };
}

/** The results list the files of only one of a team's submissions. */
function filesOf(out: string, { slug, folder, files = [] }: ClassSubmission): Files | undefined {
  const place = path.join(outPaths(out).submissions, slug);
  if (!existsSync(place)) return undefined;
  const found = folderEntries(place, Number.POSITIVE_INFINITY, isClutter).filter(({ kind }) => kind === "file");
  const own = found.filter((entry) => folder !== slug || files.includes(entry.path));
  return new Map(own.map((entry) => [entry.path, readFileSync(entry.location ?? "")]));
}
