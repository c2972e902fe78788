import type { ChildProcess, StdioOptions } from "node:child_process";
import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { Wait } from "../wait.js";
import { BOOT_SECONDS, type Driver, type Move, type Outcome, pause } from "./driver.js";
import { HostOutput } from "./host-output.js";
import { type Judge, listeningJudge, patientJudge, watchingJudge } from "./judges.js";
import { ProcessTree } from "./process-tree.js";
import { canWatch, inodeOf } from "./system-calls.js";

/** The games' input, their output, the host's complaints, and its orders. */
export const HOST_STDIO: StdioOptions = ["pipe", "pipe", "pipe", "pipe"];

/** What a host says when it is ready: it forks each game, plays them all itself, or plays one and ends. */
const MANNERS = ["forks", "shares", "plays-one"] as const;
/** Typed in place of a line, it ends a game that has said that it reads. */
const STOP = Buffer.of(0xff);
/** A host that plays the games itself cannot be watched. After this long the game gets a process of its own. */
const SHARED_SECONDS = 1;
/** Between two looks at a game that is expected to speak for itself. */
const LOOK_SECONDS = 0.04;

/** Plays games through a Python, C or C++ host, which takes a line for each on descriptor 3. */
export class HostDriver implements Driver {
  private readonly heard = new HostOutput();
  private tree: ProcessTree | undefined;
  private isPlaying = false;
  private hasPlayed = false;
  private isLost = false;
  private readonly wait = new Wait();

  /** `session` leads the session that the server is in, where that is not the server itself. */
  constructor(
    readonly server: ChildProcess,
    private isSolitary: boolean,
    private readonly knownPrompts: Set<string>,
    private readonly session?: number,
  ) {
    for (const stream of server.stdio) stream?.on("error", () => {});
    server.stdout?.on("data", (chunk: Buffer) => {
      this.heard.add(chunk);
      if (this.hasNews) this.wait.end();
    });
    const lose = (): void => {
      this.isLost = true;
      this.wait.end();
    };
    // What it printed last may still be on its way, and a child that it left may hold the stream open.
    server.on("error", lose).once("close", lose);
    server.once("exit", () => setTimeout(lose, 200).unref());
  }

  async move(move: Move): Promise<Outcome> {
    this.heard.limit = move.outputBytes;
    if ("line" in move) {
      this.server.stdin?.write(`${move.line}\n`);
    } else {
      if (!(this.hasPlayed ? await this.endGame() : await this.boot())) return { state: "stale", output: "" };
      // Where it cannot be watched, the host keeps the time.
      const order = [move.game.seed, this.tree ? 0 : move.seconds, ...move.game.fractions];
      (this.server.stdio[3] as Writable).write(`${order.join(" ")}\n`);
      this.hasPlayed = true;
    }
    const state = await (this.manner === "shares" ? this.listenToShared(move) : this.listen(move));
    const { ending } = this.heard;
    const status = typeof ending === "number" ? ending : (this.server.exitCode ?? undefined);
    const outcome = { state, status, ...this.heard.take() };
    this.isPlaying = state !== "ended";
    if (state !== "waiting" && !(state === "ended" && this.isSolitary)) await this.tree?.kill(pause);
    return outcome;
  }

  async close(): Promise<void> {
    this.isLost = true;
    this.wait.end();
    await this.tree?.kill(pause);
  }

  private get manner(): (typeof MANNERS)[number] | undefined {
    return MANNERS[this.heard.ready ?? -1];
  }

  private get hasNews(): boolean {
    return this.hasPlayed ? this.said() !== undefined : this.manner !== undefined;
  }

  /** The state, as far as the host has made it known. */
  private said(): Outcome["state"] | undefined {
    const { size, limit, ending, isReading } = this.heard;
    if (size > limit) return "flooded";
    if (ending !== undefined) return ending === "hung" ? ending : "ended";
    if (this.isLost) return this.manner === "plays-one" && this.server.exitCode !== null ? "ended" : "lost";
    return isReading && (this.isSolitary || this.manner === "shares") ? "waiting" : undefined;
  }

  private async listenToShared({ seconds }: Move): Promise<Outcome["state"]> {
    await this.news(Math.min(seconds, SHARED_SECONDS));
    const state = this.said();
    return state === "waiting" || state === "ended" ? state : "lost";
  }

  private async listen({ seconds }: Move): Promise<Outcome["state"]> {
    let judge: Judge | undefined;
    for (let round = 0; ; round++) {
      if (this.isSolitary) await this.news(LOOK_SECONDS);
      else await pause(round).then(() => setImmediate());
      const state = this.said();
      if (state) return state;
      judge ??= this.judge(seconds);
      const verdict = judge(this.heard.pieces);
      if (verdict === undefined) continue;
      await readWhatHasCome();
      // It reads in a way that the host does not see, so from now on it is watched closely.
      if (verdict === "waiting" && !this.heard.isReading) this.isSolitary = false;
      return this.said() ?? verdict;
    }
  }

  private judge(seconds: number): Judge {
    if (this.tree) return watchingJudge(this.tree, seconds);
    return this.isSolitary ? patientJudge(seconds) : listeningJudge(this.knownPrompts, seconds, this.heard);
  }

  private async boot(): Promise<boolean> {
    await this.news(BOOT_SECONDS);
    const pid = String(this.server.pid);
    const input = this.manner === "forks" && canWatch(pid) ? inodeOf(pid, 0) : undefined;
    if (input !== undefined) this.tree = new ProcessTree(String(this.session ?? pid), input);
    return this.manner !== undefined;
  }

  private async endGame(): Promise<boolean> {
    if (this.isLost || this.manner === "plays-one") return false;
    const obeys = this.isSolitary || this.manner === "shares";
    if (!obeys) await readWhatHasCome();
    const isRunning = this.isPlaying && this.heard.ending === undefined;
    this.heard.startGame(isRunning);
    if (obeys) {
      if (isRunning) this.server.stdin?.write(STOP);
      this.tree?.forget();
      return true;
    }
    return !isRunning || (this.tree !== undefined && (await this.tree.kill(pause)));
  }

  private news(seconds: number): Promise<void> | undefined {
    return this.hasNews || this.isLost ? undefined : this.wait.forNews(seconds);
  }
}

/** Streams are read between two rounds of immediates. */
async function readWhatHasCome(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
