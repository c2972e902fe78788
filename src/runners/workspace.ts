import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { chmodSync, chownSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { explainFileError } from "../files/file-errors.js";
import { TemporaryFolder } from "../files/temporary-folder.js";
import type { Confinement } from "./confinement/confinement.js";
import { memoryLimitCommand } from "./confinement/resource-limits.js";
import { killTree } from "./kill-tree.js";
import type { Limits } from "./limits.js";

/** A command that runs student code, or works on it. */
export interface Job {
  command: readonly string[];
  limits: Limits;
  /** Besides the system and the workspace. */
  readable?: readonly string[];
  writable?: readonly string[];
  /** The scratch folder, unless given. */
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** A job as it is started: confined, and with all of its environment. */
export interface Launch {
  command: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  uid?: number;
  gid?: number;
}

/** How long the rest of a killed group may take to let go of its pipes. */
const LINGER_MS = 500;

/** One submission's temporary folder, and every process that runs for it. */
export class Workspace {
  /** Student code may read all of it. Its parent keeps other users out. */
  readonly folder: string;
  /** Where the program runs, and may write. */
  readonly scratch: string;
  private readonly temporary = new TemporaryFolder();
  private readonly running = new Map<ChildProcess, Promise<void>>();
  private readonly releases: (() => unknown)[] = [];
  private isClosed = false;

  constructor(
    readonly confinement: Confinement,
    private readonly hidden: readonly string[] = [],
  ) {
    const parent = this.temporary.path;
    if (confinement.account) {
      chownSync(parent, 0, confinement.account.gid);
      chmodSync(parent, 0o710);
    }
    this.folder = path.join(parent, "box");
    this.scratch = this.makeWritableFolder("work");
  }

  makeFolder(name: string): string {
    const folder = path.join(this.folder, name);
    if (existsSync(folder)) return folder;
    if (folder !== this.folder) this.makeFolder(path.dirname(name));
    mkdirSync(folder);
    chmodSync(folder, 0o755);
    return folder;
  }

  makeWritableFolder(name: string): string {
    const folder = this.makeFolder(name);
    chmodSync(folder, 0o777);
    return folder;
  }

  write(name: string, content: string | Buffer): string {
    const file = path.join(this.folder, name);
    try {
      this.makeFolder(path.dirname(name));
      writeFileSync(file, content);
      chmodSync(file, 0o644);
    } catch (error) {
      throw explainFileError(error, file, "write");
    }
    return file;
  }

  /** Words that hold an unconfined command to the memory limit, where the machine can. */
  memoryGuard(limits: Limits): string[] {
    return this.confinement.kind === "none" ? memoryLimitCommand(limits) : [];
  }

  confine({ command, limits, readable = [], writable = [], cwd = this.scratch, env }: Job): Launch {
    const { folder, scratch, confinement, hidden } = this;
    const access = { limits, cwd, readable, writable, hidden, workspace: { folder, scratch } };
    const plain = {
      PATH: process.env.PATH,
      HOME: scratch,
      TMPDIR: scratch,
      USER: "student",
      LC_ALL: "C.UTF-8",
      TZ: "UTC",
      ...(process.platform === "win32" && { TEMP: scratch, TMP: scratch, USERPROFILE: scratch }),
    };
    const { uid, gid } = confinement.account ?? {};
    return { command: confinement.wrap(command, access), cwd, env: { ...plain, ...env }, uid, gid };
  }

  /** Starts a process in a group of its own, which ends when the process does. */
  launch({ command: [program = "", ...args], ...options }: Launch, stdio: StdioOptions): ChildProcess {
    if (this.isClosed) throw new Error("a program was played after it was closed");
    // Windows ends a child with playgrade, unless it is detached.
    const child = spawn(program, args, {
      ...options,
      stdio,
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    const ended = new Promise<void>((resolve) => {
      let linger: NodeJS.Timeout | undefined;
      const forget = (): void => {
        clearTimeout(linger);
        for (const stream of child.stdio) stream?.destroy();
        this.running.delete(child);
        this.reportRunning();
        resolve();
      };
      child.on("error", forget).once("close", forget);
      child.once("exit", () => {
        killTree(child);
        linger = setTimeout(forget, LINGER_MS);
      });
    });
    this.running.set(child, ended);
    this.reportRunning();
    return child;
  }

  async stop(child: ChildProcess): Promise<void> {
    if (child.exitCode === null && child.signalCode === null) killTree(child);
    await this.running.get(child);
  }

  get processIds(): number[] {
    return [...this.running.keys()].flatMap(({ pid }) => pid ?? []);
  }

  onClose(release: () => unknown): void {
    this.releases.push(release);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const release of this.releases.splice(0)) await release();
    await Promise.all([...this.running.keys()].map((child) => this.stop(child)));
    await this.temporary.remove();
  }

  private reportRunning(): void {
    this.temporary.setProcessGroups(this.processIds);
  }
}
