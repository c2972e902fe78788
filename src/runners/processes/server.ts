import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";
import { execa } from "execa";
import { MachineError } from "../../engine/errors.js";
import { packagePath } from "../../files/package-files.js";
import { MessageStream } from "../message-stream.js";
import type { Job, Launch, Workspace } from "../workspace.js";
import { Driver, type Move, type Outcome } from "./driver.js";
import { PIPE_NAMES } from "./pipes.js";

interface Live {
  child: ChildProcess;
  move(move: Move): Promise<Outcome>;
  release(): Promise<void>;
}

const KEPT_LOG_CHARACTERS = 2000;

/** The one confined process from which a submission's games are forked. It starts again whenever it must. */
export class Server {
  private live: Live | undefined;
  private log = "";
  private readonly knownPrompts = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly job: Job,
  ) {
    workspace.onClose(() => this.stop());
  }

  async move(move: Move): Promise<Outcome> {
    for (let tries = 0; tries < 2; tries++) {
      this.live ??= await this.start();
      const outcome = await this.live.move(move);
      // Without /proc, only the end of the whole group stops a game that is still running.
      if (outcome.state !== "waiting" && outcome.state !== "ended") await this.stop();
      if (outcome.state !== "stale") return outcome;
    }
    throw new MachineError(`The program could not be started: ${this.log.trim() || "no reason was given"}`);
  }

  async stop(): Promise<void> {
    const { live } = this;
    this.live = undefined;
    await live?.release();
    if (live) await this.workspace.stop(live.child);
  }

  private async start(): Promise<Live> {
    const folder = this.workspace.makeFolder("pipes");
    if (!existsSync(path.join(folder, "orders"))) await execa("mkfifo", ["-m", "666", ...PIPE_NAMES], { cwd: folder });
    const launch = this.workspace.confine(this.job);
    const live = launch.uid === undefined ? this.startHere(folder, launch) : this.startAsStudent(folder, launch);
    const keep = (text: unknown): void => {
      this.log = (this.log + String(text)).slice(-KEPT_LOG_CHARACTERS);
    };
    live.child.on("error", keep).stderr?.on("data", keep);
    return live;
  }

  private startHere(folder: string, launch: Launch): Live {
    const start = () => this.workspace.launch(launch, ["ignore", "ignore", "pipe"]);
    const driver = new Driver(folder, start, this.knownPrompts);
    return { child: driver.server, move: (move) => driver.move(move), release: () => driver.close() };
  }

  private startAsStudent(folder: string, launch: Launch): Live {
    const command = [process.execPath, packagePath("dist/runners/processes/account-driver.js")];
    const child = this.workspace.launch({ command, cwd: "/", env: {} }, "pipe");
    const outcomes = new MessageStream<Outcome>(child.stdout as Readable);
    const send = (message: object) => child.stdin?.write(`${JSON.stringify(message)}\n`);
    child.stdin?.on("error", () => {});
    send({ folder, launch });
    let hasAnswered = false;
    const move = async (next: Move): Promise<Outcome> => {
      send(next);
      const outcome = await outcomes.next(80 + 10 * next.seconds);
      if (typeof outcome === "string") return { state: hasAnswered ? "lost" : "stale", output: "" };
      hasAnswered = true;
      return outcome;
    };
    const release = async (): Promise<void> => {
      child.stdin?.end();
      await outcomes.next(1);
    };
    return { child, move, release };
  }
}
