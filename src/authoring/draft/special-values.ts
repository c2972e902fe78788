import { numbersIn } from "./cues.js";
import { isTaken, leadsElsewhere, type Question } from "./question.js";

const MAX_TRIED = 24;
const LARGEST = 1_000_000;

/** The numbers of the source or the prompt that are answered unlike both their neighbours, as coins and a PIN are. */
export async function specialValues(question: Question): Promise<string[]> {
  const named = new Set([...numbersIn(question.prompt), ...question.facts.numbers]);
  const candidates = [...named].filter((value) => Number.isInteger(value) && value > 0 && value < LARGEST);
  const special: number[] = [];
  for (const value of candidates.slice(0, MAX_TRIED)) {
    const own = await question.tryAll(String(value));
    if (!own.every(isTaken)) continue;
    // Two of them may be neighbours, as the coins 1 and 2 are.
    const beside = (step: number): number => (named.has(value + step) ? value + 2 * step : value + step);
    const below = await question.tryAll(String(beside(-1)));
    const above = await question.tryAll(String(beside(1)));
    // A hidden number differs from its neighbours too, but not at every moment.
    const standsOut = own.every((one, at) => {
      const lower = below[at];
      const upper = above[at];
      return (
        lower && upper && leadsElsewhere(one, lower) && leadsElsewhere(one, upper) && !leadsElsewhere(lower, upper)
      );
    });
    if (standsOut) special.push(value);
  }
  return special.sort((a, b) => a - b).map(String);
}
