import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { MachineError, messageOf } from "../engine/errors.js";
import { explainFileError } from "../files/file-errors.js";

/**
 * Waits for its input to close, which happens however playgrade ends, `kill -9` included. Then it kills the process
 * groups on the last line that it was sent, and removes the folder.
 */
const JANITOR = `
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
rm -rf "$1" || { sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"; }`;

/** One submission's temporary folder, and every process that runs for it. */
export class Workspace {
  readonly folder: string;
  /** Where the program runs, and may write. */
  readonly scratch: string;
  private readonly janitor: ChildProcess;
  private readonly swept: Promise<void>;
  private readonly running = new Map<ChildProcess, Promise<void>>();

  constructor() {
    try {
      this.folder = realpathSync(mkdtempSync(path.join(tmpdir(), "playgrade-")));
    } catch (error) {
      throw new MachineError(`Cannot make a temporary folder (${messageOf(error)}). Set TMPDIR to a writable one.`);
    }
    this.janitor = spawn("/bin/sh", ["-c", JANITOR, "playgrade-janitor", this.folder], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.janitor.stdin?.on("error", () => {});
    this.swept = ended(this.janitor);
    this.scratch = this.makeFolder("work");
  }

  makeFolder(name: string): string {
    const folder = path.join(this.folder, name);
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  write(name: string, content: string | Buffer): string {
    const file = path.join(this.folder, name);
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, content);
    } catch (error) {
      throw explainFileError(error, file, "write");
    }
    return file;
  }

  /** Starts a process in a group of its own, which ends when the process does. */
  launch([program = "", ...args]: readonly string[], stdio: StdioOptions): ChildProcess {
    const env = { PATH: process.env.PATH, HOME: this.scratch, TMPDIR: this.scratch, LC_ALL: "C.UTF-8", TZ: "UTC" };
    const child = spawn(program, args, { cwd: this.scratch, env, stdio, detached: true });
    const forget = (): void => {
      killGroup(child);
      this.running.delete(child);
      this.tellJanitor();
    };
    this.running.set(child, ended(child).then(forget));
    this.tellJanitor();
    return child;
  }

  async stop(child: ChildProcess): Promise<void> {
    if (this.running.has(child)) killGroup(child);
    await this.running.get(child);
    for (const stream of child.stdio) stream?.destroy();
  }

  async close(): Promise<void> {
    await Promise.all([...this.running.keys()].map((child) => this.stop(child)));
    this.janitor.stdin?.end();
    await this.swept;
  }

  private tellJanitor(): void {
    this.janitor.stdin?.write(`${[...this.running.keys()].map((child) => child.pid).join(" ")}\n`);
  }
}

function ended(child: ChildProcess): Promise<void> {
  return new Promise((resolve) => child.once("exit", () => resolve()).on("error", () => resolve()));
}

function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(-pid, "SIGKILL");
  } catch {
    // The group has already gone.
  }
}
