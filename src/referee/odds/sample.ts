import type { Fault } from "../ledger.js";
import type { Place } from "../session.js";
import type { OddsFault } from "./bias.js";

/** The shares of the planned draws at which a sample may be passed early. */
const LOOKS = [0.5, 0.75];
/** Fair dice mostly get by at this level. Dice that the full test would catch nearly never do. */
const LENIENT = 0.2;

/**
 * Draws for one odds test. Whether a draw is taken may depend only on what was known before it, and one that could not
 * be read stays in as undefined: leaving it out would bias the rest. It fails only on the planned number of draws, so
 * passing it early adds no false failures.
 */
export class Sample<Draw = number> {
  readonly draws: (Draw | undefined)[] = [];
  private readonly places: Place[] = [];
  private isPassed = false;

  constructor(
    readonly planned: number,
    private readonly test: (draws: readonly (Draw | undefined)[], alpha: number) => OddsFault[],
  ) {}

  add(draw: Draw | undefined, at: Place): void {
    const count = this.draws.push(draw);
    this.places.push(at);
    if (!LOOKS.some((share) => count === Math.ceil(share * this.planned))) return;
    this.isPassed ||= isReadable(this.draws) && this.test(this.draws, LENIENT).length === 0;
  }

  get isComplete(): boolean {
    return this.isPassed || this.draws.length >= this.planned;
  }

  /** How many draws a pass rests on, or 0 where too few could be read. */
  get support(): number {
    const tested = this.draws.slice(0, this.planned);
    return this.isComplete && isReadable(tested) ? tested.length : 0;
  }

  /** Each comes with a game to look at. After an early pass, only an impossible value is a fault. */
  faultsAt(alpha: number): (Fault & OddsFault)[] {
    return this.test(this.draws.slice(0, this.planned), this.isPassed ? 0 : alpha).map((fault) => ({
      ...fault,
      details:
        fault.example === undefined ? ["The game below is one of those counted. No one game shows this fault."] : [],
      at: this.places[fault.example ?? 0],
    }));
  }
}

/** With more than a few draws unread, passing a test would mean little. */
export function isReadable(draws: readonly unknown[]): boolean {
  return draws.filter((draw) => draw === undefined).length <= draws.length / 20;
}
