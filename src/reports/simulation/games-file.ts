import { closeSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { explainFileError } from "../../files/file-errors.js";
import type { ReportFolder } from "./report-folder.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Streams what `produce` appends into games.csv, which is replaced only once all of it is written. */
export async function withGamesFile<Result>(
  folder: ReportFolder,
  header: string,
  produce: (append: (rows: string) => void) => Promise<Result>,
): Promise<Result> {
  const file = path.join(folder.path, "games.csv");
  const draft = `${file}.${process.pid}.part`;
  const writing = <Value>(action: () => Value): Value => {
    try {
      return action();
    } catch (error) {
      throw explainFileError(error, file, "write");
    }
  };
  const abandon = (signal: NodeJS.Signals): void => {
    // A program that calls the library may handle the signal itself, and go on.
    if (process.listenerCount(signal) > 0) return;
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.prependOnceListener(signal, abandon);
  try {
    const descriptor = writing(() => openSync(draft, "w"));
    const append = (rows: string): void => writing(() => writeFileSync(descriptor, rows));
    append(header);
    const result = await produce(append).finally(() => closeSync(descriptor));
    folder.makeWayFor("games.csv");
    writing(() => renameSync(draft, file));
    return result;
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
    rmSync(draft, { force: true });
  }
}
