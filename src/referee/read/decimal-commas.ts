import { shareOf } from "../../statistics/tally.js";

const WITH_COMMA = /(?<![\d,.])(?:\d{1,3}(?:\.\d{3})+|\d+),\d+(?![\d.,]?\d)/g;
const WITH_POINT = /(?<!\d)\d+\.(?!\d{3}[.,]\d)\d+/g;
const LEAST_NUMBERS = 3;
const LEAST_SHOWN = 0.05;

/** `text` with "1.234,50" as "1234.50". */
export function withPoints(text: string): string {
  return text.replace(WITH_COMMA, (number) => number.replaceAll(".", "").replace(",", "."));
}

/**
 * True where `outputs` write 2,5 for two and a half. "(3,4)" and "1,000" look the same, so they must show more of the
 * `model`'s decimals than their points do. A solution has no model, and must show it as "0,05" does, with two decimals throughout.
 */
export function hasDecimalCommas(outputs: readonly string[], model?: readonly string[]): boolean {
  const [commas, points] = [numbersIn(outputs, WITH_COMMA).map(withPoints), numbersIn(outputs, WITH_POINT)];
  if (commas.length < LEAST_NUMBERS) return false;
  if (model === undefined) {
    const areCents = shareOf(commas, (one) => /\.\d\d$/.test(one)) > 0.5;
    return commas.length > points.length && areCents && commas.some((one) => /\.0\d$/.test(one));
  }
  const due = numbersIn(model, WITH_POINT).map(Number);
  const shareShown = (texts: readonly string[]): number => {
    const shown = new Set(texts.map((text) => Number(text).toFixed(2)));
    return shareOf(due, (number) => [1, 2].some((places) => shown.has(Number(number.toFixed(places)).toFixed(2))));
  };
  return shareShown(commas) > Math.max(LEAST_SHOWN, shareShown(points));
}

function numbersIn(texts: readonly string[], pattern: RegExp): string[] {
  return [...new Set(texts.flatMap((text) => text.match(pattern) ?? []))];
}
