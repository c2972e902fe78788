import type { JavaClasses, Luck, Program, ProgramDice, Reply } from "../../referee/program.js";
import type { TimeMeter } from "../../runners/time-meter.js";
import { type Room, sizeOf } from "./room.js";
import { shorten } from "./shorten.js";

const STOPPED = "playgrade had stopped running it";

/** A program that is held to a total of time and of output. Past either, it is run no more, and answers `unsure`. */
export class BoundedProgram implements Program {
  readonly classes?: JavaClasses;
  /** Set once something was asked of it in vain. */
  stoppedBy: "time" | "output" | undefined;
  wasShortened = false;
  wasCut = false;
  private kept = 0;

  constructor(
    private readonly program: Program,
    private readonly meter: Pick<TimeMeter, "seconds" | "during">,
    private readonly totalSeconds: number,
    private readonly room: Room,
  ) {
    const { classes } = program;
    if (classes === undefined) return;
    this.classes = {
      describe: () => classes.describe(),
      run: async (scripts, dice) =>
        this.mustStop()
          ? scripts.map((script) => script.map(() => ({ stopped: STOPPED })))
          : meter.during(() => classes.run(scripts, dice)),
    };
  }

  get repeatable(): boolean {
    return this.program.repeatable;
  }

  start(dice: ProgramDice): Promise<Reply> {
    return this.hear(() => this.program.start(dice));
  }

  type(line: string, luck?: Luck): Promise<Reply> {
    return this.hear(() => this.program.type(line, luck));
  }

  private async hear(ask: () => Promise<Reply>): Promise<Reply> {
    if (this.mustStop()) return { output: "", state: "unsure", problem: STOPPED };
    const reply = this.withinRoom(await this.meter.during(ask));
    this.kept += sizeOf(reply);
    return reply;
  }

  private withinRoom(reply: Reply): Reply {
    // A flood or a hang is a fault whatever it printed, and playing stops after a few.
    if (reply.output.length <= this.room.reply || reply.state === "flooded" || reply.state === "hung") return reply;
    const { output, isCut } = shorten(reply.output, this.room.reply);
    this.wasShortened = true;
    this.wasCut ||= isCut && reply.state !== "crashed";
    return { ...reply, output };
  }

  private mustStop(): boolean {
    if (this.meter.seconds > this.totalSeconds) this.stoppedBy ??= "time";
    if (this.kept > this.room.total) this.stoppedBy ??= "output";
    return this.stoppedBy !== undefined;
  }
}
