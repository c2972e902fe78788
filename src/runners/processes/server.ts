import type { Readable } from "node:stream";
import { MachineError, ProcessLostError } from "../../engine/errors.js";
import { packagePath } from "../../files/package-files.js";
import { MessageStream } from "../message-stream.js";
import type { Job, Launch, Workspace } from "../workspace.js";
import type { Driver, Move, Outcome, ServerKind } from "./driver.js";
import { makePipes } from "./shell-server.js";
import { startDriver } from "./start-driver.js";

const KEPT_LOG_CHARACTERS = 2000;

/** The one confined process from which a submission's games are forked. It starts again whenever it must. */
export class Server {
  private live: Driver | undefined;
  private log = "";
  private hasAnswered = false;
  /** Whether a host may play the games in its own process. If it is lost, the game is replayed in a fork. */
  private mayShare: boolean;
  private readonly knownPrompts = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly job: Job,
    private readonly host: { isSolitary: boolean } | undefined,
    canReplay: boolean,
  ) {
    this.mayShare = canReplay && host?.isSolitary === true;
    workspace.onClose(() => this.stop());
  }

  async move(move: Move): Promise<Outcome> {
    for (let tries = 0; tries < 2; tries++) {
      this.live ??= await this.start();
      const outcome = await this.live.move(move);
      if (outcome.state === "lost") this.mayShare = false;
      // Without /proc, only the end of the whole group stops a game that is still running.
      if (outcome.state !== "waiting" && outcome.state !== "ended") await this.stop();
      if (outcome.state === "stale") continue;
      this.hasAnswered = true;
      return outcome;
    }
    const Failure = this.hasAnswered ? ProcessLostError : MachineError;
    throw new Failure(`The program could not be started: ${this.log.trim() || "no reason was given"}`);
  }

  async stop(): Promise<void> {
    const { live } = this;
    this.live = undefined;
    await live?.close();
    if (live) await this.workspace.stop(live.server);
  }

  private async start(): Promise<Driver> {
    const { workspace, job, host } = this;
    const server: ServerKind = host
      ? { kind: "host", ...host }
      : { kind: "command", pipes: await makePipes(workspace) };
    const launch = workspace.confine(this.mayShare ? { ...job, env: { ...job.env, PLAYGRADE_SHARE: "1" } } : job);
    const live =
      launch.uid === undefined
        ? startDriver(server, (stdio) => workspace.launch(launch, stdio), this.knownPrompts)
        : this.startAsStudent(server, launch);
    const keep = (text: unknown): void => {
      this.log = (this.log + String(text)).slice(-KEPT_LOG_CHARACTERS);
    };
    live.server.on("error", keep).stderr?.on("data", keep);
    return live;
  }

  private startAsStudent(server: ServerKind, launch: Launch): Driver {
    const command = [process.execPath, packagePath("dist/runners/processes/account-driver.js")];
    const child = this.workspace.launch({ command, cwd: "/", env: {} }, "pipe");
    const outcomes = new MessageStream<Outcome>(child.stdout as Readable);
    const send = (message: object) => child.stdin?.write(`${JSON.stringify(message)}\n`);
    child.stdin?.on("error", () => {});
    send({ server, launch });
    let hasAnswered = false;
    const move = async (next: Move): Promise<Outcome> => {
      send(next);
      const outcome = await outcomes.next(80 + 10 * next.seconds);
      if (typeof outcome === "string") return { state: hasAnswered ? "lost" : "stale", output: "" };
      hasAnswered = true;
      return outcome;
    };
    const close = async (): Promise<void> => {
      child.stdin?.end();
      await outcomes.next(1);
    };
    return { server: child, move, close };
  }
}
