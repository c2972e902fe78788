import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { InputError } from "../../engine/errors.js";
import { groupBy, range } from "../../statistics/tally.js";
import type { ClassResults } from "../class-results.js";
import { readAllOverrides } from "../decisions/overrides.js";
import { settleAll } from "../decisions/settle.js";
import { byId } from "../order.js";
import { claimOutFolder, keepOnly, outPaths } from "./out-folder.js";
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
  overridesFile: string | undefined,
  warn: (text: string) => void,
): Promise<ClassResults> {
  const parts = folders.map((folder) => ({ folder, results: readResults(folder) }));
  const { shard: _, ...whole } = requireOneWhole(parts);
  const unsettled = parts.flatMap(({ results }) => results.submissions).sort(byId);
  // A person may have settled reviews in a shard's folder, or in the merged one.
  const reading = [...folders, out].map((folder) =>
    readAllOverrides(folder, folder === out ? overridesFile : undefined, unsettled, whole.rubric),
  );
  const overrides = (await Promise.all(reading)).flat();
  const paths = outPaths(out);
  const submissions = settleAll(unsettled, overrides, warn).map((submission) => {
    const checks = retargetReplays(submission.checks, path.join(paths.submissions, submission.folder ?? ""));
    return { ...submission, checks };
  });
  claimOutFolder(out, [...folders, ...(overridesFile === undefined ? [] : [overridesFile])]);
  keepOnly(paths.submissions, []);
  for (const folder of folders) {
    for (const kind of ["submissions", "saved"] as const) {
      const from = outPaths(folder)[kind];
      if (existsSync(from)) cpSync(from, paths[kind], { recursive: true });
    }
  }
  return { ...whole, submissions };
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
