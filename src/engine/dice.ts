import { JavaRandom } from "./java-random.js";

/** A game's only source of chance. Every draw has a label, by which a scenario can script it. */
export interface Dice {
  /** A whole number from `low` to `high`, both included. */
  roll(label: string, low: number, high: number): number;
  /** True `percent` times in a hundred. Uses the stream as a roll from 1 to 100 would. */
  chance(label: string, percent: number): boolean;
}

/** Each purpose has a stream of its own, so that a strategy's choices never shift the game's draws. */
export const STREAM = { game: 0, strategy: 1, grader: 2 } as const;
export type Stream = (typeof STREAM)[keyof typeof STREAM];

export class SeededDice implements Dice {
  private readonly random = new JavaRandom();
  private readonly highKey: number;
  private readonly lowKey: number;

  constructor(seed: number, index = 0, stream: Stream = STREAM.game) {
    this.highKey = keyOf(seed, 2 * stream);
    this.lowKey = keyOf(seed, 2 * stream + 1);
    this.startGame(index);
  }

  static unrepeatable(): SeededDice {
    return new SeededDice(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  }

  /** Moves to the start of game `index`'s stream. */
  startGame(index: number): void {
    this.random.setSeed(hashHalf(this.highKey, index), hashHalf(this.lowKey, index));
  }

  fraction(): number {
    return this.random.nextDouble();
  }

  roll(_label: string, low: number, high: number): number {
    return valueAt(this.random.nextDouble(), low, high);
  }

  chance(_label: string, percent: number): boolean {
    return valueAt(this.random.nextDouble(), 1, 100) <= percent;
  }
}

/** The handout's `myRand`: a whole number from `low` to `high`, both included. Without `dice`, it is not repeatable. */
export function myRand(low: number, high: number, dice: Dice = SeededDice.unrepeatable()): number {
  if (Number.isSafeInteger(low) && Number.isSafeInteger(high) && low <= high) return dice.roll("myRand", low, high);
  throw new RangeError(`myRand needs two whole numbers, the lower one first, not ${low} and ${high}.`);
}

export function valueAt(fraction: number, low: number, high: number): number {
  return low + Math.floor(fraction * (high - low + 1));
}

/** The 48-bit value for which `new java.util.Random(value)` gives game `index`'s stream. */
export function javaSeed(seed: number, index: number): number {
  return hashHalf(keyOf(seed, 0), index) * 0x1000000 + hashHalf(keyOf(seed, 1), index);
}

// Neighbouring raw seeds start java.util.Random on nearly the same value, so every input bit is mixed in.
function keyOf(seed: number, lane: number): number {
  return mix(mix(Math.imul(lane + 1, 0x9e3779b9) ^ seed) + ((seed / 0x100000000) | 0));
}

function hashHalf(key: number, index: number): number {
  return mix(mix(key ^ index) + key + ((index / 0x100000000) | 0)) >>> 8;
}

// MurmurHash3's finaliser.
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
