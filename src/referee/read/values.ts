import { SENSES } from "../english.js";

/** A stretch of text that the solution has `made` of what was typed, has `drawn` at random, or repeats as it was `typed`. */
export type PassageKind = "made" | "drawn" | "typed";

/** A number, or a word that varies as data does, such as a card's suit. */
export interface Value {
  /** As it was printed. */
  text: string;
  /** Equal for equal values. */
  key: string;
  number?: number | undefined;
  /** The place of its last digit: 2 for 0.25, 7 for 2.5e-06, and -3 for 2.498e+06. */
  decimals: number;
  /** For a sum of money: what it comes to in the other unit, cents or dollars. */
  converted?: number | undefined;
  /** Other keys that it may stand for, as the 2 of "You lost $2" may for -2. */
  also?: readonly string[] | undefined;
  /** For the minutes of a time: how many digits they have, as "2:5" is not "2:05". */
  width?: number | undefined;
  passage?: PassageKind | undefined;
  isPercent?: boolean | undefined;
}

/** What the four languages print for a division by zero. */
export const NO_NUMBER = /^(?:nan|NaN|inf|Infinity)$/;
/** Java's 1.0E7 has dropped its noughts, and is not rounded to two digits. */
const LEAST_MANTISSA = 2;
const LONG_WHOLE = /^-?[1-9]\d{15,}$/;
const PERCENT = /^ ?(?:%(?! ?\d)|percent\b)/i;
const CENTS = /^ ?(?:¢|(?:c|p|cents?|pence)\b)/i;

/** The number `text`, which stands at place `at` of `sentence`. */
export function numberValue(text: string, sentence: string, at: number): Value {
  const number = Number(text.replace(/[$€£,]/g, "")) + 0;
  const [, fraction = "", exponent] = /(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
  const decimals =
    exponent === undefined ? fraction.length : Math.max(LEAST_MANTISSA, fraction.length) - Number(exponent);
  // A double holds only the first digits of a long whole number.
  const key = LONG_WHOLE.exec(text.replaceAll(",", ""))?.[0] ?? String(number);
  const also = number > 0 && isLoss(sentence, at, text) ? [String(-number)] : undefined;
  const width = /\b\d{1,2}:$/.test(sentence.slice(Math.max(0, at - 4), at)) ? text.length : undefined;
  const isPercent = PERCENT.test(sentence.slice(at + text.length)) || undefined;
  const value = { text, key, number, decimals, also, width, isPercent };
  if (decimals === 0 && CENTS.test(sentence.slice(at + text.length))) return { ...value, converted: number / 100 };
  const isMoney = decimals === 2 && /[$€£] ?$/.test(sentence.slice(Math.max(0, at - 2), at));
  return isMoney ? { ...value, converted: Math.round(100 * number) } : value;
}

/** Accountants put a loss in brackets. The dash of "The sum is-17" may be a sign, or a hyphen. */
function isLoss(sentence: string, at: number, text: string): boolean {
  const isBracketed =
    text.includes(".") && /\([$€£]?$/.test(sentence.slice(0, at)) && sentence[at + text.length] === ")";
  return isBracketed || /\p{L}-$/u.test(sentence.slice(0, at)) || SENSES.loss.test(sentence.toLowerCase());
}

export function isOperator({ key }: Value): boolean {
  return /^[-+*/%^]$/.test(key);
}

/** "$0.85" is "85 cents", and is also a bare 85, which must then be a number of cents. */
function isConverted(one: Value, other: Value): boolean {
  const isOtherUnit = one.decimals === 0 ? other.decimals > 0 : other.decimals === 0;
  return isOtherUnit && one.converted === other.number;
}

/** True where two numbers are at most `most` apart in their last decimal. */
export function isLastDecimal(one: Value, other: Value, most = 1): boolean {
  const decimals = Math.max(one.decimals, other.decimals);
  return (
    decimals !== 0 &&
    Math.abs((one.number ?? Number.NaN) - (other.number ?? Number.NaN)) < (most + 0.01) * 10 ** -decimals
  );
}

/** Numbers agree if they do at the fewer decimals of the two, or within `tolerance` unless both are whole. */
export function agree(one: Value, other: Value, tolerance = 0): boolean {
  if (one.width !== undefined && other.width !== undefined && one.width !== other.width) return false;
  if (one.key === other.key || one.also?.includes(other.key) || other.also?.includes(one.key)) return true;
  if (one.number === undefined || other.number === undefined) return false;
  if (LONG_WHOLE.test(one.key) && LONG_WHOLE.test(other.key) && !/e/i.test(one.text + other.text)) return false;
  const [negative, unsigned] = one.number < 0 ? [one, other] : [other, one];
  if (Number(negative.number) < 0 && unsigned.also !== undefined)
    return agree(negative, { ...unsigned, number: -Number(unsigned.number), also: undefined }, tolerance);
  if (isConverted(one, other) || isConverted(other, one)) return true;
  const gap = Math.abs(one.number - other.number);
  const rounding = one.decimals === other.decimals ? 0 : 0.5 * 10 ** -Math.min(one.decimals, other.decimals);
  // A float holds about seven digits.
  const noise = Math.max(one.decimals, other.decimals) > 4 ? 1e-6 * Math.abs(one.number) : 0;
  const allowed = one.decimals !== 0 || other.decimals !== 0 ? tolerance : 0;
  return gap <= Math.max(rounding * (1 + 1e-6), allowed, noise) + 1e-9 * Math.min(1, Math.abs(one.number));
}

/** The values of `due` that `shown` lacks. Each shown value serves once. */
export function lacking<Item extends Value>(due: readonly Item[], shown: readonly Value[], tolerance: number): Item[] {
  if (due.length === 1) return shown.some((value) => agree(due[0] as Item, value, tolerance)) ? [] : [...due];
  const left = [...shown];
  return due.filter((value) => {
    const exact = left.findIndex(({ key }) => key === value.key);
    const at = exact === -1 ? left.findIndex((other) => agree(value, other, tolerance)) : exact;
    if (at !== -1) left.splice(at, 1);
    return at === -1;
  });
}
