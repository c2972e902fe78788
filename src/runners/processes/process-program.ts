import { closeSync, openSync, writeSync } from "node:fs";
import { javaSeed, SeededDice, STREAM } from "../../engine/dice.js";
import type { Luck, Program, ProgramDice, Reply } from "../../referee/program.js";
import { settledLuck } from "../luck.js";
import { Patience, plainLineEnds, problems } from "../verdicts.js";
import type { Job, Workspace } from "../workspace.js";
import type { Outcome, Request } from "./driver.js";
import { crashIn, signalProblem } from "./endings.js";
import { LuckFile } from "./luck-file.js";
import { Server } from "./server.js";

export interface Playable {
  /** Starts the server. */
  job: Job;
  /** For a Python, C or C++ host: see `ServerKind`. */
  host?: { isSolitary: boolean };
  repeatable: boolean;
  /** Whether its games read the luck file and list their draws. */
  takesLuck?: boolean;
  /** Takes out of the output what the student did not write. */
  tidy?: (output: string) => string;
}

interface Turn {
  line: string;
  luck: Luck | undefined;
}

const YEAR_2020 = 1_577_836_800_000;
const TEN_YEARS = 315_360_000_000;
const LONGEST_PAUSE = 2 ** 18;
const MAX_FRACTIONS = 3000;

/** A program whose games a server plays: one in Python, C or C++, or a command. */
export class ProcessProgram implements Program {
  readonly repeatable: boolean;
  private readonly server: Server;
  private readonly patience: Patience;
  private readonly clockFile: number;
  private readonly luckFile: LuckFile | undefined;
  private clock = { dice: new SeededDice(0), millis: 0 };
  /** The waiting game, so that it can be played again. */
  private game: { dice: ProgramDice; turns: Turn[] } | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly playable: Playable,
  ) {
    this.repeatable = playable.repeatable;
    this.server = new Server(workspace, playable.job, playable.host, playable.repeatable);
    this.patience = new Patience(playable.job.limits);
    this.clockFile = openSync(workspace.write("clock", ""), "r+");
    workspace.onClose(() => closeSync(this.clockFile));
    this.luckFile = playable.takesLuck ? new LuckFile(workspace) : undefined;
  }

  async start(given: ProgramDice): Promise<Reply> {
    const dice = { ...given, luck: given.luck && settledLuck(given.luck) };
    return this.settle({ dice, turns: [] }, () => this.begin(dice));
  }

  async type(line: string, luck?: Luck): Promise<Reply> {
    if (this.game === undefined) throw new Error("a line was typed, but no game is waiting");
    const turn = { line, luck: luck && settledLuck(luck) };
    this.game.turns.push(turn);
    return this.settle(this.game, () => this.take(turn));
  }

  /** Ends the server. The next game starts another. */
  rest(): Promise<void> {
    return this.server.stop();
  }

  private async settle(game: NonNullable<ProcessProgram["game"]>, move: () => Promise<Outcome>): Promise<Reply> {
    const startedAt = performance.now();
    let outcome = await move();
    // The machine may have killed it. Only a death that repeats is the program's, and only a seeded game can repeat.
    if (wasKilled(outcome) && (this.repeatable || game.turns.length === 0)) {
      outcome = await this.begin(game.dice);
      for (const turn of game.turns) if (outcome.state === "waiting") outcome = await this.take(turn);
    }
    const reply = this.toReply(outcome);
    this.patience.record(reply.state, startedAt);
    this.game = reply.state === "waiting" ? game : undefined;
    return this.luckFile?.isOn ? { ...reply, draws: outcome.draws ?? [] } : reply;
  }

  private begin({ seed, index, fractions = [], luck }: ProgramDice): Promise<Outcome> {
    const gameSeed = javaSeed(seed, index);
    const dice = new SeededDice(gameSeed, 0, STREAM.grader);
    this.clock = { dice, millis: YEAR_2020 + dice.roll("clock", 0, TEN_YEARS) };
    this.luckFile?.startGame(luck);
    return this.send({ game: { seed: gameSeed, fractions: fractions.slice(0, MAX_FRACTIONS) } });
  }

  private take({ line, luck }: Turn): Promise<Outcome> {
    this.luckFile?.startTurn(luck);
    return this.send({ line });
  }

  /** The seeded clock of Python, C and C++ programs moves on by the time that a person takes to type. */
  private send(move: Request): Promise<Outcome> {
    this.clock.millis += 1000 + this.clock.dice.roll("pause", 0, LONGEST_PAUSE);
    writeSync(this.clockFile, String(this.clock.millis), 0);
    const outputBytes = Math.floor(this.playable.job.limits.outputKb * 1024);
    return this.server.move({ ...move, seconds: this.patience.seconds, outputBytes });
  }

  private toReply({ state, output: printed, status = 0 }: Outcome): Reply {
    const { tidy = (text: string) => text, job } = this.playable;
    const output = tidy(plainLineEnds(printed)).replaceAll(this.workspace.folder, "");
    if (state === "waiting") return { output, state };
    if (state === "unsure") return { output, state, problem: problems.unsure };
    if (state === "hung" || state === "flooded") return { output, state, problem: problems[state](job.limits) };
    if (state !== "ended") return { output, state: "crashed", problem: "it killed the process that ran it" };
    const crash = crashIn(output) ?? { problem: signalProblem(status) };
    if (crash.problem) return { output, state: "crashed", ...crash };
    return { output, state: "exited", ...(status === 0 ? {} : { problem: `it exited with status ${status}` }) };
  }
}

function wasKilled({ state, status }: Outcome): boolean {
  return state === "lost" || (state === "ended" && status === 128 + 9);
}
