import { createHash, randomBytes } from "node:crypto";
import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FolderInUseError } from "../../engine/errors.js";
import { errorCode, explainFileError } from "../../files/file-errors.js";
import { makeFolder } from "../../files/make-folder.js";

/** A ticket is an empty file, whose name says it all: the machine, the folder, the process and when that started. */
const TICKET = /^\.lock-(\w+)-(\w+)-(\d+)-(\d*)-\w+$/;
const MILLISECONDS = { patience: 2000, retry: 100, heartbeat: 2000, silence: 20_000 };

/**
 * Runs `work` while no other run, in any process, works in `folder`. It waits two seconds for its turn, and then throws
 * a FolderInUseError. `work` must not take the lock again, as `grade`, `regrade` and `merge` do.
 *
 * Each run puts down a ticket of its own, and goes ahead if it then sees no other live one. So nothing is ever taken
 * over from a run that was killed, which two runs might both do.
 */
export async function withFolderLock<Result>(
  folder: string,
  work: () => Result | Promise<Result>,
  { signal }: { signal?: AbortSignal | undefined } = {},
): Promise<Result> {
  const missing = missingFolders(path.resolve(folder));
  let ticket: string | undefined;
  const heartbeat = setInterval(() => ticket && touch(ticket), MILLISECONDS.heartbeat).unref();
  try {
    const deadline = performance.now() + MILLISECONDS.patience;
    for (;;) {
      ticket = putTicket(folder);
      const rival = await liveRival(ticket, signal);
      if (rival === undefined) return await work();
      rmSync(ticket, { force: true });
      if (performance.now() > deadline) {
        throw new FolderInUseError(
          `Another run of playgrade (${rival}) is using ${folder}. Wait for it to end, or choose another folder with --out.`,
        );
      }
      await sleep(MILLISECONDS.retry * Math.random(), undefined, { signal });
    }
  } finally {
    clearInterval(heartbeat);
    if (ticket !== undefined) rmSync(ticket, { force: true });
    for (const made of missing) removeIfEmpty(made);
  }
}

function putTicket(folder: string): string {
  try {
    makeFolder(folder);
    const parts = [
      machine(),
      folderId(folder),
      process.pid,
      startOf(process.pid) ?? "",
      randomBytes(4).toString("hex"),
    ];
    const ticket = path.join(folder, `.lock-${parts.join("-")}`);
    writeFileSync(ticket, "");
    return ticket;
  } catch (error) {
    throw explainFileError(error, folder, "write");
  }
}

/** Says whose the first other live ticket is, and clears away the dead ones before it. */
async function liveRival(ticket: string, signal: AbortSignal | undefined): Promise<string | undefined> {
  const folder = path.dirname(ticket);
  for (const name of readdirSync(folder)) {
    const [, itsMachine, itsFolder, pid, start] = TICKET.exec(name) ?? [];
    if (pid === undefined || name === path.basename(ticket)) continue;
    const file = path.join(folder, name);
    if (itsMachine !== machine()) {
      if (await isBeating(file, signal)) return "on another machine, or in another container";
      // A copy of a folder brings along the ticket of a run that is using the original.
    } else if (itsFolder === folderId(folder) && startOf(Number(pid)) === start) return `process ${pid}`;
    rmSync(file, { force: true });
  }
  return undefined;
}

/** A process elsewhere cannot be asked, nor its clock trusted, so its ticket is watched for a change. */
async function isBeating(file: string, signal: AbortSignal | undefined): Promise<boolean> {
  const touched = (): number | undefined => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const first = touched();
  for (let waited = 0; waited < MILLISECONDS.silence; waited += MILLISECONDS.retry) {
    const now = touched();
    if (now === undefined || now !== first) return now !== undefined;
    await sleep(MILLISECONDS.retry, undefined, { signal });
  }
  return false;
}

/** Undefined once the process has ended. A later process with the same id has another start. Only Linux tells it. */
function startOf(pid: number): string | undefined {
  try {
    if (process.platform !== "linux") return process.kill(pid, 0) ? "" : undefined;
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch (error) {
    return errorCode(error) === "EPERM" ? "" : undefined;
  }
}

/** Alike for two processes only if each can look the other up by its id. */
function machine(): string {
  const processIds = existsSync("/proc/self/ns/pid") ? readlinkSync("/proc/self/ns/pid") : "";
  return createHash("sha256").update(`${hostname()} ${processIds}`).digest("hex").slice(0, 12);
}

function folderId(folder: string): string {
  return statSync(folder, { bigint: true }).ino.toString(36).replace("-", "_");
}

/** Innermost first. */
function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [folder, ...missingFolders(path.dirname(folder))];
}

function touch(ticket: string): void {
  try {
    utimesSync(ticket, new Date(), new Date());
  } catch {
    // It was withdrawn while waiting for a turn.
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds results now.
  }
}
