import { javaSeed } from "../../engine/dice.js";
import type { JavaClasses, Luck, Program, ProgramDice, Reply } from "../../referee/program.js";
import type { Limits } from "../limits.js";
import { isDraw, MAX_DRAWS, settledLuck } from "../luck.js";
import { MEMORY_CRASH, Patience, plainLineEnds, problems } from "../verdicts.js";
import { javaClasses } from "./java-classes.js";
import type { Death, HostMessage, Jvm } from "./jvm.js";
import { thrownIn, withoutHostFrames } from "./stack-traces.js";

const STATES = new Set(["waiting", "exited", "crashed", "hung", "flooded"]);

/** Plays one main class of the classes that `jvm` has loaded. */
export class JavaProgram implements Program {
  readonly repeatable = true;
  readonly classes: JavaClasses;
  private readonly patience: Patience;
  /** The requests of the waiting game, so that it can be played again. */
  private game: object[] | undefined;
  private hasLuck = false;

  constructor(
    private readonly jvm: Jvm,
    private readonly main: string,
    private readonly limits: Limits,
    private readonly folder: string,
  ) {
    this.patience = new Patience(limits);
    this.classes = javaClasses(jvm, limits, () => {
      this.game = undefined;
    });
  }

  start({ seed, index, fractions, luck }: ProgramDice): Promise<Reply> {
    const { main, patience } = this;
    this.hasLuck = luck !== undefined;
    const dice = { seed: javaSeed(seed, index), fractions, luck: luck && settledLuck(luck) };
    return this.play([], { do: "play", main, ...dice, seconds: patience.seconds });
  }

  type(line: string, luck?: Luck): Promise<Reply> {
    if (this.game === undefined) return Promise.reject(new Error("a line was typed, but no game is waiting"));
    return this.play(this.game, { line, luck: luck && settledLuck(luck) });
  }

  private async play(game: object[], request: object): Promise<Reply> {
    const startedAt = this.jvm.isRunning ? performance.now() : Number.POSITIVE_INFINITY;
    game.push(request);
    let answer = await this.jvm.exchange(request, this.backstop);
    // The machine, or an earlier game, may have ended the JVM: only a death that repeats is the program's.
    if (answer === "closed" || answer === "out-of-memory") answer = await this.replay(game);
    if (typeof answer === "object" && !isReply(answer)) await this.jvm.stop();
    const reply = this.toReply(answer);
    this.patience.record(reply.state, startedAt);
    this.game = reply.state === "waiting" ? game : undefined;
    if (!this.hasLuck) return reply;
    const listed = typeof answer === "object" && Array.isArray(answer.draws) ? answer.draws : [];
    return { ...reply, draws: listed.slice(0, MAX_DRAWS).filter(isDraw) };
  }

  private async replay(game: readonly object[]): Promise<HostMessage | Death> {
    let answer: HostMessage | Death = "closed";
    for (const request of game) {
      answer = await this.jvm.exchange(request, this.backstop);
      if (typeof answer === "string" || answer.state !== "waiting") break;
    }
    return answer;
  }

  /** The host declares hangs by processor time. This is for a JVM that has stopped answering altogether. */
  private get backstop(): number {
    return 10 + 10 * this.limits.replySeconds;
  }

  private toReply(answer: HostMessage | Death): Reply {
    if (answer === "late") return { output: "", state: "unsure", problem: problems.unsure };
    if (answer === "out-of-memory") return { output: "", state: "crashed", ...MEMORY_CRASH };
    if (typeof answer === "string" || !isReply(answer)) {
      return { output: "", state: "crashed", problem: "it stopped the Java virtual machine" };
    }
    const { state } = answer;
    const output = withoutHostFrames(plainLineEnds(answer.output)).replaceAll(this.folder, "");
    if (state === "waiting") return { output, state };
    if (state === "hung" || state === "flooded") return { output, state, problem: problems[state](this.limits) };
    const crash = thrownIn(output) ?? (state === "crashed" ? { problem: "it threw an exception" } : undefined);
    if (crash) return { output, state: "crashed", ...crash };
    return answer.problem ? { output, state, problem: String(answer.problem) } : { output, state };
  }
}

function isReply(message: HostMessage): message is HostMessage & Pick<Reply, "state" | "output"> {
  return STATES.has(message.state ?? "") && typeof message.output === "string";
}
