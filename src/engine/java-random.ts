const TWO_24 = 0x1000000;
const MASK_24 = 0xffffff;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;

/** `java.util.Random`, with its 48-bit state in two 24-bit halves so that no step needs a BigInt. */
export class JavaRandom {
  private high = 0;
  private low = 0;

  /** As `setSeed(high * 2^24 + low)`. */
  setSeed(high: number, low: number): this {
    this.high = (high ^ MULTIPLIER_HIGH) & MASK_24;
    this.low = (low ^ MULTIPLIER_LOW) & MASK_24;
    return this;
  }

  nextDouble(): number {
    return (this.next(26) * 0x8000000 + this.next(27)) / 0x20000000000000;
  }

  private next(bits: 26 | 27): number {
    const lowProduct = this.low * MULTIPLIER_LOW + 0xb;
    const carry = (lowProduct / TWO_24) | 0;
    this.high = (Math.imul(this.high, MULTIPLIER_LOW) + Math.imul(this.low, MULTIPLIER_HIGH) + carry) & MASK_24;
    this.low = (Math.imul(this.low, MULTIPLIER_LOW) + 0xb) & MASK_24;
    return (this.high << (bits - 24)) | (this.low >>> (48 - bits));
  }
}
