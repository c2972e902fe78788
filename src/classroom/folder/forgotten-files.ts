import { z } from "zod";
import { readRecord, saveRecord } from "../run/records.js";
import { isCoveredBy, remember, rememberedPathSchema, shown } from "./remembered-path.js";

const namedSchema = z.object({ files: z.array(z.object({ flag: z.string(), file: rememberedPathSchema })) });

type FilesByFlag = Readonly<Record<string, readonly string[]>>;

/** A file counts only in runs that name it, so each that the folder's last run named and this one does not is told. */
export function forgottenFiles(out: string, named: FilesByFlag): string[] {
  const earlier = readRecord(out, "named", namedSchema)?.files ?? [];
  return earlier
    .filter(({ flag, file }) => named[flag]?.every((now) => !isCoveredBy(remember(out, now), file)))
    .map(
      ({ flag, file }) =>
        `The last run had --${flag} ${shown(out, file)}. This one has not, so that file does not count.`,
    );
}

/** What a shard was graded with, and so counts in a merge beside the merge's own `overrides`. */
export function namedForMerge(shard: string, overrides: readonly string[]): FilesByFlag {
  const files = readRecord(shard, "named", namedSchema)?.files ?? [];
  const under = (name: string) => files.flatMap(({ flag, file }) => (flag === name ? shown(shard, file) : []));
  return { roster: under("roster"), teams: under("teams"), overrides: [...under("overrides"), ...overrides] };
}

export function saveNamedFiles(out: string, named: FilesByFlag): void {
  const files = Object.entries(named).flatMap(([flag, all]) =>
    all.map((file) => ({ flag, file: remember(out, file) })),
  );
  saveRecord(out, "named", { files });
}
