import { listProc, readProc, readStat, type Stat } from "./proc-files.js";
import { type Wait, waitOf } from "./system-calls.js";

export interface Sample {
  /** `probably`: a thread waits for input, but the program has something else going on too. */
  waiting: "yes" | "probably" | "no";
  isRunning: boolean;
  seconds: number;
}

const MAX_KILL_ROUNDS = 200;

/** The processes of the current game, as /proc shows them: whatever descends from the server, and came after it. */
export class ProcessTree {
  private readonly members = new Set<string>();
  private readonly servers: ReadonlySet<string> = new Set();
  private strangers = new Set<string>();
  private isSettled = false;
  private newestPid: string | undefined = "";

  /** `root` leads the server's session. `input` is the inode of the games' input pipe. */
  constructor(
    private readonly root: string,
    private readonly input: bigint,
  ) {
    this.members.add(root);
    this.refresh();
    this.servers = new Set(this.members);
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
    this.isSettled = isStill;
    return { waiting: isStill ? "yes" : "probably", isRunning, seconds };
  }

  /** Kills the game's processes, and says whether they are all gone. */
  async kill(pause: (round: number) => Promise<void>): Promise<boolean> {
    this.isSettled = false;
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

  /** Looks for new members, if the machine has started any process since last time. Says whether it found one. */
  private refresh(): boolean {
    const newestPid = readProc("loadavg").trim().split(" ")[4];
    // A process takes its number a moment before /proc lists it, so a list is trusted only once the game has slept.
    if (newestPid === this.newestPid && this.isSettled) return false;
    this.newestPid = newestPid;
    const count = this.members.size;
    const listed = listProc("").filter((name) => /^\d/.test(name));
    const unknown = listed.filter((pid) => !this.members.has(pid) && !this.strangers.has(pid));
    const fresh = new Map(unknown.map((pid) => [pid, readStat(pid)]));
    for (let size = -1; size !== this.members.size; ) {
      size = this.members.size;
      for (const [pid, stat] of fresh) {
        if (stat && (stat.session === this.root || this.members.has(stat.parent))) this.members.add(pid);
      }
    }
    this.strangers = new Set(listed.filter((pid) => !this.members.has(pid)));
    this.isSettled = false;
    return this.members.size > count;
  }
}

function switchesOf(task: string): string {
  const status = readProc(`${task}/status`);
  return status.slice(status.indexOf("voluntary_ctxt_switches"));
}
