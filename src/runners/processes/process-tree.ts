import { existsSync } from "node:fs";
import { listProc, readProc, readStat, type Stat } from "./proc-files.js";
import { type Wait, waitOf } from "./system-calls.js";

export interface Sample {
  /** `probably`: a thread waits for input, but the program has something else going on too. */
  waiting: "yes" | "probably" | "no";
  isRunning: boolean;
  seconds: number;
}

const MAX_KILL_ROUNDS = 200;
const MAX_GUESSED_IDS = 64;
const LOOKS_A_LISTING = 64;

/** The processes of the current game, as /proc shows them: whatever descends from the server, and came after it. */
export class ProcessTree {
  private readonly members = new Set<string>();
  private readonly servers: ReadonlySet<string> = new Set();
  private readonly strangers = new Set<string>();
  private newestPid = 0;
  private settledPid = Number.NaN;
  private looks = 0;

  /** `root` leads the server's session. `input` is the inode of the games' input pipe. */
  constructor(
    private readonly root: string,
    private readonly input: bigint,
  ) {
    this.members.add(root);
    this.refresh();
    this.servers = new Set(this.members);
    this.settle();
  }

  sample(horizon: number): Sample {
    const processes = this.game();
    const seconds = processes.reduce((total, [, stat]) => total + stat.seconds, 0);
    const tasks = processes.flatMap(([pid, { threads }]) =>
      threads === 1 ? [{ pid, task: pid }] : listProc(`${pid}/task`).map((id) => ({ pid, task: `${pid}/task/${id}` })),
    );
    // Several threads are read one after another, so they count as still only if none ran in the meantime.
    const activity = (): string => (tasks.length > 1 ? tasks.map(({ task }) => switchesOf(task)).join() : "");
    const before = activity();
    const waits = tasks.map(({ pid, task }): Wait | "running" => {
      // The state comes first: a thread that was just woken still shows its old system call.
      const state = (tasks.length === 1 ? processes[0]?.[1] : readStat(task))?.state;
      if (state === "S") return waitOf(pid, task, this.input, horizon);
      return state === "R" || state === "D" || state === undefined ? "running" : "other";
    });
    const isRunning = tasks.length === 0 || waits.includes("running");
    if (!waits.includes("input")) {
      return { waiting: waits.includes("input-or-timer") ? "probably" : "no", isRunning, seconds };
    }
    const isStill = !isRunning && !waits.includes("timer") && activity() === before && !this.refresh();
    if (isStill) this.settle();
    return { waiting: isStill ? "yes" : "probably", isRunning, seconds };
  }

  /** Kills the game's processes, and says whether they are all gone. */
  async kill(pause: (round: number) => Promise<void>): Promise<boolean> {
    for (let round = 0; round < MAX_KILL_ROUNDS; round++) {
      const left = this.game();
      if (left.length === 0) return true;
      for (const [pid] of left) {
        try {
          process.kill(Number(pid), "SIGKILL");
        } catch {
          // It has just ended.
        }
      }
      await pause(round);
    }
    return false;
  }

  /** For games that come and go unwatched, while other processes may be given the ids that were seen last. */
  forget(): void {
    for (const pid of this.members) if (!this.servers.has(pid)) this.members.delete(pid);
    this.strangers.clear();
    this.settledPid = Number.NaN;
  }

  private game(): [string, Stat][] {
    this.refresh();
    const alive: [string, Stat][] = [];
    for (const pid of this.members) {
      if (this.servers.has(pid)) continue;
      const stat = readStat(pid);
      if (stat === undefined) this.members.delete(pid);
      else if (stat.state !== "Z" || stat.threads > 1) alive.push([pid, stat]);
    }
    return alive;
  }

  /** Looks for new members, and says whether it found one. */
  private refresh(): boolean {
    const count = this.members.size;
    const unknown = this.candidates().filter((pid) => !this.members.has(pid) && !this.strangers.has(pid));
    const fresh = unknown.flatMap((pid) => {
      const stat = existsSync(`/proc/${pid}`) ? readStat(pid) : undefined;
      return stat ? [{ pid, stat }] : [];
    });
    for (let size = -1; size !== this.members.size; ) {
      size = this.members.size;
      for (const { pid, stat } of fresh) {
        if (!stat.isThread && (stat.session === this.root || this.members.has(stat.parent))) this.members.add(pid);
      }
    }
    for (const { pid } of fresh) if (!this.members.has(pid)) this.strangers.add(pid);
    return this.members.size > count;
  }

  /** Listing /proc takes longer than a turn. Ids are handed out in order, so mostly the few new ones will do. */
  private candidates(): string[] {
    this.newestPid = Number(readProc("loadavg").split(" ")[4]);
    const count = this.newestPid - this.settledPid;
    if (count >= 0 && count <= MAX_GUESSED_IDS && ++this.looks % LOOKS_A_LISTING !== 0) {
      return Array.from({ length: count }, (_, at) => String(this.settledPid + 1 + at));
    }
    return listProc("").filter((name) => /^\d/.test(name));
  }

  /** A process takes its id a moment before /proc shows it. So ids are passed for good only when all is still. */
  private settle(): void {
    this.settledPid = this.newestPid;
    this.looks = 0;
    this.strangers.clear();
  }
}

function switchesOf(task: string): string {
  const status = readProc(`${task}/status`);
  return status.slice(status.indexOf("voluntary_ctxt_switches"));
}
