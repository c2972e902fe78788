import { availableParallelism, loadavg } from "node:os";
import { listProc, readProc, readStat } from "./processes/proc-files.js";

const TICK_SECONDS = 0.05;
/** In one tick. */
const QUICK_ANSWERS = 3;

/**
 * Adds up the time that a program takes: the processor time of its processes, and the time for which they all sleep
 * while an answer is due. Waiting for a busy processor is neither. Where /proc does not show processes, it is the time
 * by the clock, less the share that the machine's load explains.
 */
export class TimeMeter {
  seconds = 0;
  private readonly canWatch = readProc(`self/task/${process.pid}/stat`) !== "";
  /** The most processor time that each root, with its descendants, has been seen to have. */
  private used = new Map<number, number>();
  private readonly timer = setInterval(() => this.tick(), TICK_SECONDS * 1000).unref();
  private askedSinceTick = 0;
  private due: { wasAsleep: boolean } | undefined;

  /** `roots` gives the ids of the processes that playgrade has started for the program. */
  constructor(private readonly roots: () => readonly number[]) {
    // What they have had so far went into building.
    this.tick();
    this.seconds = 0;
  }

  async during<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    this.due = { wasAsleep: false };
    this.askedSinceTick++;
    try {
      return await ask();
    } finally {
      this.due = undefined;
    }
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    const { due, askedSinceTick } = this;
    this.askedSinceTick = 0;
    if (!this.canWatch) {
      if (due) this.seconds += TICK_SECONDS * Math.min(1, availableParallelism() / (loadavg()[0] ?? 0));
      return;
    }
    const families = this.roots().map((root) => ({ root, members: familyOf(String(root)) }));
    const before = this.used;
    this.used = new Map();
    for (const { root, members } of families) {
      const now = members.reduce((total, pid) => total + (readStat(pid)?.seconds ?? 0), 0);
      const earlier = before.get(root) ?? 0;
      this.seconds += Math.max(0, now - earlier);
      this.used.set(root, Math.max(now, earlier));
    }
    // Looking at every thread costs more than a quick answer does.
    if (due === undefined || askedSinceTick > QUICK_ANSWERS) return;
    // At a first look, it may have answered already.
    const isAsleep = families.every(({ members }) => !members.some(isRunnable));
    if (isAsleep && due.wasAsleep) this.seconds += TICK_SECONDS;
    due.wasAsleep = isAsleep;
  }
}

function familyOf(pid: string): string[] {
  return [pid, ...(readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []).flatMap(familyOf)];
}

function isRunnable(pid: string): boolean {
  return listProc(`${pid}/task`).some((id) => /[RD]/.test(readStat(`${pid}/task/${id}`)?.state ?? ""));
}
