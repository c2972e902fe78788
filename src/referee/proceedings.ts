import { Ledger } from "./ledger.js";
import { OUT_OF_MEMORY, type Program, type ProgramDice, type Reply } from "./program.js";
import { Session } from "./session.js";

/** All the statistical checks of one grading together fail a correct program no more often than this. */
export const FALSE_FAILURE_BUDGET = 1e-6;
/** Playing stops at four hangs, or twelve floods or memory faults, so that such a program costs a bounded time. */
const STALL_BUDGET = 12;

/** What every grading has, whatever it grades by: a program, the games played with it, and what they showed. */
export class Proceedings extends Ledger {
  /** The games that count as evidence. */
  readonly sessions: Session[] = [];
  /** Which accepted reading of each rule the program follows. */
  readonly readings: Record<string, string> = {};
  /** Set when the program could not be played as this game. It then gets neither logic points nor faults. */
  unplayable: string | undefined;
  /** Trials included. */
  gamesPlayed = 0;
  private stalls = 0;
  private latest: Session | undefined;

  constructor(protected readonly program?: Program) {
    super();
  }

  get repeatable(): boolean {
    return this.program?.repeatable ?? false;
  }

  /** False once the program has hung or flooded too often, or the runner cannot tell when it waits. */
  get canPlay(): boolean {
    return this.stalls + stallCost(this.latest?.last) < STALL_BUDGET;
  }

  /** True once half of that allowance is spent, so that games are better left unfinished. */
  get hasStalled(): boolean {
    return this.stalls >= STALL_BUDGET / 2;
  }

  /** Keeps a trial among the games, under a number of its own, so that it can be replayed. */
  keepTrial(session: Session): void {
    session.trial = true;
    if (this.sessions.includes(session)) return;
    session.index = this.sessions.reduce((next, { index }) => Math.max(next, index + 1), 0);
    this.sessions.push(session);
  }

  /** Starts a game without keeping it. When no more can be played, the session has already stopped. */
  async start(dice: ProgramDice, program = this.program): Promise<Session> {
    if (program === undefined || !this.canPlay) return new Session(dice.index, { output: "", state: "unsure" });
    this.stalls += stallCost(this.latest?.last);
    this.gamesPlayed += 1;
    this.latest = new Session(dice.index, await program.start(dice), program);
    return this.latest;
  }
}

function stallCost(end: Reply | undefined): number {
  if (end?.state === "hung" || end?.state === "unsure") return STALL_BUDGET / 4;
  return Number(end?.state === "flooded" || end?.thrown === OUT_OF_MEMORY);
}
