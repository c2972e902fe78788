import { type Dice, SeededDice, valueAt } from "./dice.js";
import { InputError } from "./errors.js";

export type Draws = Readonly<Record<string, readonly number[]>>;

/** A scripted value that its draw cannot give. `position` counts that label's values from 0. */
export class DrawError extends InputError {
  constructor(
    message: string,
    readonly label: string,
    readonly position: number,
  ) {
    super(message);
  }
}

/** Seeded dice whose draws can be fixed by label. Keeps what it drew, so that another program can be given the same. */
export class ScriptedDice implements Dice {
  /** The fraction behind each draw so far; for a scripted value, the middle of its slice. */
  readonly fractions: number[] = [];
  readonly drawn = new Map<string, number[]>();
  private readonly seeded: SeededDice;
  private readonly script: Map<string, readonly number[]>;

  constructor(seed: number, script: Draws = {}, index = 0) {
    this.seeded = new SeededDice(seed, index);
    this.script = new Map(Object.entries(script));
  }

  roll(label: string, low: number, high: number): number {
    const earlier = this.drawn.get(label) ?? [];
    const scripted = this.script.get(label)?.[earlier.length];
    if (scripted !== undefined && !(Number.isInteger(scripted) && scripted >= low && scripted <= high)) {
      throw new DrawError(
        `draws.${label}, value ${earlier.length + 1}: ${scripted} cannot be drawn here. ` +
          `Use a whole number from ${low} to ${high}.`,
        label,
        earlier.length,
      );
    }
    const fraction = scripted === undefined ? this.seeded.fraction() : (scripted - low + 0.5) / (high - low + 1);
    const value = valueAt(fraction, low, high);
    this.fractions.push(fraction);
    earlier.push(value);
    this.drawn.set(label, earlier);
    return value;
  }

  chance(label: string, percent: number): boolean {
    return this.roll(label, 1, 100) <= percent;
  }
}
