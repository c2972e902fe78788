import type { ChildProcess } from "node:child_process";
import { BOOT_SECONDS, type Driver, type Move, type Outcome, pause } from "./driver.js";
import { listeningJudge, watchingJudge } from "./judges.js";
import { Pipes } from "./pipes.js";
import { ProcessTree } from "./process-tree.js";
import { canWatch } from "./system-calls.js";

/**
 * Plays games through assets/servers/serve.sh, which says "ready" on `status`, starts a process for each line on
 * `orders`, and gives that process's exit status on `status`.
 */
export class CommandDriver implements Driver {
  private readonly pipes: Pipes;
  readonly server: ChildProcess;
  private tree: ProcessTree | undefined;
  private isReady = false;
  private isPlaying = false;
  private isClosed = false;

  /** `session` leads the session that the server is in, where that is not the server itself. */
  constructor(
    folder: string,
    launch: () => ChildProcess,
    private readonly knownPrompts: Set<string>,
    private readonly session?: number,
  ) {
    this.pipes = new Pipes(folder);
    this.pipes.empty();
    this.server = launch();
  }

  async move(move: Move): Promise<Outcome> {
    if ("line" in move) {
      this.pipes.writeLine("input", move.line);
    } else {
      if (!(this.isReady ? await this.endGame() : await this.boot())) return { state: "stale", output: "" };
      this.pipes.empty();
      this.pipes.writeLine("orders", String(move.game.seed));
      this.isPlaying = true;
    }
    const outcome = await this.listen(move);
    if (outcome.state !== "waiting") await this.tree?.kill(pause);
    return outcome;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.tree?.kill(pause);
    this.pipes.close();
  }

  private async listen({ seconds, outputBytes }: Move): Promise<Outcome> {
    const judge = this.tree ? watchingJudge(this.tree, seconds) : listeningJudge(this.knownPrompts, seconds);
    const output: Buffer[] = [];
    let size = 0;
    for (let round = 0; ; round++) {
      await pause(round);
      if (this.isClosed) return { state: "lost", output: "" };
      let state: Outcome["state"] | undefined = this.isLost ? "lost" : judge(output);
      const status = state === "waiting" && this.tree ? undefined : this.pipes.read("status");
      if (status) [state, this.isPlaying] = ["ended", false];
      // Read last, so that everything printed before the verdict is in.
      for (let piece = this.pipes.read("output"); piece && size <= outputBytes; piece = this.pipes.read("output")) {
        output.push(piece);
        size += piece.length;
      }
      if (size > outputBytes) state = "flooded";
      if (state === undefined) continue;
      const text = Buffer.concat(output).toString("utf8", 0, outputBytes);
      return { state, output: text, status: status && Number.parseInt(status.toString(), 10) };
    }
  }

  private async boot(): Promise<boolean> {
    this.isReady = await this.awaitStatus(BOOT_SECONDS);
    const pid = String(this.server.pid);
    if (this.isReady && canWatch(pid)) this.tree = new ProcessTree(String(this.session ?? pid), this.pipes.inputInode);
    return this.isReady;
  }

  private async endGame(): Promise<boolean> {
    if (this.isLost) return false;
    if (!this.isPlaying) return true;
    return this.tree !== undefined && (await this.tree.kill(pause)) && this.awaitStatus(1);
  }

  private async awaitStatus(seconds: number): Promise<boolean> {
    const deadline = performance.now() + seconds * 1000;
    for (let round = 0; !this.isLost && performance.now() < deadline; round++) {
      if (this.pipes.read("status")) return true;
      await pause(round);
    }
    return false;
  }

  private get isLost(): boolean {
    const { pid, exitCode, signalCode } = this.server;
    return pid === undefined || exitCode !== null || signalCode !== null;
  }
}
