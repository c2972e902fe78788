import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { InputError } from "../../engine/errors.js";
import { groupBy, range } from "../../statistics/tally.js";
import type { ClassResults } from "../class-results.js";
import { ADJUST, type Override, readAllOverrides, readOverrideFiles } from "../decisions/overrides.js";
import { staleRows } from "../decisions/stale-rows.js";
import { identityFrom } from "../folder/assignment-identity.js";
import { namedForMerge } from "../folder/forgotten-files.js";
import { formerStudents, mergeWork } from "../folder/merge-work.js";
import { openFolder } from "../folder/open-folder.js";
import { withFormer } from "../folder/work-record.js";
import { byId } from "../order.js";
import { decideClass, readDecisions } from "../record/decide-class.js";
import { joinDecisions } from "../record/join-decisions.js";
import { readVerdicts, saveVerdicts } from "../record/verdicts-file.js";
import { forgetLastGrade } from "./last-grade.js";
import { outPaths } from "./out-folder.js";
import { retargetReplays } from "./replay-commands.js";
import { readResults } from "./results-file.js";

interface Part {
  folder: string;
  results: ClassResults;
}

/** Joins shards into `out`, as one whole run would have left it. */
export async function mergeShards(
  folders: readonly string[],
  out: string,
  overrides: string | readonly string[] | undefined,
  warn: (text: string) => void,
  junit: readonly string[] = [],
): Promise<ClassResults> {
  const parts = folders.map((folder) => ({ folder, results: readResults(folder) }));
  const { shard: _, ...whole } = requireOneWhole(parts);
  const paths = outPaths(out);
  const files = [overrides ?? []].flat();
  const [shard = ""] = folders;
  const identity = identityFrom(out, shard);
  const claim = openFolder(
    { out, identity, inputs: [...folders, ...files], named: namedForMerge(shard, files), junit },
    warn,
  );
  const graded = parts.map(({ folder, results }) => readVerdicts(folder, results));
  const submissions = graded
    .flatMap(({ results }) => results.submissions)
    .sort(byId)
    .map((submission) => {
      const checks = retargetReplays(submission.checks, path.join(paths.submissions, submission.folder ?? ""));
      return { ...submission, checks };
    });
  // A person may have settled reviews in a shard's folder, or in the merged one.
  const known = withFormer(submissions, formerStudents([out, ...folders]));
  const rowsIn = (folder: string) => readAllOverrides(folder, [], known, whole.rubric);
  const own = await rowsIn(out);
  const named = await readOverrideFiles(files, known, whole.rubric);
  const fresh = [...(await Promise.all(folders.map(rowsIn))).flat(), ...named];
  const rows = [...fresh, ...graded.flatMap((part) => unreplaced(part.outside, [...own, ...fresh]))];
  const outside = [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
  const verdicts = { results: { ...whole, submissions }, outside };
  const decide = async (tell: typeof warn) =>
    decideClass(verdicts.results, await readDecisions(out, verdicts, known), tell);
  // Rows that disagree stop the merge before anything is written.
  await decide(() => {});
  claim();
  mergeWork(folders, out, warn);
  forgetLastGrade(out);
  for (const from of folders.map((folder) => outPaths(folder).saved).filter(existsSync))
    cpSync(from, paths.saved, { recursive: true });
  const stale = staleRows(out, [...own, ...outside], submissions, folders);
  for (const text of stale) warn(text);
  verdicts.results.warnings = [...whole.warnings, ...stale];
  joinDecisions(folders, out);
  const { results } = await decide(warn);
  saveVerdicts(out, verdicts);
  return results;
}

/** The rows that a shard was graded with yield to those that are read now. */
function unreplaced(rows: readonly Override[], newer: readonly Override[]): Override[] {
  const replaced = new Set(newer.map(({ student, check }) => `${check} ${student}`));
  return rows.filter(({ student, check }) => check === ADJUST || !replaced.has(`${check} ${student}`));
}

const MUST_AGREE: Record<string, (results: ClassResults) => unknown> = {
  "numbers of shards": ({ shard }) => shard?.count,
  assignments: ({ assignmentHash }) => assignmentHash,
  "manual lines": ({ rubric }) => JSON.stringify(rubric.filter(({ manual }) => manual)),
  seeds: ({ seed }) => seed,
  "versions of playgrade": ({ versions }) => versions.playgrade,
  "versions of the JDK": ({ versions }) => versions.jdk,
  "sandbox settings": ({ sandboxed }) => sandboxed,
  "downloads, rosters, teams or late policies": ({ shard }) => shard?.classHash,
};

function requireOneWhole(parts: Part[]): ClassResults {
  const stranger = parts.find(({ results }) => results.shard === undefined);
  if (stranger !== undefined)
    throw new InputError(`${stranger.folder} is not a shard. Merge only what "grade --shard I/N" wrote.`);
  const first = parts[0] as Part;
  for (const [what, read] of Object.entries(MUST_AGREE)) {
    const other = parts.find(({ results }) => read(results) !== read(first.results));
    if (other === undefined) continue;
    throw new InputError(
      `${first.folder} and ${other.folder} were graded with different ${what}. Grade every shard alike.`,
    );
  }
  const count = first.results.shard?.count ?? 0;
  const byIndex = groupBy(parts, ({ results }) => results.shard?.index);
  for (const [index, [one, twin]] of byIndex) {
    if (twin !== undefined)
      throw new InputError(`${one.folder} and ${twin.folder} are both shard ${index}/${count}. Name each once.`);
  }
  const absent = range(1, count).filter((index) => !byIndex.has(index));
  if (absent.length === 0) return first.results;
  throw new InputError(
    `Shards are missing: ${absent.map((index) => `${index}/${count}`).join(", ")}. Name the folder of every shard.`,
  );
}
