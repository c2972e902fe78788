import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import path from "node:path";
import type { Writable } from "node:stream";
import { MachineError, ProcessLostError } from "../../engine/errors.js";
import type { Reply } from "../../referee/program.js";
import { installationOf } from "../confinement/mounts.js";
import type { Jdk } from "../jdk.js";
import type { Limits } from "../limits.js";
import { MessageStream, type Silence } from "../message-stream.js";
import type { CompileError } from "../near-miss.js";
import type { Workspace } from "../workspace.js";
import { hostChannel } from "./channel.js";
import type { Host } from "./host.js";

/** By binary name, with the bytes in base 64. */
export type ClassFiles = Record<string, { path: string; bytes: string }>;

/** What assets/java-host sends. */
export interface HostMessage {
  state?: Reply["state"];
  output?: string;
  problem?: string | null;
  draws?: unknown;
  /** The JVM ends after this message. */
  last?: boolean;
  /** The JVM ended without taking up the request, because the last run would not stop. */
  retired?: boolean;
  fault?: string;
  errors?: CompileError[];
  classes?: unknown;
  mains?: string[];
  values?: unknown[];
  threw?: string[];
}

export type Death = Silence | "out-of-memory";

const BOOT_SECONDS = 120;
const KEPT_LOG_CHARACTERS = 2000;

/** The JVM that runs the Java host for one submission. It starts when it is needed, and again after it has ended. */
export class Jvm {
  private live: { child: ChildProcess; channel: Writable; messages: MessageStream<HostMessage> } | undefined;
  private readonly channel = hostChannel();
  private log = "";
  private logClosed: Promise<unknown> = Promise.resolve();
  private loading: object | undefined;
  private hasBooted = false;

  constructor(
    private readonly host: Host,
    private readonly workspace: Workspace,
    private readonly limits: Limits,
  ) {}

  /** Makes these the classes that are played, also after a restart. Returns those that have a `main`. */
  async load(classes: ClassFiles, libraries: readonly string[]): Promise<string[]> {
    this.loading = { do: "load", classes, libraries };
    return (await this.ask(this.loading)).mains ?? [];
  }

  /** For a request that runs no student code, and so must be answered. */
  async ask(request: object): Promise<HostMessage> {
    let answer = await this.exchange(request, BOOT_SECONDS);
    if (typeof answer === "string") answer = await this.exchange(request, BOOT_SECONDS);
    if (typeof answer === "string") throw this.failure();
    return answer;
  }

  /** Sends a request, and returns the first message in answer. */
  async exchange(request: object, seconds: number): Promise<HostMessage | Death> {
    const { channel } = this.live ?? (await this.boot());
    channel.write(`${JSON.stringify(request)}\n`);
    const answer = await this.next(seconds);
    if (typeof answer === "string" || !answer.retired || "line" in request) return answer;
    (await this.boot()).channel.write(`${JSON.stringify(request)}\n`);
    return this.next(seconds);
  }

  async next(seconds: number): Promise<HostMessage | Death> {
    const message = (await this.live?.messages.next(seconds)) ?? "closed";
    if (typeof message === "object" && !message.last && !message.retired && !message.fault) return message;
    if (message === "closed") await Promise.race([this.logClosed, new Promise((end) => setTimeout(end, 200))]);
    await this.stop();
    if (typeof message === "string") return this.log.includes("OutOfMemoryError") ? "out-of-memory" : message;
    if (message.fault) throw new Error(`the Java host failed: ${message.fault}`);
    return message;
  }

  get isRunning(): boolean {
    return this.live !== undefined;
  }

  async stop(): Promise<void> {
    const child = this.live?.child;
    this.live = undefined;
    if (child) await this.workspace.stop(child);
  }

  private async boot(): Promise<NonNullable<Jvm["live"]>> {
    const { workspace, limits } = this;
    const { jdk, archive } = this.host;
    const readable = [...installationOf(path.join(jdk.home, "bin")), ...(archive ? [archive] : [])];
    const job = { command: this.command(), limits, readable };
    const child = workspace.launch(workspace.confine(job), this.channel.stdio);
    const keep = (text: unknown): void => {
      this.log = (this.log + String(text)).slice(-KEPT_LOG_CHARACTERS);
    };
    this.log = "";
    this.logClosed = new Promise((resolve) => child.once("close", resolve));
    child.on("error", keep);
    const { requests: channel, answers, logs } = this.channel.streamsOf(child);
    for (const stream of logs) stream?.on("data", keep);
    const key = randomUUID();
    const live = { child, channel, messages: new MessageStream<HostMessage>(answers, key) };
    channel.write(`${key}\n`);
    this.live = live;
    if (typeof (await this.next(BOOT_SECONDS)) === "string") throw this.failure();
    this.hasBooted = true;
    if (this.loading) {
      channel.write(`${JSON.stringify(this.loading)}\n`);
      if (typeof (await this.next(BOOT_SECONDS)) === "string") throw this.failure();
    }
    return live;
  }

  private command(): string[] {
    const { workspace, limits } = this;
    const { jdk, jar, archive } = this.host;
    return [
      path.join(jdk.home, "bin", "java"),
      ...jvmFlags(limits),
      ...this.channel.flags,
      ...(archive ? [`-XX:SharedArchiveFile=${archive}`] : []),
      `-Djava.io.tmpdir=${workspace.scratch}`,
      ...hostFlags(jdk, jar),
      ...[String(Math.floor(limits.outputKb * 1024)), workspace.makeFolder("data"), workspace.scratch],
    ];
  }

  private failure(): MachineError {
    const said = this.log.trim() || "it gave no reason";
    const Failure = this.hasBooted ? ProcessLostError : MachineError;
    return new Failure(`Java (${this.host.jdk.home}) stopped before it ran the program: ${said}`);
  }
}

function jvmFlags(limits: Limits): string[] {
  return [
    ...["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisableAttachMechanism"],
    ...[`-Xmx${Math.floor(limits.memoryMb / 4)}m`, "-XX:+ExitOnOutOfMemoryError", "-XX:CICompilerCount=1"],
    // The same output on every run: whole stack traces, and a steady order in hash tables.
    ...["-XX:-OmitStackTraceInFastThrow", "-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2"],
    ...["-Dfile.encoding=UTF-8", "-Dstdin.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"],
    ...["-Duser.timezone=UTC", "-Duser.name=student", "-Duser.home=.", "-Djava.awt.headless=true"],
  ];
}

/** As a module, the host keeps its fields, and its access to descriptors, from the program's reflection. */
function hostFlags({ major }: Jdk, jar: string): string[] {
  if (major === 8) return ["-cp", jar, "playgrade.host.Host"];
  return [
    ...(major < 16 ? ["--illegal-access=deny"] : []),
    // The program gets every module that it would have on a class path.
    ...["--add-modules=ALL-DEFAULT", "--add-opens=java.base/java.io=playgrade.host"],
    ...["--module-path", jar, "--module", "playgrade.host/playgrade.host.Host"],
  ];
}
