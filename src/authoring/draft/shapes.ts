import { range } from "../../statistics/tally.js";
import { atSome, isTaken, leadsElsewhere, type Outcome, type Question } from "./question.js";

/** A line that holds numbers, with # for each: "#", "# #" or "# + #". */
export interface Shape {
  /** What is tried. */
  tried: string;
  /** What is listed, which may have ranges of letters, or be several. */
  listed: string[];
}

export const ONE_NUMBER: Shape = { tried: "#", listed: ["#"] };

export function filled(template: string, value: number | string): string {
  return template.replaceAll("#", String(value));
}

/** How the question wants its numbers, or undefined if it wants none. */
export async function shapeOf(question: Question, junk: string): Promise<Shape | undefined> {
  const values = [1, 2, 3];
  const singles = (await inTurn(values, (value) => question.tryAll(String(value)))).flat();
  const isShort = singles.every((outcome) => !isTaken(outcome) || outcome.isSilent || isAskedAgain(question, outcome));
  if (isShort) {
    const wider = await widerShape(question, junk);
    if (wider !== undefined) return wider;
  }
  return (await readsNumber(question, junk)) ? ONE_NUMBER : undefined;
}

/** Runs one step after another, as a program plays one game at a time. */
export async function inTurn<Item, Result>(
  items: Iterable<Item>,
  step: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await step(item));
  return results;
}

function isAskedAgain({ id }: Question, { next }: Outcome): boolean {
  return next === id;
}

/** A program that reads a number takes 02 as 2, and neither as it takes a word or a sign. */
async function readsNumber(question: Question, junk: string): Promise<boolean> {
  const larger = question.facts.numbers.filter((number) => Number.isInteger(number) && number > 3).slice(0, 8);
  // A triangle's third side may tell only if it is near the other two.
  const earlier = question.moments.map(({ turns }) => Number(turns.at(-1)?.typed)).filter((number) => number > 3);
  for (const value of new Set([2, 1, 3, ...larger, ...earlier.filter(Number.isInteger)])) {
    const bare = await question.tryAll(`${value}`, true);
    const padded = await question.tryAll(`0${value}`, true);
    // Where one letter is read, the second digit goes on to the next question, whatever the first is.
    const nonsense = await inTurn([junk, `?${String(value).slice(1)}`], (line) => question.tryAll(line, true));
    const tells = (outcome: Outcome, at: number): boolean =>
      !outcome.isBroken &&
      outcome.story === padded[at]?.story &&
      nonsense.every((other) => other[at]?.isBroken || other[at]?.story !== outcome.story);
    if (bare.some(tells)) return true;
  }
  return false;
}

async function widerShape(question: Question, junk: string): Promise<Shape | undefined> {
  const refusals = await question.tryAll(junk);
  const singles = await question.tryAll("2");
  const fits = async (template: string): Promise<boolean> => {
    const isWhole = (outcome: Outcome): boolean => isTaken(outcome) && !outcome.isSilent;
    // A list that starts with its own length is whole for one value only.
    if (singles[0]?.isSilent && (await question.try(filled(template, 3))).isSilent) return false;
    const outcomes = await question.tryAll(filled(template, 2));
    const isNew = (others: Outcome[]): boolean =>
      atSome(outcomes, others, (one, other) => isWhole(one) && (other.isSilent || leadsElsewhere(one, other)));
    return isNew(singles) && (singles[0]?.isSilent === true || isNew(refusals));
  };
  const fitting = async (templates: string[]): Promise<string[]> =>
    (await inTurn(templates, async (template) => ((await fits(template)) ? [template] : []))).flat();
  const signs = question.facts.literals.flatMap(({ text, use }) =>
    use !== "printed" && /^(?:[-+*/%^x]|\*\*|\/\/)$/.test(text) ? [text] : [],
  );
  const sums = signs.length > 1 ? await fitting([...new Set(signs)].map((sign) => `# ${sign} #`)) : [];
  if (sums[0] !== undefined && !(await fits("# #"))) return { tried: sums[0], listed: sums };
  // A number that is taken and asked for again is one turn of a loop, and two would be two turns.
  const isLoop = singles.some((outcome) => isTaken(outcome) && !outcome.isSilent) && refusals[0]?.isBroken;
  if (
    isLoop ||
    atSome(singles, refusals, (one, other) => isTaken(one) && !one.isSilent && leadsElsewhere(one, other))
  ) {
    return undefined;
  }
  const marks = [...new Set([...(question.prompt.match(/(?<=\w)[,/:-](?=\w)/g) ?? []), " ", ","])];
  const rows = marks.flatMap((mark) =>
    range(2, mark === " " ? 10 : 3).map((count) => Array(count).fill("#").join(mark)),
  );
  for (const template of [...rows, "A#", "a#", "A #", "a #"]) {
    if (await fits(template)) return { tried: template, listed: await withLetters(question, template) };
  }
  return (await fits("Ada #")) ? { tried: "Ada #", listed: ["Ada #", "Grace #", "Linus #"] } : undefined;
}

/** "A#" as "{A..H}#", up to the last letter that is taken. */
async function withLetters(question: Question, template: string): Promise<string[]> {
  const [first = ""] = template;
  if (first === "#") return [template];
  const tryLetter = (letter: string): Promise<Outcome> => question.try(filled(letter + template.slice(1), 1));
  const letters = range(0, 25).map((step) => String.fromCharCode(first.charCodeAt(0) + step));
  const outcomes = await inTurn(letters, tryLetter);
  const end = outcomes.findIndex(
    (outcome) => !isTaken(outcome) || !leadsElsewhere(outcome, outcomes.at(-1) as Outcome),
  );
  // With no letter refused, the first is a name and no coordinate.
  if (end < 1) return ["Ada", "Grace", "Linus"].map((name) => name + template.slice(1));
  return [`{${first}..${letters[end - 1]}}${template.slice(1)}`];
}
