// The multiplier is 0x5DEECE66D. These are its top 19, bottom 16 and bottom 32 bits.
const MULTIPLIER_HIGH = 0x5deec;
const MULTIPLIER_LOW = 0xe66d;
const MULTIPLIER_32 = 0xdeece66d | 0;

/** `java.util.Random`, with its 48-bit state split into 32 and 16 bits so that a step needs only 32-bit integers. */
export class JavaRandom {
  private high = 0;
  private low = 0;

  /** As `setSeed(high * 2^24 + low)`, for two 24-bit halves. */
  setSeed(high: number, low: number): this {
    this.high = ((high << 8) | ((low >>> 16) & 0xff)) ^ MULTIPLIER_HIGH;
    this.low = (low & 0xffff) ^ MULTIPLIER_LOW;
    return this;
  }

  nextDouble(): number {
    return ((this.next32() >>> 6) * 0x8000000 + (this.next32() >>> 5)) / 0x20000000000000;
  }

  private next32(): number {
    const { high, low } = this;
    const lowProduct = (Math.imul(low, MULTIPLIER_LOW) + 0xb) | 0;
    this.high = (Math.imul(high, MULTIPLIER_32) + Math.imul(low, MULTIPLIER_HIGH) + (lowProduct >>> 16)) | 0;
    this.low = lowProduct & 0xffff;
    return this.high;
  }
}
