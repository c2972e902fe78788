import { promptIn } from "../../solution/inputs.js";
import { outputAt, type Sighting } from "./prober.js";

export interface Span {
  low: number;
  high: number;
}

const NUMBER = String.raw`[$€£]?(-?\d+(?:\.\d+)?)`;
const SPAN = new RegExp(
  String.raw`between ${NUMBER} and ${NUMBER}|(?<![\w./-])${NUMBER} ?(?:-|–|\.\.\.?|to|through) ?${NUMBER}(?![\d/-]| ?=)`,
  "gi",
);

/** The last range that `text` states, such as "1-10" or "between 1 and 10". */
export function spanIn(text: string): Span | undefined {
  const spans = [...text.replace(/(?<=\d),(?=\d{3}\b)/g, "").matchAll(SPAN)].map((found) => ({
    low: Number(found[1] ?? found[3]),
    high: Number(found[2] ?? found[4]),
  }));
  return spans.findLast(({ low, high }) => low < high && high < 1e9);
}

/** The labels of a menu, as in "1) Add", "[b] Back" and "2 for paper". */
export function labelsIn(text: string): string[] {
  const label = /(?<=^|[\s([,])(\d{1,2}|\p{L})(?:[).:\]] *| +[-=–] +|=| (?:for|to) )(?=\p{L}{2})/gmu;
  const labels = [...new Set([...text.matchAll(label)].map((found) => found[1] as string))];
  return labels.length > 1 ? labels : [];
}

/** The answers that the text before a read holds out: "(y/n)", "'quit'", "(H)it", and a menu's letters. */
export function choicesAt(moment: Sighting): string[] {
  const output = outputAt(moment).slice(-1500);
  const prompt = promptIn(output);
  const all = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((found) => found[1] ?? "");
  const lists = [...all(prompt, /[([]([^()[\]]+)[)\]]/g), ...all(prompt, /(\p{L}+(?:\/\p{L}+)+)/gu)]
    .map((list) =>
      /^[^/]*[, ]\s*\/|\/[, ]/.test(list) && !/\p{L}/u.test(list)
        ? list.split(/[, ]+/)
        : list.split(/, or |[,/|]| or /),
    )
    .map((items) => items.map((item) => item.trim().replace(/^["']|["']$/g, "")))
    .filter((items) => items.length > 1 && items.every((item) => /^(?:\p{L}+|[^\s\d])$/u.test(item)));
  const choices = [
    ...lists.flat(),
    ...all(prompt, /(?<!\p{L})["'](\p{L}+)["'](?!\p{L})/gu),
    ...all(output, /(?<!\p{L})[([](\p{L})[)\]]/gu),
    ...labelsIn(output).filter((label) => /\p{L}/u.test(label)),
  ];
  return [...new Set(choices)];
}

/** The words of a closing "Even or odd?" or "rock, paper, or scissors:", which may as well be no answers at all. */
export function alternativesIn(prompt: string): string[] {
  const [, list = ""] = /((?:\p{L}+, )*\p{L}+,? or \p{L}+) *[?:>]* *$/u.exec(prompt) ?? [];
  return list === "" ? [] : list.toLowerCase().split(/,? or |, /);
}

export const MONEY = /[$€£]|amount|price|cost|bill|salary|income|wage|pay|deposit|withdraw|dollar|balance|sales/i;

const USUAL_SPANS: readonly [RegExp, Span][] = [
  [/\byear\b(?!ly)/i, { low: 1890, high: 2020 }],
  [/\bmonth\b/i, { low: 1, high: 12 }],
  [/\bday\b/i, { low: 1, high: 28 }],
  [/\bhours\b/i, { low: 1, high: 60 }],
  [/\bage\b|how old/i, { low: 1, high: 90 }],
  [/\b(?:score|grade|mark)s?\b/i, { low: 0, high: 100 }],
  [/percent|%|\binterest\b|\byears\b|people/i, { low: 1, high: 20 }],
];

/** The values that a person would type at such a prompt, where its words tell. */
export function usualSpan(prompt: string): Span | undefined {
  return USUAL_SPANS.find(([words]) => words.test(prompt))?.[1];
}

const SUM = /(\d+) ?([-+*/x×÷%]|plus|minus|times|divided by) ?(\d+) *(?:=|\?|:|$)/g;
const ASKS_FOR_RESULT = /\d *=|\b(?:what|how much)(?: is|'s) \d/i;

/** True for what only looks like a sum: the range in "Call 1-6:", the count in "Guess 2/7:", the size in "Board 3x3:". */
function areLabels(sums: readonly RegExpExecArray[]): boolean {
  const isFixed = (part: number): boolean => sums.every((sum) => sum[part] === sums[0]?.[part]);
  const areRanges = sums.every(([, a, sign, b]) => sign === "-" && Number(a) <= Number(b));
  const areCounts = sums.every(([, a, sign, b]) => sign === "/" && Number(a) <= Number(b));
  return areRanges || areCounts || (isFixed(1) && isFixed(3));
}

/** The span of the answers to the sums that a quiz asks, if its prompts are such. */
export function spanOfSums(prompts: readonly string[]): Span | undefined {
  const sums = prompts.flatMap((prompt) => [...prompt.matchAll(SUM)].slice(-1));
  if (sums.length === 0 || sums.length < prompts.length) return undefined;
  if (!prompts.some((prompt) => ASKS_FOR_RESULT.test(prompt)) && areLabels(sums)) return undefined;
  const largest = Math.max(...sums.flatMap(([, a, , b]) => [Number(a), Number(b)]));
  const has = (signs: RegExp): boolean => sums.some(([, , sign = ""]) => signs.test(sign));
  const goesBelowZero = sums.some(([, a, sign = "", b]) => /-|minus/.test(sign) && Number(a) < Number(b));
  return { low: goesBelowZero ? -largest : 0, high: has(/[*x×]|times/) ? largest ** 2 : 2 * largest };
}

export function numbersIn(text: string): number[] {
  return (text.replace(/(?<=\d),(?=\d{3}\b)/g, "").match(/(?:(?<![\w)])-)?\d+(?:\.\d+)?(?:e\+?\d+)?/gi) ?? []).map(
    Number,
  );
}
