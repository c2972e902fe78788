import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { MachineError, messageOf } from "../engine/errors.js";

/**
 * Waits for its input to close, which happens however playgrade ends, `kill -9` included. Then it kills the process
 * groups on the last line that it was sent, and removes the folder.
 */
const JANITOR = `
PATH=$PATH:/usr/bin:/bin
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
rm -rf "$1" || { sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"; }`;

/** Windows has no such shell, and itself ends playgrade's children. It lets go of their files a moment later. */
const WINDOWS_JANITOR = `process.stdin.resume().on("error", () => {}).on("close", () =>
  require("node:fs").rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 10 }))`;

/** A folder that keeps other users out, and does not outlive playgrade. */
export class TemporaryFolder {
  readonly path: string;
  private readonly janitor: ChildProcess;
  private readonly swept: Promise<void>;

  constructor() {
    this.path = path.join(
      explained(() => realpathSync(tmpdir())),
      `playgrade-${randomBytes(8).toString("hex")}`,
    );
    // Started first, so that there is no moment at which the folder has nobody to remove it.
    const [program, ...args]: [string, ...string[]] =
      process.platform === "win32"
        ? [process.execPath, "-e", WINDOWS_JANITOR]
        : ["/bin/sh", "-c", JANITOR, "playgrade-janitor"];
    this.janitor = spawn(program, [...args, this.path], {
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.janitor.stdin?.on("error", () => {});
    this.swept = new Promise((resolve) => this.janitor.once("exit", () => resolve()).on("error", () => resolve()));
    try {
      explained(() => mkdirSync(this.path, 0o700));
    } catch (error) {
      this.janitor.kill();
      throw error;
    }
  }

  /** Names the process groups to kill before the folder goes, in place of any named earlier. */
  setProcessGroups(groups: readonly (number | undefined)[]): void {
    this.janitor.stdin?.write(`${groups.join(" ")}\n`);
  }

  async remove(): Promise<void> {
    this.janitor.stdin?.end();
    await this.swept;
  }
}

function explained<Result>(step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new MachineError(
      `Cannot make a temporary folder (${messageOf(error)}). Set ${process.platform === "win32" ? "TEMP" : "TMPDIR"} to a writable one.`,
    );
  }
}
